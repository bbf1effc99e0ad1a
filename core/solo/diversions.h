#pragma once

#include "core/solo/goals.h"

namespace galloper::solo {

/// Turns units aside from their goals for what is close at hand: friends who are outnumbered, an empty
/// objective, or for guns a field of fire. There is one goal for each of Situation::own().
void divert(const Situation& situation, std::vector<Goal>& goals);

} // namespace galloper::solo
