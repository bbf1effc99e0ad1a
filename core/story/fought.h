#pragma once

#include "core/battle/events/log.h"

#include <set>

namespace galloper {

/// The units that are known to have fought: each that took a loss or had one put down to it, and each that
/// made or met one of the opponent's attacks or shots. An activation alone may have been a march.
std::set<UnitId> unitsThatFought(const std::vector<TurnLog>& turns);

} // namespace galloper
