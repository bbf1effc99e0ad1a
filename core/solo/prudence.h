#pragma once

#include "core/solo/options.h"

namespace galloper::solo {

/// Whether no sensible general would give the order, whatever it might gain. A desperate one allows more.
/// `canStrike` says that the unit could shoot or attack instead.
bool isRash(const Situation& situation, const Fighter& unit, const Option& option, double desperation,
            bool canStrike);

} // namespace galloper::solo
