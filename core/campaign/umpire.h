#pragma once

#include "core/campaign/orders.h"

namespace galloper::campaign {

/// He is refused only what the rules could not play on from.
std::optional<Obstacle> obstacleTo(const Campaign& campaign, const Ruling& ruling);
void carryOut(Campaign& campaign, const Ruling& ruling, Dispatches* news);
/// Whether a campaign under some terms could go on under others.
bool mayFollow(const Terms& before, const Terms& after);

} // namespace galloper::campaign
