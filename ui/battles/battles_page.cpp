#include "ui/battles/battles_page.h"

#include "ui/art/theme.h"
#include "ui/battles/battle_list.h"
#include "ui/battles/saved_game_model.h"
#include "ui/battles/setup_page.h"
#include "ui/campaign/campaign_form.h"

#include <QComboBox>
#include <QShowEvent>
#include <QStackedLayout>

namespace galloper {

BattlesPage::BattlesPage(Games& games, Library& library)
    : library_(library), views_(new QStackedLayout(this)), list_(new BattleList(games, library)) {
    views_->addWidget(buildLibrary());
    connect(list_, &BattleList::openWanted, this, &BattlesPage::openWanted);
    connect(list_, &BattleList::news, this, &BattlesPage::news);
    connect(list_, &BattleList::failed, this, &BattlesPage::failed);
}

QWidget* BattlesPage::buildLibrary() {
    QPushButton* battle = newButton(tr("A new battle"), Role::Primary, [this] { setUp(); });
    QPushButton* campaign = newButton(tr("A new campaign…"), Role::Ordinary, [this] { setUpCampaign(); });
    battle->setMinimumSize(200, 46);
    campaign->setMinimumHeight(46);
    campaign->setToolTip(tr("A whole war, on a map"));
    auto* search = new QLineEdit;
    search->setPlaceholderText(tr("Search by name, side, rules or result"));
    search->setAccessibleName(search->placeholderText());
    connect(search, &QLineEdit::textChanged, &list_->saved(), &SavedGameModel::find);
    QComboBox* order = comboOf({tr("Last played first"), tr("By name"), tr("By sides")});
    order->setAccessibleName(tr("Order"));
    connect(order, &QComboBox::currentIndexChanged, this,
            [this](int index) { list_->saved().sortBy(static_cast<SavedGameModel::Order>(index)); });

    QWidget* box = newFrame(Role::Box);
    box->setMaximumWidth(1100);
    QVBoxLayout* column = columnIn(box, 22, theme::gap);
    column->addLayout(rowOf({newHeading(tr("Your battles"), 24), stretch, campaign, battle}));
    column->addLayout(rowOf({search, order}));
    column->addWidget(list_);
    auto* view = new QWidget;
    view->setLayout(rowOf({box}));
    view->layout()->setContentsMargins(18, 18, 18, 18);
    return view;
}

CampaignForm& BattlesPage::setUpCampaign() {
    return *new CampaignForm(this, library_,
                             [this](const campaign::Opening& opening) { emit campaignWanted(opening); });
}

SetupPage& BattlesPage::setUp(const std::optional<RuleSet>& proposed) {
    if (!setup_) {
        setup_ = new SetupPage(library_);
        views_->addWidget(setup_);
        connect(setup_, &SetupPage::cancelled, this, &BattlesPage::showLibrary);
        connect(setup_, &SetupPage::startWanted, this, &BattlesPage::startWanted);
        connect(setup_, &SetupPage::failed, this, &BattlesPage::failed);
    }
    setup_->dropSequel();
    views_->setCurrentWidget(setup_);
    setFocus();
    if (proposed)
        setup_->propose(*proposed);
    return *setup_;
}

void BattlesPage::showLibrary() {
    views_->setCurrentIndex(0);
    list_->refresh();
}

void BattlesPage::showEvent(QShowEvent* event) {
    if (!event->spontaneous())
        showLibrary();
}

} // namespace galloper
