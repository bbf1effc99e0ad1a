#include "ui/muster/muster_page.h"

#include "ui/muster/general_card.h"
#include "ui/muster/side_box.h"
#include "ui/window/library.h"
#include "ui/window/rules_form.h"
#include "ui/window/session.h"
#include "ui/words/statement.h"

#include <QDropEvent>
#include <QGridLayout>
#include <QScrollArea>

namespace galloper {
namespace {

/// The row of generals without a post. One dropped here gives his up.
class Reserve : public QWidget {
public:
    explicit Reserve(Session& session) : session_(session) { setAcceptDrops(true); }

protected:
    void dragEnterEvent(QDragEnterEvent* event) override {
        event->setAccepted(generalIn(event->mimeData()).has_value());
    }
    void dropEvent(QDropEvent* event) override {
        session_.muster(appoint(session_.forces(), *generalIn(event->mimeData()), {}));
    }

private:
    Session& session_;
};

} // namespace

MusterPage::MusterPage(Session& session, Library& library) : session_(session), library_(library) {
    setFocusPolicy(Qt::ClickFocus);
    auto* armies = new QWidget;
    auto* grid = new QGridLayout(armies);
    grid->setContentsMargins(18, 14, 18, 0);
    grid->setSpacing(18);
    for (const SideId side : allSides) {
        sides_ << new SideBox(session, side);
        grid->addWidget(sides_.back(), indexOf(side) / 2, indexOf(side) % 2);
        grid->setColumnStretch(indexOf(side) % 2, 1);
    }
    QVBoxLayout* column = columnIn(this, 0, 0);
    column->addWidget(newScrollArea(armies), 1);
    column->addWidget(buildReserve());
    column->addWidget(buildFooter());
    connect(&session, &Session::changed, this, &MusterPage::refresh);
}

QWidget* MusterPage::buildReserve() {
    auto* cards = new QWidget;
    QPushButton* add = newButton(tr("+ New general"), Role::Slot, [this] {
        editGeneral(this, session_, {.id = nextGeneralId(session_.forces())});
    });
    add->setFixedSize(150, 62);
    reserveRow_ = rowOf({add, stretch}, 10);
    reserveRow_->setAlignment(Qt::AlignTop);
    cards->setLayout(reserveRow_);
    QScrollArea* scroll = newScrollArea(cards);
    scroll->setFixedHeight(74);
    reserveCaption_ = newLabel({});
    reserveCaption_->setFont(theme::sans(13, QFont::DemiBold));

    auto* reserve = new Reserve(session_);
    QVBoxLayout* column = columnIn(reserve, 0, 5);
    column->setContentsMargins(18, 10, 18, 0);
    column->addWidget(reserveCaption_);
    column->addWidget(scroll);
    return reserve;
}

QWidget* MusterPage::buildFooter() {
    rulesName_ = newHeading({}, 19);
    rulesName_->setMaximumWidth(380);
    rulesAbout_ = newParagraph({}, Role::Quiet);
    rulesAbout_->setMaximumHeight(52);
    QPushButton* toTable = newButton(tr("To the table"), Role::Primary, [this] { emit done(); });
    toTable->setFixedSize(180, 46);
    QWidget* footer = newFrame(Role::Bar);
    QHBoxLayout* row =
        rowOf({rulesName_,
               newButton(tr("Change…"), Role::Link,
                         [this] { askToChangeRules(this, session_, library_.allRules(), session_.rules()); }),
               newButton(tr("House rules…"), Role::Link, [this] { emit houseRulesWanted(); }), rulesAbout_,
               toTable},
              theme::gap);
    row->setContentsMargins(20, 9, 18, 9);
    row->setStretch(3, 1);
    footer->setLayout(row);
    return footer;
}

void MusterPage::showEvent(QShowEvent*) {
    refresh();
}

void MusterPage::refresh() {
    if (!isVisible())
        return;
    for (SideBox* side : sides_)
        side->refresh();
    // Cards are hidden and reused, never deleted: one of them may be in the middle of a drag.
    int shown = 0;
    for (const General& general : session_.forces().generals) {
        if (general.post != Post{})
            continue;
        if (shown == reserve_.size()) {
            reserve_ << new GeneralCard(session_);
            reserveRow_->insertWidget(shown, reserve_.back());
        }
        reserve_[shown++]->showReserve(general.id);
    }
    for (int card = 0; card < reserve_.size(); ++card)
        reserve_[card]->setVisible(card < shown);
    reserveCaption_->setText(shown > 0 ? tr("Generals: drag one to a side or a command")
                                       : tr("Generals: make one, then drag him to a side"));

    const Battle& battle = session_.battle();
    rulesName_->setText(ruleText(battle.rules->name));
    rulesAbout_->setText(battle.nextRules
                             ? tr("From the next shuffle: %1.").arg(ruleText((*battle.nextRules)->name))
                             : aboutOf(*battle.rules));
}

} // namespace galloper
