#pragma once

#include "core/campaign/campaign.h"

namespace galloper::campaign {

/// Whether empty transports are pieces on the map. Unlimited ones never are.
bool shipsSail(const Settings& settings);
/// Whether an army could board a transport in this sea. One in home waters serves all the home coast.
bool hasShipAt(const Campaign& campaign, AreaId sea);

/// Puts those that Alpha has gained into its home waters.
void launchShips(Campaign& campaign);
void boardShip(Campaign& campaign, AreaId sea);
/// Each makes its move towards home, or where it was sent.
void sailEmptyShips(Campaign& campaign);
/// The place in the list of the one that would be sent to a sea: the nearest with no other errand.
std::optional<int> shipToSend(const Campaign& campaign, AreaId sea);

} // namespace galloper::campaign
