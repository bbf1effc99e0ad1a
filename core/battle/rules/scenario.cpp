#include "core/battle/rules/referee.h"

#include <set>

// Objectives, and the rolls that bring late units on.
namespace galloper {
namespace {

std::vector<UnitId> unitsWaitingFor(const Forces& forces, const ArrivalRoll& roll) {
    std::vector<UnitId> units;
    for (const Unit& unit : forces.units)
        if (isWaiting(unit) && unit.arrival->on == Arrival::On::Roll && unit.arrival->number == roll.needs &&
            sideOf(forces, unit.id) == roll.side)
            units.push_back(unit.id);
    return units;
}

bool isIdleRoll(const Forces& forces, const Pending& pending) {
    const auto* roll = std::get_if<ArrivalRoll>(&pending);
    return roll && unitsWaitingFor(forces, *roll).empty();
}

/// One for all of a side's units that need the same score.
Queue arrivalRollsOf(const Forces& forces) {
    std::set<std::pair<SideId, int>> scores;
    for (const Unit& unit : forces.units)
        if (isWaiting(unit) && unit.arrival->on == Arrival::On::Roll)
            scores.emplace(sideOf(forces, unit.id), unit.arrival->number);
    Queue rolls;
    for (const auto& [side, needs] : scores)
        rolls.emplace_back(ArrivalRoll{side, needs});
    return rolls;
}

/// Leaves out those that are already in the queue.
Queue rollsDue(const Battle& battle, bool turnHasEnded) {
    Queue due = turnHasEnded && !isOutOfTime(battle) ? arrivalRollsOf(*battle.forces) : Queue();
    const auto hasArrived = [&](UnitId unit) { return (*battle.forces)[unit].arrived; };
    for (int place = 0; battle.mission && place < count((*battle.mission)->lateGroups); ++place)
        if (const solo::LateGroup& group = (*battle.mission)->lateGroups[place];
            !group.entered && !group.entries.empty() && std::ranges::any_of(group.units, hasArrived))
            due.emplace_back(EntryRoll{place});
    std::erase_if(due, [&](const Pending& roll) { return std::ranges::count(battle.queue, roll) > 0; });
    return due;
}

void askRollsDue(Referee& referee, bool turnHasEnded) {
    referee.withdrawIf([&](const Pending& pending) { return isIdleRoll(referee.forces(), pending); });
    for (const Pending& roll : rollsDue(*referee, turnHasEnded))
        referee.ask(roll);
}

} // namespace

bool hasLateUnitsToCall(const Battle& battle, bool turnHasEnded) {
    return holds<ArrivalRoll>(battle.queue) || !rollsDue(battle, turnHasEnded).empty();
}

void callLateUnits(Battle& battle, bool turnHasEnded, Events& record) {
    Referee referee(battle, &record);
    askRollsDue(referee, turnHasEnded);
}

void follow(Referee& referee, const ArrivalRoll& roll, int pips) {
    referee.happen(ArrivalRolled{roll.side, roll.needs, pips});
    if (pips < roll.needs)
        return;
    for (const UnitId unit : unitsWaitingFor(referee.forces(), roll))
        judge(referee, BringOn{unit});
    askRollsDue(referee, false);
}

void follow(Referee& referee, const EntryRoll& roll, int pips) {
    const solo::LateGroup& group = (*referee->mission)->lateGroups[roll.group];
    referee.happen(
        EntryRolled{sideOf(referee.forces(), group.units.front()), roll.group, group.entries[pips - 1]});
}

Refused judge(Referee& referee, const TakeObjective& input) {
    const std::optional<Shared<solo::Mission>>& mission = referee->mission;
    if (!mission || input.objective < 0 || input.objective >= count((*mission)->holders) ||
        input.side > SideId::Black || (*mission)->holders[input.objective] == input.side)
        return refuse(Refusal::Why::NothingToChange);
    referee.happen(
        ObjectiveTaken{input.objective, (*mission)->scenario->objectives[input.objective].name, input.side});
    return std::nullopt;
}

} // namespace galloper
