#pragma once

#include "core/solo/situation.h"

namespace galloper::solo {

/// Where a unit is wanted.
struct Goal {
    enum class To {
        Take,   ///< An objective.
        Guard,  ///< One that its side holds.
        Engage, ///< The enemy, where there is no objective to go for.
        Fire,   ///< For guns that have no target, a place from which they would.
        Wait,   ///< For its part in the plan.
    };
    To to = To::Wait;
    Zone zone;
    std::optional<int> objective;
    auto operator<=>(const Goal&) const = default;
};

/// One for each of Situation::own().
///
/// Each objective needs a force: enough to beat those who are near it, or to hold it against them. The one
/// that gives most points for the force and the marching that it needs is served first, by the nearest units,
/// and so on until the units or the objectives run out. Whoever is left joins the nearest fight.
std::vector<Goal> goalsFor(const Situation& situation);

/// The chance, from 0 to 1, that the enemy walks on to an objective that is left empty.
double riskTo(const Situation& situation, Zone objective);

} // namespace galloper::solo
