#include "core/campaign/ships.h"

#include "core/match.h"

#include <algorithm>

namespace galloper::campaign {

namespace {

auto shipServing(const Campaign& campaign, AreaId sea) {
    const std::vector<EmptyShip>& ships = campaign.go.ships;
    const auto there = std::ranges::find(ships, sea, &EmptyShip::sea);
    return there != ships.end() || !campaign.atlas().isHomeWater(sea)
               ? there
               : std::ranges::find_if(
                     ships, [&](const EmptyShip& ship) { return campaign.atlas().isHomeWater(ship.sea); });
}

} // namespace

bool shipsSail(const Settings& settings) {
    return settings.ships == Ships::Sail && !settings.unlimitedTransports;
}

bool hasShipAt(const Campaign& campaign, AreaId sea) {
    if (shipsSail(campaign.settings()))
        return shipServing(campaign, sea) != campaign.go.ships.end();
    const std::optional<int> transports = transportsOf(campaign);
    return !transports || transportsAtSea(campaign) < *transports;
}

void launchShips(Campaign& campaign) {
    const std::vector<AreaId>& home = campaign.atlas().homeWaters();
    while (shipsSail(campaign.settings()) && !home.empty() &&
           count(campaign.go.ships) + transportsAtSea(campaign) < transportsOf(campaign))
        campaign.go.ships.push_back({home.front()});
}

void boardShip(Campaign& campaign, AreaId sea) {
    if (const auto ship = shipServing(campaign, sea); ship != campaign.go.ships.end())
        campaign.go.ships.erase(ship);
}

void sailEmptyShips(Campaign& campaign) {
    const Atlas& atlas = campaign.atlas();
    for (EmptyShip& ship : campaign.go.ships) {
        if (std::exchange(ship.unloading, false))
            continue;
        const std::vector<AreaId> way =
            atlas.voyage(ship.sea, ship.boundFor ? std::vector{*ship.boundFor} : atlas.homeWaters());
        if (!way.empty())
            ship.sea = way[std::min(count(way), campaign.settings().seaMove) - 1];
    }
}

std::optional<int> shipToSend(const Campaign& campaign, AreaId sea) {
    std::optional<std::pair<int, int>> best;
    for (int place = 0; place < count(campaign.go.ships); ++place) {
        const EmptyShip& ship = campaign.go.ships[place];
        const std::pair own(count(campaign.atlas().voyage(ship.sea, {sea})), place);
        if (!ship.boundFor && (own.first > 0 || ship.sea == sea) && (!best || own < *best))
            best = own;
    }
    return best ? std::optional(best->second) : std::nullopt;
}

} // namespace galloper::campaign
