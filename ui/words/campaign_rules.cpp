#include "core/match.h"
#include "ui/words/campaign.h"

namespace galloper {

using namespace campaign;

namespace {

QString goText(const Settings& settings) {
    return Words::tr("A go begins with a muster of %1 to %2 stands in the capital.")
               .arg(settings.musterLeast)
               .arg(std::max(settings.musterLeast, settings.musterMost)) +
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

QStringList statementOf(const Settings& settings) {
    QStringList text{
        goText(settings),
        Words::tr("An army is at most %1, %2 and %3. It moves %4, or %5 as cavalry alone.")
            .arg(Words::tr("%n stand(s)", "", settings.armyStands),
                 Words::tr("%n general(s)", "", settings.armyGenerals),
                 Words::tr("%n battery(s)", "", settings.armyBatteries),
                 Words::tr("%n area(s)", "", settings.footMove), num(settings.horseMove)),
        settings.unlimitedTransports
            ? Words::tr("Alpha has unlimited transports.")
            : Words::tr("Alpha's transports: %1 at first, and %2 more each turn, up to %3.")
                      .arg(settings.firstTransports)
                      .arg(settings.newTransports)
                      .arg(settings.mostTransports) +
                  u' ' +
                  (settings.ships == Ships::Sail
                       ? Words::tr("An empty one sails home by itself, unless it is sent elsewhere.")
                       : Words::tr("An empty one is ready at any coast.")),
        combatText(settings),
        settings.losses == Losses::Hits
            ? Words::tr("A stand is destroyed at %n hit(s), and a resource point removes one.", "",
                        settings.hitsToDestroy)
            : Words::tr("A stand has a strength of %1, which adds to its figures. A marker takes one away, "
                        "and a resource point adds one, up to %2.")
                  .arg(settings.firstStrength)
                  .arg(settings.mostStrength),
        settings.retreat == Retreat::Capital ? Words::tr("The loser goes back to its capital.")
                                             : Words::tr("The loser falls back to the nearest friendly "
                                                         "resource town with room, or else to its capital."),
        Words::tr("Hold %1 resource towns at the start of your go to win, or hold more after turn %2.")
            .arg(settings.resourcesToWin)
            .arg(settings.turns)};
    if (settings.foothold)
        text.insert(3, Words::tr("Alpha starts with an army on the mainland."));
    if (settings.headStart > 0)
        text << Words::tr("Sigma musters nothing for the first %n turn(s).", "", settings.headStart);
    if (settings.costOfAStand > 0)
        text << Words::tr("At the start of a go, %n point(s) raise the largest lost stand again.", "",
                          settings.costOfAStand);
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
                           Words::tr("Turns before Sigma musters")};
    static_assert(std::tuple_size_v<decltype(names)> == dials.size());
    return {names.begin(), names.end()};
}

QString cureName(Cure cure) {
    const std::array names{Words::tr("The original rule"), Words::tr("A foothold"),
                           Words::tr("Unlimited transports"), Words::tr("A short retreat"),
                           Words::tr("All three cures")};
    return names[static_cast<int>(cure)];
}

QList<QStringList> scoresOf(const QStringList& names, const std::vector<Score>& scores) {
    QList<QStringList> rows{{Words::tr("Rules"), Words::tr("Alpha wins"), Words::tr("Sigma wins"),
                             Words::tr("Draws"), Words::tr("Alpha is back in"),
                             Words::tr("Sigma is back in")}};
    for (int index = 0; index < count(scores); ++index) {
        const Score& score = scores[index];
        rows << QStringList{names[index]};
        for (const int some : {score.wins.alpha, score.wins.sigma, score.draws})
            rows.back() << Words::tr("%1%").arg(decimal(100 * score.share(some))) + " ± " +
                               decimal(100 * score.errorOf(some));
        for (const Power power : powers)
            rows.back() << (score.returns[power].mean()
                                ? Words::tr("%1 turns").arg(decimal(*score.returns[power].mean()))
                                : "–");
    }
    return rows;
}

} // namespace galloper
