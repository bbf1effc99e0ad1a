#pragma once

#include "core/solo/considerations.h"

namespace galloper::solo {

/// Strikes out the orders that no sensible general would give, whatever they might gain, unless that would
/// leave none. A desperate one allows more.
void dropRashOrders(const Situation& situation, const Briefed& briefed, std::vector<Option>& options);

} // namespace galloper::solo
