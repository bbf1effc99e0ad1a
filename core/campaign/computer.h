#pragma once

#include "core/campaign/orders.h"

namespace galloper::campaign {

/// Spends the points and marches the armies of the side whose go it is, and ends its marching.
void playComputer(Campaign& campaign, Dispatches* news = nullptr);

} // namespace galloper::campaign
