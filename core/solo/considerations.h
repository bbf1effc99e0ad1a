#pragma once

#include "core/solo/goals.h"
#include "core/solo/options.h"

namespace galloper::solo {

// How an order is weighed.
//
// Each consideration says how much better off the side is for the order than if the unit had stayed, in
// strength points: a hit on the enemy's foot is worth 1. They are added up, and the unit is given the order
// with the highest sum. The one that gave most is the order's reason. Temperament and stance change only how
// much its own losses count. When the side is behind and time runs short, they count for less still, and
// ground gained for more.

/// A unit, and what it has been told.
struct Briefed {
    const Fighter& unit;
    Goal goal;
    Stance stance = Stance::Hold;
    Temperament temperament = Temperament::Steady;
    double company = 0; ///< The power of those who will follow it at once.
};

/// From 0 to 1. It is 0 unless the side is behind, with no time to spare for the fight at the end of the
/// march.
double desperationOf(const Situation& situation, const Briefed& briefed);

struct Weighed {
    Order order; ///< With its reason.
    double worth = 0;
};
std::vector<Weighed> weigh(const Situation& situation, const Briefed& briefed,
                           const std::vector<Option>& options);

} // namespace galloper::solo
