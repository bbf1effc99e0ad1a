#include "core/campaign/ships.h"

#include "core/match.h"

#include <algorithm>

namespace galloper::campaign {

namespace {

auto shipServing(const Campaign& campaign, Power power, AreaId sea) {
    const std::vector<EmptyShip>& ships = campaign.go.ships;
    const auto there = std::ranges::find_if(
        ships, [&](const EmptyShip& ship) { return ship.power == power && ship.sea == sea; });
    if (there != ships.end() || !campaign.atlas().isHomeWater(power, sea))
        return there;
    return std::ranges::find_if(ships, [&](const EmptyShip& ship) {
        return ship.power == power && campaign.atlas().isHomeWater(power, ship.sea);
    });
}

} // namespace

bool shipsSail(const Settings& settings) {
    return settings.ships == Ships::Sail && !settings.unlimitedTransports;
}

int emptyShipsOf(const Campaign& campaign, Power power) {
    return static_cast<int>(std::ranges::count(campaign.go.ships, power, &EmptyShip::power));
}

bool hasShipAt(const Campaign& campaign, Power power, AreaId sea) {
    if (shipsSail(campaign.settings()))
        return shipServing(campaign, power, sea) != campaign.go.ships.end();
    const std::optional<int> transports = transportsOf(campaign, power);
    return !transports || transportsAtSea(campaign, power) < *transports;
}

void launchShips(Campaign& campaign) {
    for (const Power power : campaign.powers()) {
        const std::vector<AreaId>& home = campaign.atlas().homeWaters(power);
        while (shipsSail(campaign.settings()) && !home.empty() &&
               emptyShipsOf(campaign, power) + transportsAtSea(campaign, power) <
                   transportsOf(campaign, power))
            campaign.go.ships.push_back({.sea = home.front(), .power = power});
    }
}

bool canBuyShip(const Campaign& campaign) {
    const Go& go = campaign.go;
    const Settings& settings = campaign.settings();
    return go.stage == Go::Stage::Marching && settings.costOfAShip > 0 && !settings.unlimitedTransports &&
           go.points[go.power] >= settings.costOfAShip && go.shipsBought[go.power] < mostShipsBought &&
           !campaign.atlas().homeWaters(go.power).empty();
}

void boardShip(Campaign& campaign, AreaId sea) {
    if (const auto ship = shipServing(campaign, campaign.go.power, sea); ship != campaign.go.ships.end())
        campaign.go.ships.erase(ship);
}

void sailEmptyShips(Campaign& campaign) {
    const Atlas& atlas = campaign.atlas();
    for (EmptyShip& ship : campaign.go.ships) {
        if (ship.power != campaign.go.power || std::exchange(ship.unloading, false))
            continue;
        const std::vector<AreaId> way = atlas.voyage(ship.sea, ship.boundFor ? std::vector{*ship.boundFor}
                                                                             : atlas.homeWaters(ship.power));
        if (!way.empty())
            ship.sea = way[std::min(count(way), campaign.settings().seaMove) - 1];
    }
}

std::optional<int> shipToSend(const Campaign& campaign, AreaId sea) {
    std::optional<std::pair<int, int>> best;
    for (int place = 0; place < count(campaign.go.ships); ++place) {
        const EmptyShip& ship = campaign.go.ships[place];
        const std::pair own(count(campaign.atlas().voyage(ship.sea, {sea})), place);
        if (ship.power == campaign.go.power && !ship.boundFor && (own.first > 0 || ship.sea == sea) &&
            (!best || own < *best))
            best = own;
    }
    return best ? std::optional(best->second) : std::nullopt;
}

} // namespace galloper::campaign
