#pragma once

#include "core/chance/distribution.h"
#include "core/friction/countdown.h"

namespace galloper {

/// A side's points from its sticks. Give `pips` if its die has already been rolled.
Distribution pointsOdds(const std::vector<Stick>& sticks, Posture posture, std::optional<int> pips = {});
/// The chance that the first side attacks, when it leads by `extra` before any stick. Ties are rolled off.
double chanceToAttack(const Distribution& own, const Distribution& other, int extra = 0);
/// The first side's points less the other's.
Distribution leadOver(const Distribution& own, const Distribution& other);

} // namespace galloper
