#include "core/campaign/table_battle.h"
#include "core/match.h"
#include "ui/words/campaign/campaign.h"

namespace galloper {

using namespace campaign;

QString phaseName(CombatPhase phase) {
    const std::array names{Words::tr("The guns fire"), Words::tr("The cavalry charges"),
                           Words::tr("Does the cavalry stay?"), Words::tr("The melee"),
                           Words::tr("The scores")};
    return names[static_cast<int>(phase)];
}

QString strikeText(const Campaign& war, const Combat& combat, const Strike& strike) {
    const Settings& settings = war.settings();
    const Fighters& side = combat.sides[strike.power];
    if (strike.phase == CombatPhase::Score)
        return Words::tr("(%1 + %2) × %3 + roll of %4 = %5")
            .arg(Words::tr("%n figure(s)", "", figuresOf(side)),
                 Words::tr("%n hit(s)", "", hitsDealt(combat, strike.power)), num(settings.factor),
                 num(strike.roll), num(scoreOf(settings, combat, strike.power)));
    const Fighter& fighter = side[strike.fighter];
    const bool horse = fighter.arm == Arm::Cavalry;
    QString chance = Words::tr("%1%").arg(strike.chance);
    if (strike.phase == CombatPhase::Charge || strike.phase == CombatPhase::Melee)
        chance.prepend(QStringLiteral("%1+%2×%3 → ")
                           .arg(horse ? settings.cavalryChance : settings.infantryChance)
                           .arg(horse ? settings.cavalryPerFigure : settings.infantryPerFigure)
                           .arg(fighter.figures));
    QString outcome = strike.passed() ? Words::tr("hits") : Words::tr("misses");
    if (strike.phase == CombatPhase::Stay)
        outcome = strike.passed() ? Words::tr("stays") : Words::tr("rides on");
    return Words::tr("%1: %2, rolls %3, %4")
        .arg(troopName(war[fighter.troop]), chance, num(strike.roll), outcome);
}

QString fightTitle(const Campaign& war) {
    return Words::tr("Battle of %1, turn %2").arg(areaName(war, war.go.fight->area), num(war.go.turn));
}

QString scoreLine(const Campaign& war, const Fight& fight) {
    if (fight.combat.strikes.empty())
        return Words::tr("on the table");
    return Words::tr("%1 to %2")
        .arg(scoreOf(war.settings(), fight.combat, *fight.winner))
        .arg(scoreOf(war.settings(), fight.combat, fight.combat.opponentOf(*fight.winner)));
}

Forces tableForces(const Campaign& war, std::optional<int> figuresAUnit,
                   const std::vector<Engagement>& earlier) {
    const auto plain = [](const QString& name) { return unfenced(name).toStdString(); };
    const auto honours = [&](const Troop& troop) {
        std::vector<std::string> won =
            troop.regiment ? (*troop.regiment)->honours : std::vector<std::string>();
        for (const Engagement& engagement : earlier)
            if (engagement.sideOf(troop.id) == engagement.fight.winner)
                won.push_back(war.atlas()[engagement.fight.area].name);
        return won;
    };
    return forcesForTable(
        war, figuresAUnit,
        {[&](Power power) {
             return Side{.name = plain(powerName(war, power)), .colours = {colourOf(power, war[power])}};
         },
         [&](const Troop& troop) { return plain(troopName(troop)); },
         [&](const Troop& troop, int number) { return plain(num(number) + u'/' + troopName(troop)); },
         honours});
}

QString serviceText(const Campaign& war, const std::vector<Engagement>& engagements, TroopId troop) {
    QStringList lines;
    for (const Engagement& fought : serviceOf(engagements, troop)) {
        QString pattern = Words::tr("Beaten at %1 (turn %2)");
        if (std::ranges::count(fought.destroyed, troop) > 0)
            pattern = Words::tr("Destroyed at %1 (turn %2)");
        else if (fought.sideOf(troop) == fought.fight.winner)
            pattern = Words::tr("Won at %1 (turn %2)");
        lines << pattern.arg(areaName(war, fought.fight.area), num(fought.turn));
    }
    return dotted(lines);
}

QList<QStringList> battlesOf(const History& history, const Onlookers& onlookers) {
    const CampaignAccount account = history.accountFor(onlookers);
    const CampaignView& war = account.view;
    const bool several = count(war.powers()) > fewestPowers;
    QList<QStringList> rows{{Words::tr("Turn"), Words::tr("Place"), Words::tr("Attacker"),
                             Words::tr("Winner"), Words::tr("Score"), Words::tr("Destroyed")}};
    if (several)
        rows.back().insert(3, Words::tr("Defender"));
    for (const Engagement& fought : engagementsIn(account.goes)) {
        QStringList destroyed;
        for (const TroopId id : fought.destroyed)
            destroyed << labelled(powerName(war, war[id].power), troopName(war[id]));
        rows << QStringList{num(fought.turn),
                            areaName(war, fought.fight.area),
                            powerName(war, fought.fight.combat.attacker),
                            powerName(war, *fought.fight.winner),
                            scoreLine(war, fought.fight),
                            dotted(destroyed)};
        if (several)
            rows.back().insert(3, powerName(war, fought.fight.combat.defender));
    }
    return rows;
}

} // namespace galloper
