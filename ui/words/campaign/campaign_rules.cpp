#include "core/match.h"
#include "ui/words/campaign/campaign.h"

namespace galloper {

using namespace campaign;

namespace {

QString shipsText(const Terms& terms) {
    const Settings& settings = terms.settings;
    QStringList seafarers;
    for (const Power power : firstPowers(count(terms.nations)))
        if (const Nation& nation = terms.nations[indexOf(power)]; nation.ships)
            seafarers << powerName(power, nation);
    if (seafarers.isEmpty())
        return {};
    if (settings.unlimitedTransports)
        return Words::tr("Transports are unlimited for %1.").arg(listed(seafarers));
    QStringList text{Words::tr("Transports for %1: %2 at first, and %3 more each turn, up to %4.")
                         .arg(listed(seafarers), num(settings.firstTransports), num(settings.newTransports),
                              num(settings.mostTransports)),
                     settings.ships == Ships::Sail
                         ? Words::tr("An empty one sails home by itself, unless it is sent elsewhere.")
                         : Words::tr("An empty one is ready at any coast.")};
    if (settings.costOfAShip > 0)
        text << Words::tr("One more can be bought for %n point(s).", "", settings.costOfAShip);
    return text.join(u' ');
}

QString goText(const Settings& settings) {
    const QString stands =
        settings.musterMost > settings.musterLeast
            ? Words::tr("%1 to %2 stands").arg(settings.musterLeast).arg(settings.musterMost)
            : Words::tr("%n stand(s)", "", settings.musterLeast);
    return Words::tr("A go begins with a muster of %1 in the capital, while any are still to come.")
               .arg(stands) +
           u' ' +
           (settings.activation == Activation::Generals
                ? Words::tr("Each army then moves on a percentage roll at or under its general's rating, or "
                            "%1 with no general.")
                      .arg(settings.unledChance)
                : Words::tr("One roll then says how many armies must stay, from none to %1. You choose them "
                            "by marching the others.")
                      .arg(settings.mostStaying));
}

QString combatText(const Settings& settings) {
    return Words::tr("In combat a battery hits on %1%. Cavalry hits on %2% and %3% a figure, and stays to "
                     "strike again on %4%. Infantry hits on %5% and %6% a figure. A side scores its figures "
                     "and hits times %7, plus a D100, and the defender wins a tie.")
        .arg(num(settings.batteryChance), num(settings.cavalryChance), num(settings.cavalryPerFigure),
             num(settings.stayChance), num(settings.infantryChance), num(settings.infantryPerFigure),
             num(settings.factor));
}

} // namespace

QStringList statementOf(const Terms& terms) {
    const Settings& settings = terms.settings;
    const QString first = powerName(Power::Alpha, terms.nations.front());
    QStringList text{
        goText(settings),
        Words::tr("An army is at most %1, %2 and %3. It moves %4, or %5 as cavalry alone.")
            .arg(Words::tr("%n stand(s)", "", settings.armyStands),
                 Words::tr("%n general(s)", "", settings.armyGenerals),
                 Words::tr("%n battery(s)", "", settings.armyBatteries),
                 Words::tr("%n area(s)", "", settings.footMove), num(settings.horseMove)),
        shipsText(terms),
        combatText(settings),
        settings.losses == Losses::Hits
            ? Words::tr("A stand is destroyed at %n hit(s), and a resource point removes one.", "",
                        settings.hitsToDestroy)
            : Words::tr("A stand has a strength of %1, which adds to its figures. A hit takes one away, "
                        "and a resource point adds one, up to %2.")
                  .arg(settings.firstStrength)
                  .arg(settings.mostStrength),
        Words::tr("Each resource town yields %n point(s) a go.", "", settings.yield) + u' ' +
            Words::tr("A stand that begins a go in its capital recovers from %n hit(s).", "",
                      settings.recovery),
        settings.retreat == Retreat::Capital ? Words::tr("The loser goes back to its capital.")
                                             : Words::tr("The loser falls back to the nearest friendly "
                                                         "resource town with room, or else to its capital."),
        Words::tr("Hold %1 resource towns at the start of your go to win, or hold more after turn %2.")
            .arg(settings.resourcesToWin)
            .arg(settings.turns)};
    if (settings.foothold)
        text << Words::tr("The first army of %1 starts on the mainland.").arg(first);
    if (settings.headStart > 0)
        text << Words::tr("For the first %n turn(s), the only muster is that of %1.", "", settings.headStart)
                    .arg(first);
    if (std::ranges::any_of(terms.nations, [](const Nation& nation) { return nation.ally.has_value(); }))
        text << Words::tr(
            "Allies count their towns together. They may share an area, within the limits of one army, "
            "and then fight side by side.");
    if (settings.fog)
        text << Words::tr("A power sees %n area(s) around its troops, and one around its towns.", "",
                          settings.sight);
    if (settings.costOfAStand > 0)
        text << Words::tr("At the start of a go, %n point(s) raise the largest lost stand again.", "",
                          settings.costOfAStand);
    text.removeAll(QString());
    return text;
}

QStringList dialNames() {
    const std::array names{Words::tr("Batteries a side"),
                           Words::tr("Fewest stands mustered"),
                           Words::tr("Most stands mustered"),
                           Words::tr("Stands in an army"),
                           Words::tr("Generals in an army"),
                           Words::tr("Batteries in an army"),
                           Words::tr("Transports at first"),
                           Words::tr("New transports a turn"),
                           Words::tr("Most transports"),
                           Words::tr("Rating with no general"),
                           Words::tr("Most armies that stay (groups)"),
                           Words::tr("Move on foot"),
                           Words::tr("Move on horse"),
                           Words::tr("Move at sea"),
                           Words::tr("Battery's chance"),
                           Words::tr("Cavalry's chance"),
                           Words::tr("Cavalry's chance a figure"),
                           Words::tr("Cavalry's chance to stay"),
                           Words::tr("Infantry's chance"),
                           Words::tr("Infantry's chance a figure"),
                           Words::tr("Factor in the score"),
                           Words::tr("Hits that destroy a stand"),
                           Words::tr("Strength at first"),
                           Words::tr("Most strength"),
                           Words::tr("Recovery in the capital"),
                           Words::tr("Points from a town"),
                           Words::tr("Towns needed to win"),
                           Words::tr("Turns"),
                           Words::tr("Points to raise a stand (0: never)"),
                           Words::tr("Turns in which only the first power musters"),
                           Words::tr("Points to buy a transport (0: never)"),
                           Words::tr("How far troops see in fog")};
    static_assert(std::tuple_size_v<decltype(names)> == dials.size());
    return {names.begin(), names.end()};
}

QString cureName(Cure cure) {
    const std::array names{Words::tr("The original rule"), Words::tr("A foothold"),
                           Words::tr("Unlimited transports"), Words::tr("A short retreat"),
                           Words::tr("All three cures")};
    return names[static_cast<int>(cure)];
}

QList<QStringList> scoresOf(const Nations& nations, const QStringList& names,
                            const std::vector<Score>& scores) {
    const std::span<const Power> powers = firstPowers(count(nations));
    const auto share = [](const Score& score, int some) {
        return Words::tr("%1%").arg(decimal(100 * score.share(some))) + " ± " +
               decimal(100 * score.errorOf(some));
    };
    QList<QStringList> rows{{Words::tr("Rules")}};
    for (const Power power : powers)
        rows.back() << Words::tr("Won by %1").arg(powerName(power, nations[indexOf(power)]));
    rows.back() << Words::tr("Draws");
    for (const Power power : powers)
        rows.back() << Words::tr("%1: back in").arg(powerName(power, nations[indexOf(power)]));
    for (int index = 0; index < count(scores); ++index) {
        const Score& score = scores[index];
        rows << QStringList{names[index]};
        for (const Power power : powers)
            rows.back() << share(score, score.wins[power]);
        rows.back() << share(score, score.draws);
        for (const Power power : powers)
            rows.back() << (score.returns[power].mean()
                                ? Words::tr("%1 turns").arg(decimal(*score.returns[power].mean()))
                                : "–");
    }
    return rows;
}

} // namespace galloper
