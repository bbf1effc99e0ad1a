#include "core/campaign/opening.h"

#include "core/match.h"

#include <algorithm>

namespace galloper::campaign {

Opening openingOf(std::string title, const Campaign& start, Seed seed) {
    Opening opening{std::move(title), now(), seed, start.atlas().map(), start.terms(), start.troops};
    for (const AreaId area : start.atlas().areas())
        if (const std::optional<Power> holder = start.holder(area))
            opening.holdings.push_back({area, holder});
    opening.ships = start.go.ships;
    return opening;
}

bool canLayOut(const Opening& opening) {
    const auto known = [&](AreaId area) { return static_cast<std::size_t>(area) < opening.map.areas.size(); };
    for (int place = 0; const Troop& troop : opening.troops)
        if (troop.id != TroopId{place++} || !known(troop.place.area) ||
            troop.readiness != Troop::Readiness::Idle)
            return false;
    return count(opening.troops) <= mostTroops && isSound(opening.terms.nations) &&
           count(opening.terms.nations) == powersOn(opening.map) &&
           std::ranges::all_of(opening.holdings, known, &Holding::area);
}

Campaign layOut(const Opening& opening) {
    Campaign start(opening.map, opening.terms);
    start.troops = opening.troops;
    for (const Holding& holding : opening.holdings)
        start.holders[static_cast<int>(holding.area)] = holding.power;
    start.go.ships = opening.ships;
    return start;
}

} // namespace galloper::campaign
