#pragma once

#include "core/bench/progress.h"
#include "core/scenario/scenario.h"

namespace galloper {

/// The moves in a turn for each unit on the table, from a short simulation that always gives the same
/// figure. It is 0 where these forces cannot play the rules.
double movesInATurn(const RuleSet& rules, const Forces& forces, const Progress& progress = {});

/// With the last turn that gives a unit of these forces the moves that it needs under these rules.
solo::Scenario fittedTo(const RuleSet& rules, const Forces& forces, const solo::Scenario& scenario);

} // namespace galloper
