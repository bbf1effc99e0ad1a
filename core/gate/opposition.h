#pragma once

#include "core/gate/step_builder.h"

namespace galloper {

// The host's side of the opponent: it hands over a view, and submits the requests that come back.

/// Gives each side that is wanted an opponent, and dismisses the others.
void assignOpponents(StepBuilder& step, const solo::Opposition& wanted, const Dice& dice);
/// Has any deploy that have yet to.
void letOpponentsDeploy(StepBuilder& step);
/// Has the one that the battle is asking, if any, give its answer.
void letOpponentAnswer(StepBuilder& step);
void letOpponentsReact(StepBuilder& step, const Events& fresh);

} // namespace galloper
