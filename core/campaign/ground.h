#pragma once

#include "core/campaign/orders.h"

namespace galloper::campaign {

// What the rules and the umpire both do to the map.

void tell(Dispatches* news, Dispatch dispatch);
/// Where troops would stand in an area: at sea, in a berth of their own.
Place placeIn(const Campaign& campaign, AreaId area);
/// Gives an area to a power, unless an ally holds it, and sends any enemies there to their refuges.
void takeArea(Campaign& campaign, AreaId area, Power power, Dispatches* news);
/// The same, if troops who have just come have a stand, and the enemy has none there.
void takeIfUnopposed(Campaign& campaign, const TroopIds& troops, Dispatches* news);
/// Out of the war, and not lost in it.
void removeTroop(Troop& troop);

} // namespace galloper::campaign
