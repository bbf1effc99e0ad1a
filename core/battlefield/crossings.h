#pragma once

#include "core/battlefield/battlefield.h"

namespace galloper {

/// Whether the piece is a river, and near enough for a bridge or ford at that point to cross it.
bool isOnRiver(TablePoint point, const Terrain& piece);

} // namespace galloper
