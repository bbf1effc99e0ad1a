#include "ui/campaign/army_box.h"

#include "core/match.h"
#include "ui/campaign/map_view.h"
#include "ui/session/campaign_session.h"
#include "ui/words/campaign/campaign.h"

#include <QCheckBox>
#include <QComboBox>
#include <QMenu>
#include <QSizePolicy>

#include <algorithm>

namespace galloper {

using namespace campaign;

ArmyBox::ArmyBox(CampaignSession& session, MapView& map)
    : session_(session), map_(map), armies_(new QComboBox), hint_(newParagraph({}, Role::Quiet)),
      troops_(new QVBoxLayout) {
    armies_->setAccessibleName(tr("The army"));
    armies_->setPlaceholderText(tr("Choose an army"));
    armies_->setFocusPolicy(Qt::TabFocus);
    armies_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(armies_, &QComboBox::activated, this,
            [this](int index) { map_.choose(map_.armiesAtHand()[index]); });
    march_ = newMenuButton({}, Role::Ordinary, [this](QMenu& menu) { fillMarches(menu); });
    QHBoxLayout* top = rowOf({armies_, march_});
    top->setStretch(0, 1);
    troops_->setSpacing(0);
    QVBoxLayout* column = columnIn(this, 0, 6);
    column->addLayout(top);
    column->addWidget(hint_);
    column->addLayout(troops_);
    connect(&map, &MapView::choiceChanged, this, &ArmyBox::refresh);
    refresh();
}

void ArmyBox::fillMarches(QMenu& menu) {
    const CampaignView& war = session_.view();
    const auto offer = [&](QMenu& into, const QString& text, const Order& order) {
        if (!obstacleToOrder(war, order))
            into.addAction(plainItem(text), this, [this, order] { session_.submit(order); });
    };
    std::vector<AreaId> all = war.atlas().areas();
    std::ranges::sort(all, {}, [&](AreaId area) { return war.atlas()[area].name; });
    if (session_.isUmpiring()) {
        for (const AreaId area : all)
            offer(menu, areaName(war, area), campaign::Ruling(Relocate{map_.chosen(), area}));
        return;
    }
    for (const AreaId area : destinationsOf(war, map_.chosen())) {
        const March march{map_.chosen(), area};
        const std::optional<double> odds = oddsOfMarch(war, march);
        menu.addAction(plainItem(dotted({areaName(war, area),
                                         odds ? tr("attack, %1 to win").arg(percent(*odds)) : QString()})),
                       this, [this, march] { session_.submit(march); });
    }
    const TroopIds troops = map_.toSend();
    menu.addSeparator();
    QMenu* farther = menu.addMenu(tr("Farther, go by go"));
    for (const AreaId area : all)
        if (war.atlas()[area].resource || war.atlas()[area].capital)
            offer(*farther, areaName(war, area), SendFar{troops, area});
    if (!troops.empty() && war[troops.front()].boundFor)
        offer(menu, tr("Stop where it is"), SendFar{troops});
}

void ArmyBox::chooseNext() {
    if (const std::vector<MapView::Army> armies = map_.armiesAtHand(); !armies.empty())
        map_.choose(armies[(armies_->currentIndex() + 1) % count(armies)]);
}

void ArmyBox::chooseNextToMarch() {
    const std::vector<Place> places = armiesToMarch(session_.view());
    const auto last = map_.army() ? std::ranges::find(places, map_.army()->place) : places.end();
    if (!places.empty())
        map_.choose({{session_.view().go.power, places.end() - last > 1 ? last[1] : places.front()}});
}

void ArmyBox::offerMarches() {
    if (!map_.army())
        chooseNextToMarch();
    march_->click();
}

QString ArmyBox::hintText() const {
    const CampaignView& war = session_.view();
    if (session_.isUmpiring())
        return map_.army() ? QString()
                           : tr("Drag any army anywhere. Click one to pick which of its troops go.");
    if (const std::optional<Obstacle> crowd = overstacked(war, map_.chosen()))
        return obstacleText(war, *crowd);
    if (const TroopIds troops = map_.toSend(); !troops.empty() && war[troops.front()].boundFor)
        return tr("On its way to %1.").arg(areaName(war, *war[troops.front()].boundFor));
    if (std::ranges::none_of(war.troops, &Troop::mayMarch))
        return tr("No army is left to move this turn.");
    if (!map_.army())
        return tr("Drag an army with a yellow edge to an area that lights up, or farther for a long "
                  "march. Drag its round badge to send the general alone.");
    const TroopIds all = troopsAt(war, map_.army()->power, map_.army()->place);
    QStringList hints;
    if (overstacked(war, all))
        hints << tr("Only the ticked troops march.") << armyLimitText(war.settings());
    if (std::ranges::any_of(all, [&](TroopId id) { return canMend(war, id); }))
        hints << tr("+ spends a point from your towns, to mend a stand.");
    return hints.join(u' ');
}

void ArmyBox::refresh() {
    const CampaignView& war = session_.view();
    const bool umpiring = session_.isUmpiring();
    armies_->clear();
    for (const MapView::Army& army : map_.armiesAtHand()) {
        QString remark;
        if (umpiring)
            remark = powerName(war, army.power);
        else if (!bestArmyAt(war, army.place).empty())
            remark = tr("may move");
        armies_->addItem(dotted({areaName(war, army.place.area), remark}));
        if (army == map_.army())
            armies_->setCurrentIndex(armies_->count() - 1);
    }
    march_->setText(umpiring ? tr("Put in…") : tr("March to…"));
    march_->setEnabled(map_.army().has_value());
    hint_->setText(hintText());
    hint_->setVisible(!hint_->text().isEmpty());
    const KeptFocus focus(this);
    clear(troops_);
    if (!map_.army())
        return;
    const std::vector<Engagement> fights = engagementsIn(session_.account().goes);
    for (const TroopId id : troopsAt(war, map_.army()->power, map_.army()->place))
        addTroop(war[id], serviceText(war, fights, id));
}

void ArmyBox::addTroop(const Troop& troop, const QString& service) {
    const CampaignView& war = session_.view();
    constexpr int lineLength = 28;
    const QStringList parts{plainItem(shortened(troopName(troop), lineLength)), troopState(war, troop)};
    auto* goes =
        new QCheckBox(dotted(parts).size() > lineLength ? parts.join(u'\n').trimmed() : dotted(parts));
    goes->setAccessibleName(troopName(troop));
    setTip(goes, dotted({troopName(troop), troopState(war, troop), service}));
    goes->setChecked(std::ranges::count(map_.chosen(), troop.id) > 0);
    goes->setEnabled(troop.mayMarch() || session_.isUmpiring());
    goes->setFocusPolicy(Qt::TabFocus);
    goes->setMinimumWidth(1);
    connect(goes, &QCheckBox::clicked, this, [this, id = troop.id] { map_.toggle(id); });
    QHBoxLayout* row = rowOf({goes}, 2);
    const auto offer = [&](const QString& sign, const QString& name, const Order& order) {
        if (obstacleToOrder(war, order))
            return;
        QPushButton* button = newButton(sign, Role::Tiny, [this, order] { session_.submit(order); });
        button->setAccessibleName(name.arg(troopName(troop)));
        setTip(button, button->accessibleName());
        row->addWidget(button);
    };
    if (session_.isUmpiring()) {
        offer("+", tr("Take a hit off %1"), campaign::Ruling(SetWear{troop.id, troop.wear - 1}));
        offer("−", tr("Put a hit on %1"), campaign::Ruling(SetWear{troop.id, troop.wear + 1}));
        offer("×", tr("Remove %1 from the war"), campaign::Ruling(Remove{{troop.id}}));
    } else {
        offer("+", tr("Spend a point on %1"), Mend{troop.id});
    }
    troops_->addLayout(row);
}

} // namespace galloper
