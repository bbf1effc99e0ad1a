#pragma once

#include "core/battle/requests/requests.h"
#include "core/chance/weights.h"
#include "core/solo/tactician.h"

namespace galloper::solo {

/// For units that have been activated, each allowing for those before it. Of orders that are nearly as good
/// as each other, one is diced. None is like any that the unit has just turned down, unless nothing else is
/// left.
OrderUnits ordersFor(Tactician& tactician, const std::vector<UnitId>& units, const Dice& dice);

} // namespace galloper::solo
