#pragma once

#include "core/campaign/map.h"
#include "core/chance/generator.h"

namespace galloper {

/// A land of hexagons that is the same from either capital, with seven towns and some holes in it.
campaign::Map evenMap(Seed seed);

} // namespace galloper
