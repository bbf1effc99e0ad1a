#include "ui/words/campaign/campaign.h"

#include "core/campaign/ships.h"
#include "core/match.h"

namespace galloper {

using namespace campaign;

namespace {

QString endingText(const campaign::Campaign& war) {
    const campaign::Ending& ending = *war.go.ending;
    if (!ending.winner)
        return Words::tr("Drawn after %n turn(s)", "", war.go.turn);
    const QString winner = allianceName(war, *ending.winner);
    if (ending.by == campaign::Ending::By::Concession)
        return Words::tr("Victory for %1 in turn %2, by concession").arg(winner, num(war.go.turn));
    return Words::tr("Victory for %1 in turn %2, with %n resource town(s)", "",
                     allianceResources(war, *ending.winner))
        .arg(winner, num(war.go.turn));
}

QString rulingText(const Campaign& war, const UmpireRuled& ruled) {
    const auto about = [&](const QString& pattern) {
        return pattern.arg(troopsText(war, ruled.troops), areaName(war, ruled.area));
    };
    switch (ruled.what) {
    case UmpireRuled::What::Moved:
        return about(Words::tr("The umpire puts %1 in %2."));
    case UmpireRuled::What::Added:
        return about(Words::tr("The umpire adds %1 in %2."));
    case UmpireRuled::What::Removed:
        return about(Words::tr("The umpire removes %1 from %2."));
    case UmpireRuled::What::Wear:
        return about(Words::tr("The umpire changes the losses of %1 in %2."));
    case UmpireRuled::What::Rules:
        break;
    }
    return Words::tr("The umpire changes the rules.");
}

QString noTransportText(const Campaign& war) {
    if (!war[war.go.power].ships)
        return Words::tr("This power has no ships.");
    return emptyShipsOf(war, war.go.power) == 0
               ? Words::tr("Every transport is at sea.")
               : Words::tr("No empty transport is free there. Right-click a sea to send for one.");
}

QString marchPattern(const Atlas& atlas, const Marched& march) {
    if (march.beaten)
        return Words::tr("Beaten back from %2 to %3: %1.");
    const bool fromSea = atlas[march.from].sea;
    if (atlas[march.to].sea)
        return fromSea ? Words::tr("Sailed from %2 to %3: %1.") : Words::tr("Boarded at %2 for %3: %1.");
    return fromSea ? Words::tr("Landed at %3 from %2: %1.") : Words::tr("From %2 to %3: %1.");
}

QString marchText(const Campaign& war, const Marched& march) {
    const QString pattern = marchPattern(war.atlas(), march);
    return pattern.arg(troopsText(war, march.troops), areaName(war, march.from), areaName(war, march.to));
}

bool isNews(const Dispatch& dispatch) {
    return match(
        dispatch, [](const Yielded& yield) { return yield.points > 0; },
        [](const StandsMustered& muster) { return !muster.stands.empty(); },
        [](const auto&) { return true; });
}

} // namespace

QString powerName(Power power, const Nation& nation) {
    constexpr ByPower<const char*> letters{{"Alpha", "Sigma", "Delta", "Theta", "Kappa", "Omega"}};
    return nation.name.empty() ? letters[power] : named(nation.name);
}

QString powerName(const Campaign& war, Power power) {
    return powerName(power, war[power]);
}

QString allianceName(const Campaign& war, Power power) {
    QStringList names;
    for (const Power ally : allianceOf(war, power))
        names << powerName(war, ally);
    return listed(names);
}

QString areaName(const Campaign& war, AreaId area) {
    return named(war.atlas()[area].name);
}

QString areaText(const Campaign& war, AreaId id) {
    const Area& area = war.atlas()[id];
    QStringList lines{
        dotted({qs(area.name), qs(area.province), qs(area.country)}),
        dotted({area.capital ? Words::tr("Capital") : QString(),
                area.resource ? Words::tr("Resource town") : QString(),
                war.holder(id) ? Words::tr("Held by %1").arg(powerName(war, *war.holder(id))) : QString()})};
    for (const Troop& troop : war.troops)
        if (troop.inPlay() && troop.place.area == id)
            lines << dotted({troopName(troop), troopState(war, troop)});
    lines.removeAll(QString());
    return lines.join(u'\n');
}

QString troopName(const Troop& troop) {
    static constexpr std::array<std::array<const char*, 6>, mostPowers> surnames{
        {{"Ashby", "Corvin", "Denholm", "Fenwick", "Harrow", "Marlin"},
         {"Borodai", "Dragan", "Kolvak", "Orlenko", "Tessik", "Vasko"},
         {"Aubrac", "Belcourt", "Duvernay", "Lisle", "Morvan", "Sarre"},
         {"Brenner", "Eckhart", "Falk", "Lindau", "Rehberg", "Wendt"},
         {"Alvar", "Castell", "Ferran", "Montal", "Ribera", "Soler"},
         {"Arvid", "Dahl", "Holm", "Kvist", "Sandvik", "Toren"}}};
    if (troop.regiment && !(*troop.regiment)->name.empty())
        return named((*troop.regiment)->name);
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
    const auto& names = surnames[indexOf(troop.power)];
    return Words::tr("Gen. %1").arg(
        troop.number >= 1 && troop.number <= count(names) ? names[troop.number - 1] : num(troop.number));
}

QString troopState(const Campaign& war, const Troop& troop) {
    if (!isStand(troop.arm))
        return troop.arm == Arm::General ? Words::tr("rated %1").arg(troop.size) : QString();
    const Settings& settings = war.settings();
    QString losses;
    if (settings.losses == Losses::Strength)
        losses = Words::tr("strength %1").arg(lifeOf(settings, troop));
    else if (troop.wear > 0)
        losses = Words::tr("hits: %1 of %2").arg(troop.wear).arg(settings.hitsToDestroy);
    return dotted({Words::tr("%n figure(s)", "", troop.size), losses});
}

QString troopsText(const Campaign& war, const TroopIds& troops) {
    QStringList names;
    for (const TroopId id : troops)
        names << troopName(war[id]);
    return listed(names);
}

QString armsText(const std::vector<Troop>& troops) {
    const auto of = [&](Arm arm) { return static_cast<int>(std::ranges::count(troops, arm, &Troop::arm)); };
    QStringList parts;
    for (const auto& [arm, text] :
         {std::pair(Arm::Infantry, Words::tr("%n stand(s) of foot", "", of(Arm::Infantry))),
          {Arm::Cavalry, Words::tr("%n stand(s) of horse", "", of(Arm::Cavalry))},
          {Arm::Battery, Words::tr("%n battery(s)", "", of(Arm::Battery))},
          {Arm::General, Words::tr("%n general(s)", "", of(Arm::General))}})
        if (of(arm) > 0)
            parts << text;
    return listed(parts);
}

QString armyLimitText(const Settings& settings) {
    return Words::tr("Outside a capital, an area holds at most %1, %2 and %3.")
        .arg(Words::tr("%n stand(s)", "", settings.armyStands),
             Words::tr("%n general(s)", "", settings.armyGenerals),
             Words::tr("%n battery(s)", "", settings.armyBatteries));
}

QString mapKeyText() {
    return Words::tr("A crown marks a capital, and a star a resource town, in its holder's colour. A counter "
                     "shows an army: its general's rating in a circle, each stand's figures, and a gun.");
}

QString goalText(const Campaign& war) {
    for (const Power power : war.powers())
        if (allianceResources(war, power) >= war.settings().resourcesToWin)
            return Words::tr("Enough towns for %1! It is victory if they are still held when that side's "
                             "next go begins.")
                .arg(allianceName(war, power));
    return Words::tr("To win, begin a go with %1 of the %n town(s) that have a star.", "",
                     count(war.atlas().resources()))
        .arg(war.settings().resourcesToWin);
}

QString obstacleText(const Campaign& war, Obstacle obstacle) {
    const QString limit = armyLimitText(war.settings());
    switch (obstacle) {
    case Obstacle::NotNow:
        return pending(war) ? Words::tr("A roll comes first.") : Words::tr("That cannot be done now.");
    case Obstacle::NotYours:
        return Words::tr("That cannot be done now.");
    case Obstacle::NotOnDie:
        return Words::tr("That number is not on the die.");
    case Obstacle::NotTogether:
        return Words::tr("Choose some troops of one army first.");
    case Obstacle::NotActivated:
        return Words::tr("That army was not activated, and stays where it is this turn.");
    case Obstacle::HasMoved:
        return Words::tr("Those troops have already moved this turn.");
    case Obstacle::TooFar:
        return Words::tr("That is too far for one march, or an enemy is in the way.");
    case Obstacle::EnemyCapital:
        return Words::tr("Another power's capital cannot be entered.");
    case Obstacle::NeedsStand:
        return Words::tr("A general or battery cannot enter an enemy's area without a stand.");
    case Obstacle::TooManyStands:
        return Words::tr("Too many stands.") + u' ' + limit;
    case Obstacle::TooManyGenerals:
        return Words::tr("Too many generals.") + u' ' + limit;
    case Obstacle::TooManyBatteries:
        return Words::tr("Too many batteries.") + u' ' + limit;
    case Obstacle::NoTransport:
        return noTransportText(war);
    case Obstacle::NoWay:
        return Words::tr("That army has no way there.");
    case Obstacle::InAFight:
        return Words::tr("Finish the fight first, or undo it.");
    case Obstacle::TooManyTroops:
        return Words::tr("A power can have at most %1 of each arm.").arg(mostOfAnArm);
    case Obstacle::BadTerms:
        return Words::tr("If all are allies, there is nobody to fight.");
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
    if (next.phase == CombatPhase::Score)
        return labelled(powerName(war, next.power), Words::tr("Roll a D100 for the score."));
    return Words::tr("Roll a D100 for %2 (%1): %3 or less.")
        .arg(powerName(war, next.power),
             troopName(war[war.go.fight->combat.sides[next.power][next.fighter].troop]), num(next.chance));
}

QString dispatchText(const Campaign& war, const Dispatch& dispatch) {
    return match(
        dispatch,
        [&](const campaign::GoBegan& go) {
            return dotted({Words::tr("Turn %1").arg(go.turn), powerName(war, go.power)});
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
            return Words::tr("Victory for %1 at %2 (%3).")
                .arg(powerName(war, *news.fight.winner), areaName(war, news.fight.area),
                     scoreLine(war, news.fight));
        },
        [&](const Marked& news) {
            return (news.destroyed ? Words::tr("%2 (%1): destroyed.")
                                   : Words::tr("%2 (%1): %n hit(s).", "", news.markers))
                .arg(powerName(war, war[news.troop].power), troopName(war[news.troop]));
        },
        [&](const Raised& news) {
            return Words::tr("Raised again, for %n point(s): %1.", "", news.points)
                .arg(troopName(war[news.stand]));
        },
        [](const ShipBought& news) {
            return Words::tr("A transport is bought, for %n point(s).", "", news.points);
        },
        [&](const Conceded& news) {
            return Words::tr("%1 conceded, and left the war.").arg(powerName(war, news.power));
        },
        [&](const UmpireRuled& news) { return rulingText(war, news); },
        [](const Yielded& news) { return Words::tr("The towns yield %n point(s).", "", news.points); });
}

QStringList newsLines(const Campaign& war, const Dispatches& news) {
    Dispatches summed;
    for (const Dispatch& dispatch : news) {
        const auto* marked = std::get_if<Marked>(&dispatch);
        auto earlier = summed.rbegin();
        while (marked && earlier != summed.rend() && is<Marked>(*earlier) &&
               std::get<Marked>(*earlier).troop != marked->troop)
            ++earlier;
        if (marked && earlier != summed.rend() && is<Marked>(*earlier))
            *earlier = Marked{marked->troop, std::get<Marked>(*earlier).markers + marked->markers,
                              marked->destroyed};
        else if (isNews(dispatch))
            summed.push_back(dispatch);
    }
    QStringList lines;
    for (const Dispatch& dispatch : summed)
        lines << dispatchText(war, dispatch);
    return lines;
}

} // namespace galloper
