#pragma once

#include "core/battle/game/view.h"

namespace galloper::solo {

/// With each wing's stance and objective thought over, from the view of the opponent's own seat.
Opponent reviewed(const View& view);

} // namespace galloper::solo
