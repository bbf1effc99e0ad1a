#include "core/battle/rules/referee.h"

namespace galloper {

void clearStatesAtTurnsEnd(Referee& referee) {
    if (referee->statesUsed.empty())
        return;
    for (const Shared<Forces> before = referee->forces; const Unit& unit : before->units)
        for (const UnitState& state : unit.states)
            if (state.cleared == UnitState::Cleared::AtTurnsEnd)
                referee.happen(StateChanged{unit.id, state, false});
}

Refused judge(Referee& referee, const ToggleState& input) {
    if (!referee.forces().has(input.unit) || input.state.name.empty())
        return refuse(Refusal::Why::NothingToChange);
    referee.happen(
        StateChanged{input.unit, input.state, !hasState(referee.forces()[input.unit], input.state.name)});
    return std::nullopt;
}

} // namespace galloper
