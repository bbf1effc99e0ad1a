#pragma once

#include "core/solo/options.h"

namespace galloper::solo {

/// The zones that a unit could march to with several moves, each with the legs of the shortest way.
using Marches = std::map<Zone, std::vector<Order>>;
Marches marchesFor(const Situation& situation, const Fighter& unit, int moves);

/// Offers each of them as a single order, so that it is judged by where it ends.
void addLongMarches(const Situation& situation, const Fighter& unit, int moves, std::vector<Option>& options);

} // namespace galloper::solo
