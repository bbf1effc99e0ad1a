#include "ui/words/campaign.h"

#include "core/campaign/table_battle.h"
#include "core/match.h"

namespace galloper {

using namespace campaign;

namespace {

QString endingText(const campaign::Campaign& war) {
    const campaign::Ending& ending = *war.go.ending;
    if (!ending.winner)
        return Words::tr("Drawn after %n turn(s)", "", war.go.turn);
    const QString winner = powerName(*ending.winner);
    if (ending.by == campaign::Ending::By::Concession)
        return Words::tr("%1 wins: %2 has conceded").arg(winner, powerName(enemyOf(*ending.winner)));
    return Words::tr("%1 wins in turn %2, with %n resource town(s)", "", resourcesHeld(war, *ending.winner))
        .arg(winner, num(war.go.turn));
}

QString scoreLine(const Campaign& war, const Fight& fight) {
    if (fight.combat.strikes.empty())
        return Words::tr("on the table");
    return Words::tr("%1 to %2")
        .arg(scoreOf(war.settings(), fight.combat, *fight.winner))
        .arg(scoreOf(war.settings(), fight.combat, enemyOf(*fight.winner)));
}

QString marchText(const Campaign& war, const Marched& march) {
    const QString pattern = march.beaten                  ? Words::tr("Beaten back from %2 to %3: %1.")
                            : war.atlas()[march.to].sea   ? war.atlas()[march.from].sea
                                                                ? Words::tr("Sailed from %2 to %3: %1.")
                                                                : Words::tr("Boarded at %2 for %3: %1.")
                              : war.atlas()[march.from].sea ? Words::tr("Landed at %3 from %2: %1.")
                                                          : Words::tr("From %2 to %3: %1.");
    return pattern.arg(troopsText(war, march.troops), areaName(war, march.from), areaName(war, march.to));
}

} // namespace

QString powerName(Power power) {
    return power == Power::Alpha ? "Alpha" : "Sigma";
}

QString areaName(const Campaign& war, AreaId area) {
    return qs(war.atlas()[area].name);
}

QString areaText(const Campaign& war, AreaId id) {
    const Area& area = war.atlas()[id];
    QStringList lines{
        dotted({qs(area.name), qs(area.province), qs(area.country)}),
        dotted({area.capital ? Words::tr("Capital") : QString(),
                area.resource ? Words::tr("Resource town") : QString(),
                war.holder(id) ? Words::tr("Held by %1").arg(powerName(*war.holder(id))) : QString()})};
    for (const Troop& troop : war.troops)
        if (troop.inPlay() && troop.place.area == id)
            lines << dotted({troopName(troop), troopState(war, troop)});
    lines.removeAll(QString());
    return lines.join(u'\n');
}

QString troopName(const Troop& troop) {
    static constexpr ByPower<std::array<const char*, 6>> surnames{
        {"Ashby", "Corvin", "Denholm", "Fenwick", "Harrow", "Marlin"},
        {"Borodai", "Dragan", "Kolvak", "Orlenko", "Tessik", "Vasko"}};
    switch (troop.arm) {
    case Arm::Infantry:
        return Words::tr("Foot %1").arg(troop.number);
    case Arm::Cavalry:
        return Words::tr("Horse %1").arg(troop.number);
    case Arm::Battery:
        return Words::tr("Battery %1").arg(troop.number);
    case Arm::General:
        break;
    }
    const auto& names = surnames[troop.power];
    return Words::tr("Gen. %1").arg(
        troop.number >= 1 && troop.number <= count(names) ? names[troop.number - 1] : num(troop.number));
}

QString troopState(const Campaign& war, const Troop& troop) {
    if (!isStand(troop.arm))
        return troop.arm == Arm::General ? Words::tr("rated %1").arg(troop.size) : QString();
    const Settings& settings = war.settings();
    return dotted({Words::tr("%n figure(s)", "", troop.size),
                   settings.losses == Losses::Strength ? Words::tr("strength %1").arg(lifeOf(settings, troop))
                   : troop.wear > 0 ? Words::tr("hits: %1 of %2").arg(troop.wear).arg(settings.hitsToDestroy)
                                    : QString()});
}

QString troopsText(const Campaign& war, const Troops& troops) {
    QStringList names;
    for (const TroopId id : troops)
        names << troopName(war[id]);
    return listed(names);
}

QString obstacleText(const Campaign& war, Obstacle obstacle) {
    const Settings& settings = war.settings();
    const QString limit = Words::tr("Outside a capital, an area holds at most %1, %2 and %3.")
                              .arg(Words::tr("%n stand(s)", "", settings.armyStands),
                                   Words::tr("%n general(s)", "", settings.armyGenerals),
                                   Words::tr("%n battery(s)", "", settings.armyBatteries));
    switch (obstacle) {
    case Obstacle::NotNow:
        return pending(war) ? Words::tr("A roll comes first.") : Words::tr("That cannot be done now.");
    case Obstacle::NotOnDie:
        return Words::tr("That number is not on the die.");
    case Obstacle::NotTogether:
        return Words::tr("Choose some troops of one army first.");
    case Obstacle::NotActivated:
        return Words::tr("That army was not activated, and stays where it is this turn.");
    case Obstacle::HasMoved:
        return Words::tr("Those troops have already moved this turn.");
    case Obstacle::TooFar:
        return Words::tr("Too far. An army moves %1, cavalry and generals alone %2, and a transport %3. "
                         "Boarding or landing takes a whole move, and no march passes through an enemy.")
            .arg(Words::tr("%n area(s)", "", settings.footMove), num(settings.horseMove),
                 num(settings.seaMove));
    case Obstacle::EnemyCapital:
        return Words::tr("An enemy capital cannot be entered.");
    case Obstacle::NeedsStand:
        return Words::tr("A general or battery cannot enter an enemy's area without a stand.");
    case Obstacle::TooManyStands:
        return Words::tr("Too many stands.") + u' ' + limit;
    case Obstacle::TooManyGenerals:
        return Words::tr("Too many generals.") + u' ' + limit;
    case Obstacle::TooManyBatteries:
        return Words::tr("Too many batteries.") + u' ' + limit;
    case Obstacle::NoTransport:
        if (war.go.power == Power::Sigma)
            return Words::tr("Sigma has no transports.");
        return war.go.ships.empty()
                   ? Words::tr("Every transport is at sea.")
                   : Words::tr("No empty transport is free there. Right-click a sea to send for one.");
    case Obstacle::CannotMend:
        return Words::tr("That stand cannot take a resource point now.");
    }
    return {};
}

QString standingText(const Campaign& war) {
    return war.go.ending ? endingText(war)
                         : Words::tr("Turn %1 of %2").arg(war.go.turn).arg(war.settings().turns);
}

QString rollText(const Campaign& war, const AskRoll& ask) {
    switch (ask.purpose) {
    case AskRoll::For::Muster:
        return Words::tr("Roll a D%1 for the muster.").arg(ask.faces);
    case AskRoll::For::Groups:
        return Words::tr("Roll a D%1. One army stays for each pip over 1.").arg(ask.faces);
    case AskRoll::For::Army:
        return Words::tr("Roll a D100 for the army in %1: %2 or less.")
            .arg(areaName(war, ask.army.area), num(ask.chance));
    case AskRoll::For::Combat:
        break;
    }
    const Strike next = *nextStrike(war.settings(), war.go.fight->combat);
    if (next.phase == campaign::Phase::Score)
        return Words::tr("Roll a D100 for %1's score.").arg(powerName(next.power));
    return Words::tr("Roll a D100 for %1's %2: %3 or less.")
        .arg(powerName(next.power),
             troopName(war[war.go.fight->combat.sides[next.power][next.fighter].troop]), num(next.chance));
}

QString dispatchText(const Campaign& war, const Dispatch& dispatch) {
    return match(
        dispatch,
        [](const campaign::GoBegan& go) {
            return dotted({Words::tr("Turn %1").arg(go.turn), powerName(go.power)});
        },
        [&](const StandsMustered& news) {
            return Words::tr("The muster brings %n stand(s): %1.", "", count(news.stands))
                .arg(troopsText(war, news.stands));
        },
        [&](const ArmyRolled& news) {
            return (news.roll <= news.chance ? Words::tr("%1: rolled %2 against %3, and may move.")
                                             : Words::tr("%1: rolled %2 against %3, and stays."))
                .arg(areaName(war, news.army.area), num(news.roll), num(news.chance));
        },
        [](const GroupsRolled& news) {
            return news.staying == 0 ? Words::tr("Rolled 1: every army may move.")
                                     : Words::tr("Rolled %1: %n army(s) must stay.", "", news.staying)
                                           .arg(news.staying + 1);
        },
        [&](const Marched& news) { return marchText(war, news); },
        [&](const Mended& news) {
            return Words::tr("A point is spent on %1.").arg(troopName(war[news.stand]));
        },
        [&](const Fought& news) {
            return Words::tr("%1 wins at %2 (%3).")
                .arg(powerName(*news.fight.winner), areaName(war, news.fight.area),
                     scoreLine(war, news.fight));
        },
        [&](const Marked& news) {
            return (news.destroyed ? Words::tr("%1's %2 is destroyed.")
                                   : Words::tr("%1's %2 takes %n marker(s).", "", news.markers))
                .arg(powerName(war[news.troop].power), troopName(war[news.troop]));
        },
        [&](const Raised& news) {
            return Words::tr("Raised again, for %n point(s): %1.", "", news.points)
                .arg(troopName(war[news.stand]));
        },
        [](const Yielded& news) { return Words::tr("The towns yield %n point(s).", "", news.points); });
}

QString phaseName(campaign::Phase phase) {
    const std::array names{Words::tr("The guns fire"), Words::tr("The cavalry charges"),
                           Words::tr("Does the cavalry stay?"), Words::tr("The melee"),
                           Words::tr("The scores")};
    return names[static_cast<int>(phase)];
}

QString strikeText(const Campaign& war, const Combat& combat, const Strike& strike) {
    const Settings& settings = war.settings();
    const Fighters& side = combat.sides[strike.power];
    if (strike.phase == campaign::Phase::Score)
        return Words::tr("(%1 + %2) × %3 + roll of %4 = %5")
            .arg(Words::tr("%n figure(s)", "", figuresOf(side)),
                 Words::tr("%n hit(s)", "", hitsDealt(combat, strike.power)), num(settings.factor),
                 num(strike.roll), num(scoreOf(settings, combat, strike.power)));
    const Fighter& fighter = side[strike.fighter];
    const bool horse = fighter.arm == Arm::Cavalry;
    QString chance = Words::tr("%1%").arg(strike.chance);
    if (strike.phase == campaign::Phase::Charge || strike.phase == campaign::Phase::Melee)
        chance.prepend(QStringLiteral("%1+%2×%3 → ")
                           .arg(horse ? settings.cavalryChance : settings.infantryChance)
                           .arg(horse ? settings.cavalryPerFigure : settings.infantryPerFigure)
                           .arg(fighter.figures));
    const QString outcome = strike.phase == campaign::Phase::Stay
                                ? strike.passed() ? Words::tr("stays") : Words::tr("rides on")
                            : strike.passed() ? Words::tr("hits")
                                              : Words::tr("misses");
    return Words::tr("%1: %2, rolls %3, %4")
        .arg(troopName(war[fighter.troop]), chance, num(strike.roll), outcome);
}

QString fightTitle(const Campaign& war) {
    return Words::tr("Battle of %1, turn %2").arg(areaName(war, war.go.fight->area), num(war.go.turn));
}

Forces tableForces(const Campaign& war) {
    return forcesForTable(
        war, [](Power power) { return powerName(power).toStdString(); },
        [](const Troop& troop) { return troopName(troop).toStdString(); });
}

QList<QStringList> battlesOf(const History& history) {
    const Campaign& war = history.campaign();
    QList<QStringList> rows{{Words::tr("Turn"), Words::tr("Place"), Words::tr("Attacker"),
                             Words::tr("Winner"), Words::tr("Score"), Words::tr("Destroyed")}};
    for (const Dispatches& go : history.goes()) {
        for (const Dispatch& news : go) {
            if (const auto* fought = std::get_if<Fought>(&news))
                rows << QStringList{num(std::get<campaign::GoBegan>(go.front()).turn),
                                    areaName(war, fought->fight.area),
                                    powerName(fought->fight.combat.attacker),
                                    powerName(*fought->fight.winner),
                                    scoreLine(war, fought->fight),
                                    {}};
            if (const auto* marked = std::get_if<Marked>(&news);
                marked && marked->destroyed && rows.size() > 1)
                rows.back().back() =
                    dotted({rows.back().back(), Words::tr("%1: %2").arg(powerName(war[marked->troop].power),
                                                                        troopName(war[marked->troop]))});
        }
    }
    return rows;
}

} // namespace galloper
