#include "core/battle/rules/referee.h"

namespace galloper {
namespace {

void takeLead(Referee& referee, SideId side) {
    referee.happen(LeadTaken{side});
    if (const std::optional<int> go = firstGoOf(*referee, side)) {
        referee.happen(GoPassed{.go = *go, .leads = true});
        if (!playsSideBySide(referee.rules()))
            findNextToGo(referee, *go);
    }
}

} // namespace

void callRollOff(Referee& referee) {
    referee.withdraw<RollOff>();
    referee.ask(RollOff{});
}

void callInitiative(Referee& referee) {
    if (rollsEachTurn(referee.rules()))
        callRollOff(referee);
}

void follow(Referee& referee, RollOff rollOff, const DieRolled& rolled) {
    const auto sides = referee.forces().sideIds();
    const auto score = [&](SideId side) { return rollOff.scores[side]; };
    const bool eachTurn = rolled.purpose == RollFor::Initiative;
    // A score of 0 means that a side has yet to roll, so no bonus may take one there.
    rollOff.scores[rolled.side] = rollOffScore(rolled) + (eachTurn ? rolled.roll.plus + mostValue : 0);
    const SideId best = *std::ranges::max_element(sides, {}, score);
    if (rolled.side != sides.back())
        referee.ask(rollOff);
    else if (std::ranges::count(sides, score(best), score) > 1)
        callRollOff(referee);
    else if (eachTurn && referee.rules().firstGo.winnerChooses)
        referee.ask(FirstGoChoice{best});
    else if (eachTurn || referee.rules().initiative || referee.rules().phases[referee->phase].only)
        takeLead(referee, best);
    else if (const std::optional<int> go = firstGoOf(*referee, best))
        referee.happen(GoPassed{*go});
}

std::optional<SideId> nextStarter(const Tabletop& table) {
    if (table.rules->initiative && !rollsEachTurn(*table.rules))
        return table.initiative;
    switch (table.rules->firstGo.by) {
    case FirstGo::By::Turns:
        return sideAfter(*table.forces, table.leader);
    case FirstGo::By::FirstToFinish:
        return table.finishedFirst.value_or(table.leader);
    default:
        return playsSideBySide(*table.rules) ? std::optional(table.leader) : std::nullopt;
    }
}

Refused judge(Referee& referee, const GoFirst& input) {
    if (referee->queue.empty() || !is<FirstGoChoice>(referee->queue.front()) ||
        !referee.forces().has(input.side))
        return refuse(Refusal::Why::NotAsked);
    referee.takeFirst();
    takeLead(referee, input.side);
    return std::nullopt;
}

} // namespace galloper
