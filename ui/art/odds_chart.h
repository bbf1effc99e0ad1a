#pragma once

#include "ui/art/chart.h"
#include "ui/words/rules/bench.h"

namespace galloper {

/// One figure of several rule sets.
Chart chartOf(const std::vector<Tested>& tested, Figure figure, bool atLeast);

} // namespace galloper
