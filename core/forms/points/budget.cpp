#include "core/activation/deck.h"
#include "core/forms/points/play.h"

#include <numeric>

namespace galloper::forms::points {
namespace {

std::optional<CommandId> commandToRoll(const Tabletop& table, SideId side) {
    for (const CommandId command : commandsOf(*table.forces, side))
        if (!isDone(table, command) && !unitsNeedingCards(*table.rules, *table.forces, command).empty())
            return command;
    return std::nullopt;
}

} // namespace

Ask question(const Budget& form, const Battle& battle) {
    const SideId side = sideAt(battle, battle.go);
    const std::optional<CommandId> command = form.eachCommand ? commandToRoll(battle, side) : std::nullopt;
    if (form.eachCommand && !command)
        return AskGo{side};
    const int stars = command ? starsOf(*battle.forces, *command) : starsOf(*battle.forces, side);
    return AskDie{RollFor::Points,
                  side,
                  {.faces = form.average ? usualDie : form.die,
                   .dice = form.dice,
                   .plus = form.gradesBonus ? gradeFor(*battle.rules, stars).bonus : 0,
                   .average = form.average}};
}

Answers choices(const Budget&, const Battle&) {
    return {{EndGo{}}};
}

Refused answer(const Budget& form, Referee& referee, const DiceDue& thrown) {
    const SideId side = thrown.side;
    const PointsRolled rolled{form.eachCommand ? commandToRoll(*referee, side) : std::nullopt, thrown.roll,
                              thrown.thrown()};
    if (std::ranges::none_of(commandsOf(referee.forces(), side),
                             [&](CommandId one) { return isDone(*referee, one); }))
        beginGo(referee, side);
    clearGo(referee);
    takeGo(referee, {.side = side, .command = rolled.command},
           std::max(0, std::accumulate(rolled.pips.begin(), rolled.pips.end(), rolled.roll.plus)));
    referee.happen(WorkingShown{rolled});
    if (rolled.command)
        referee.happen(SideDone{side, rolled.command});
    if (!rolled.command || !commandToRoll(*referee, side))
        moveOn(referee, GoUse::Used);
    return std::nullopt;
}

Refused answer(const Budget&, Referee& referee, const EndGo&) {
    beginTurn(referee);
    moveOn(referee, GoUse::Used);
    return std::nullopt;
}

} // namespace galloper::forms::points
