#pragma once

#include "core/bench/odds.h"

namespace galloper {

/// For a battle that hasKeptHands() accepts. Nothing, if two cards that a side likes equally well are worth
/// different amounts to it.
std::optional<Odds> solveKeptHands(const Battle& start);

} // namespace galloper
