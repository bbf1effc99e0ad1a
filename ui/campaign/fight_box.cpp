#include "ui/campaign/fight_box.h"

#include "ui/art/land_art.h"
#include "ui/session/campaign_session.h"
#include "ui/words/campaign/campaign.h"

namespace galloper {

using namespace campaign;

FightBox::FightBox(CampaignSession& session) : session_(session), column_(columnIn(this, 0, 3)) {
    connect(&session, &CampaignSession::changed, this, &FightBox::refresh);
    refresh();
}

void FightBox::refresh() {
    const CampaignView& war = session_.view();
    const KeptFocus focus(this);
    clear(column_);
    if (!war.go.fight)
        return;
    const Fight& fight = *war.go.fight;
    const Combat& combat = fight.combat;
    const QString place = areaName(war, fight.area);
    QLabel* heading =
        newParagraph(fight.winner ? tr("Victory for %1 at %2").arg(powerName(war, *fight.winner), place)
                                  : tr("An attack by %1 on %2").arg(powerName(war, combat.attacker), place));
    heading->setFont(theme::serif(18));
    column_->addWidget(heading);
    const double odds =
        attackOdds(war.settings(), combat.sides[combat.attacker], combat.sides[combat.defender]);
    if (!fight.winner)
        column_->addWidget(newParagraph(
            tr("With the dice, the attack wins %1% of the time.").arg(decimal(100 * odds)), Role::Accent));
    for (const Power power : combat.powers())
        addMarkers(fight, power);
    if (combat.strikes.empty())
        addArmies(fight);
    if (fight.table.empty())
        addSteps(combat);
}

void FightBox::addLine(Power power, const QString& text, Role role) {
    const CampaignView& war = session_.view();
    QLabel* side = newLabel(unfenced(powerName(war, power)).left(1));
    side->setFixedSize(18, 18);
    side->setAlignment(Qt::AlignCenter);
    side->setAccessibleName(powerName(war, power));
    side->setStyleSheet("color: white; border-radius: 4px; font-size: 12px; font-weight: 700; background: " +
                        powerColour(war, power).name());
    QLabel* line = newParagraph(text, role);
    line->setFont(theme::legible(theme::sans(13)));
    QHBoxLayout* row = rowOf({side, line}, 6);
    row->setAlignment(side, Qt::AlignTop);
    column_->addLayout(row);
}

void FightBox::addArmies(const Fight& fight) {
    const CampaignView& war = session_.view();
    for (const Power power : fight.combat.powers()) {
        for (const Fighter& fighter : fight.combat.sides[power]) {
            const Troop& troop = war[fighter.troop];
            addLine(troop.power,
                    dotted({troopName(troop), troop.inPlay() ? troopState(war, troop) : tr("destroyed")}));
        }
    }
}

void FightBox::addSteps(const Combat& combat) {
    const CampaignView& war = session_.view();
    const std::optional<Strike> next = nextStrike(war.settings(), combat);
    for (int step = 1; const CombatPhase phase : phases) {
        column_->addSpacing(3);
        const bool skipped =
            (!next || phase < next->phase) && std::ranges::count(combat.strikes, phase, &Strike::phase) == 0;
        column_->addWidget(
            newLabel(dotted({num(step++) + ". " + phaseName(phase), skipped ? tr("none here") : QString()}),
                     next && next->phase == phase ? Role::Accent : Role::Caption));
        for (const Strike& strike : combat.strikes)
            if (strike.phase == phase)
                addLine(strike.power, strikeText(war, combat, strike),
                        strike.passed() || phase == CombatPhase::Score ? Role::Ordinary : Role::Quiet);
    }
}

void FightBox::addMarkers(const Fight& fight, Power power) {
    const CampaignView& war = session_.view();
    if (fight.markers[power] == 0)
        return;
    const bool byHand = !war[power].computer;
    addLine(power, byHand ? tr("%n hit(s) to place. Click a stand:", "", fight.markers[power])
                          : tr("%n hit(s) to place", "", fight.markers[power]));
    for (const Fighter& fighter : fight.combat.sides[power]) {
        if (!byHand || !canPlaceMarker(war, fighter.troop))
            continue;
        const Troop& stand = war[fighter.troop];
        QPushButton* button =
            newButton(plainItem(dotted({troopName(stand), troopState(war, stand)})), Role::Ordinary,
                      [this, id = stand.id] { session_.submit(PlaceMarker{id}); });
        button->setAccessibleName(tr("A hit on %2 (%1)").arg(powerName(war, power), troopName(stand)));
        button->setMinimumWidth(1);
        column_->addWidget(button);
    }
}

} // namespace galloper
