#pragma once

#include "core/gate/step_builder.h"

namespace galloper::solo {

/// Does all that one opponent does about some events that have just happened.
void react(StepBuilder& step, SideId side, const Events& fresh);
void deploy(StepBuilder& step, SideId side);
/// Makes its choice, where the question is for it. Returns whether it did.
bool answer(StepBuilder& step, SideId side);

} // namespace galloper::solo
