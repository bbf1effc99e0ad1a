#include "ui/words/report/summary.h"

#include "core/gate/unattended.h"
#include "core/match.h"
#include "ui/words/play/friction.h"
#include "ui/words/play/happenings.h"
#include "ui/words/play/solo.h"
#include "ui/words/report/chronicle.h"
#include "ui/words/rules/statement.h"

#include <QDateTime>
#include <QLocale>

#include <algorithm>

namespace galloper {
namespace {

constexpr std::size_t runsListed = 5;

QString generalText(const RuleSet& rules, const QString& name, int stars) {
    return dotted({name, Words::tr("%n star(s)", "", stars), gradeLine(rules, stars)});
}

Summary::Force forceOf(const Tabletop& table, SideId side) {
    const Forces& forces = *table.forces;
    Summary::Force force{side, dotted({sideTitle(forces, side), playedBy(forces[side].player)}),
                         generalText(*table.rules, commanderName(forces, side), starsOf(forces, side))};
    for (const CommandId command : commandsOf(forces, side)) {
        const General* general = generalAt(forces, command);
        const bool nameHim = general && !forces[command].name.empty();
        Summary::Group group{dotted({commandName(forces, command), nameHim ? qs(general->name) : QString(),
                                     playedBy(forces[command].player)})};
        for (const UnitId id : unitsOf(forces, command))
            group.units << QStringList{qs(forces[id].name), typeName(forces[id].type),
                                       strengthText(forces[id])};
        force.commands.push_back(group);
    }
    return force;
}

} // namespace

QList<QStringList> totalsOf(const Account& account) {
    QList<QStringList> rows{{Words::tr("Side"), Words::tr("Cards"), Words::tr("Activations"),
                             Words::tr("Longest run (cards)"), Words::tr("Biggest run (activations)")}};
    for (const SideId side : account.view.forces->sideIds()) {
        const Figures& total = account.view.log.totals[side];
        rows << QStringList{sideName(*account.view.forces, side), num(total.cards), num(total.activations),
                            num(total.longestRun), num(total.biggestRun)};
    }
    return rows;
}

QList<QStringList> longestRuns(const Account& account) {
    const Forces& forces = *account.view.forces;
    std::vector<std::pair<int, Run>> runs;
    for (const TurnLog& turn : account.turns)
        for (const RunSpan& span : runsOf(turn))
            if (span.last > span.first)
                runs.emplace_back(turn.number, span.run);
    if (runs.empty())
        return {};
    std::ranges::stable_sort(runs, std::greater{}, [](const auto& run) {
        return std::pair(run.second.cards, run.second.activations);
    });
    QList<QStringList> rows{
        {Words::tr("Side"), Words::tr("Turn"), Words::tr("Cards"), Words::tr("Activations")}};
    for (const auto& [turn, run] : std::span(runs).first(std::min(runsListed, runs.size())))
        rows << QStringList{teamName(forces, *run.side), num(turn), num(run.cards), num(run.activations)};
    return rows;
}

QString datelineOf(const Account& account) {
    return dotted({dateText(account.began),
                   account.view.turn > 0 ? Words::tr("%n turn(s)", "", account.view.turn) : QString()});
}

Summary::Turn turnSummary(const Account& account, const TurnLog& log) {
    const Forces& forces = *account.view.forces;
    Summary::Turn turn{log.number == 0 ? Words::tr("Before the battle")
                                       : Words::tr("Turn %1").arg(log.number)};
    QStringList figures;
    for (const SideId side : forces.sideIds())
        figures << Words::tr("%1 %2", "side and its activations")
                       .arg(sideName(forces, side), num(log.figures[side].activations));
    if (!log.plays.empty())
        turn.figures = Words::tr("Activations: %1").arg(figures.join(u", "));
    for (const Play& play : log.plays)
        turn.cards.push_back({playName(forces, play), play.side});
    for (const Note& note : account.annotations.notesOf(log.number, log.number == account.view.turn))
        turn.notes
            << (note.picture.empty() ? Words::tr("Note: %1") : Words::tr("Photo: %1")).arg(qs(note.text));
    for (const auto& [place, text] : remarksOf(forces, log))
        turn.remarks << text;
    std::map<int, std::vector<UnitOrdered>> orders;
    for (const LoggedOrder& logged : log.orders)
        orders[logged.afterPlays].push_back(logged.order);
    for (const auto& [plays, given] : orders)
        for (const OrderGroup& group : orderGroups(account.view, given))
            turn.orders << labelled(group.who, group.what) + u'.';
    int takenBack = 0;
    for (const TakenBack& undone : account.takenBack)
        takenBack += std::min(undone.turn, account.view.turn) == log.number ? undone.cards : 0;
    if (takenBack > 0)
        turn.asides << Words::tr("Taken back after being seen: %n card(s).", "", takenBack);
    if (log.ending == Ending::Players)
        turn.asides << Words::tr("The players ended the turn.");
    if (!log.ending && log.number > 0 && !account.annotations.result.ended)
        turn.asides << Words::tr("This turn is still being played.");
    return turn;
}

QList<QStringList> sampleTurns(const RuleSet& rules, const Forces& forces, int turns, Seed seed) {
    Game game(openBattle({}, rules, forces, seed));
    dealTurns(game, turns);
    const Account account = accountFor(game, theRoom);
    QList<QStringList> rows{{Words::tr("Turn"), Words::tr("Cards")}};
    for (const TurnLog& log : account.turns) {
        const Summary::Turn turn = turnSummary(account, log);
        QStringList cards;
        for (const Summary::Item& card : turn.cards)
            cards << card.text;
        if (log.number > 0)
            rows << QStringList{dotted({num(log.number), turn.figures}), cards.join(u", ")};
    }
    return rows;
}

QString dateText(Time time) {
    const QDate date = QDateTime::fromMSecsSinceEpoch(time.time_since_epoch().count()).date();
    return QLocale().toString(date, Words::tr("d MMMM yyyy", "a date, in Qt's pattern"));
}

QString progressText(const Tabletop& table) {
    return table.turn == 0 ? Words::tr("Not begun") : Words::tr("Turn %1").arg(table.turn);
}

Summary summaryOf(const Account& account) {
    const Tabletop& table = account.view;
    const std::vector<TurnLog>& turns = account.turns;
    Summary summary{.title = qs(account.title),
                    .dateline = datelineOf(account),
                    .result = resultText(account.view),

                    .countdown = countdownAccount(account.view),
                    .rulesName = dotted({ruleText(table.rules->name), ruleText(table.rules->designer)}),
                    .rules = statementOf(*table.rules),
                    .totals = totalsOf(account),

                    .runs = longestRuns(account)};
    for (const SideId side : table.forces->sideIds())
        summary.forces.push_back(forceOf(table, side));
    for (const TurnLog& log : turns)
        if (Summary::Turn turn = turnSummary(account, log);
            !turn.cards.empty() || !(turn.remarks + turn.asides + turn.notes).isEmpty())
            summary.turns.push_back(std::move(turn));
    return summary;
}

} // namespace galloper
