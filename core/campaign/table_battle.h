#pragma once

#include "core/battle/game.h"
#include "core/campaign/orders.h"

namespace galloper::campaign {

// A fight on the map, as a battle for the card table and back.

constexpr SideId sideFor(Power power) {
    return power == Power::Alpha ? SideId::Red : SideId::Black;
}

/// The two armies of the fight in hand. A stand's strength is the markers that would destroy it.
Forces forcesForTable(const Campaign& campaign, const std::function<std::string(Power)>& sideName,
                      const std::function<std::string(const Troop&)>& troopName);
/// The winner and losses of a battle that has been ended. The defender wins a draw.
TableResult resultOf(const Campaign& campaign, const Game& battle);

} // namespace galloper::campaign
