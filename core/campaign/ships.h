#pragma once

#include "core/campaign/campaign.h"

namespace galloper::campaign {

/// Whether empty transports are pieces on the map. Unlimited ones never are.
bool shipsSail(const Settings& settings);
int emptyShipsOf(const Campaign& campaign, Power power);
/// Whether an army could board a transport in this sea. One in home waters serves all the home coast.
bool hasShipAt(const Campaign& campaign, Power power, AreaId sea);
/// Puts those that each power has gained into its home waters.
void launchShips(Campaign& campaign);

// The rest are for the power whose go it is.

bool canBuyShip(const Campaign& campaign);
void boardShip(Campaign& campaign, AreaId sea);
/// Each makes its move towards home, or where it was sent.
void sailEmptyShips(Campaign& campaign);
/// The place in the list of the one that would be sent to a sea: the nearest with no other errand.
std::optional<int> shipToSend(const Campaign& campaign, AreaId sea);

} // namespace galloper::campaign
