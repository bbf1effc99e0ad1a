#include "core/campaign/movement.h"

#include "core/campaign/ships.h"
#include "core/match.h"

#include <algorithm>

namespace galloper::campaign {

namespace {

TroopIds joined(TroopIds troops, const TroopIds& more) {
    troops.insert(troops.end(), more.begin(), more.end());
    return troops;
}

bool holdsEnemy(const Campaign& campaign, Power power, AreaId area) {
    return std::ranges::any_of(campaign.troops, [&](const Troop& troop) {
        return troop.place == Place{area} && troop.inPlay() && !campaign.areAllies(troop.power, power);
    });
}

std::optional<Obstacle> unready(const Campaign& campaign, const TroopIds& troops) {
    if (campaign.go.stage != Go::Stage::Marching)
        return Obstacle::NotNow;
    if (troops.empty())
        return Obstacle::NotTogether;
    for (const TroopId id : troops) {
        if (!campaign.has(id) || !campaign[id].inPlay() || std::ranges::count(troops, id) > 1 ||
            campaign[id].place != campaign[troops.front()].place)
            return Obstacle::NotTogether;
        if (campaign[id].power != campaign.go.power)
            return Obstacle::NotNow;
        if (!campaign[id].mayMarch())
            return campaign[id].readiness == Troop::Readiness::Halted ? Obstacle::NotActivated
                                                                      : Obstacle::HasMoved;
    }
    return std::nullopt;
}

/// The areas that they may cross in one march.
int paceOf(const Campaign& campaign, const TroopIds& troops) {
    const Settings& settings = campaign.settings();
    if (campaign.atlas()[campaign[troops.front()].place.area].sea)
        return settings.seaMove;
    const bool mounted =
        countOf(campaign, troops, Arm::Infantry) + countOf(campaign, troops, Arm::Battery) == 0;
    return mounted ? settings.horseMove : settings.footMove;
}

/// Searches outward from the troops, one ring of areas for each step of their move. `reached` is both the
/// answer and the queue, and `next` is the first area not yet searched from. Crossing the shore takes a whole
/// move, so it is allowed only as the first step and leads no further. No march passes through an enemy or
/// his capital: such an area is reached, but not searched from. Whether the troops may stop in an area is for
/// `obstacleAtEnd`.
template <class HasEnemy>
std::vector<AreaId> withinReach(const Campaign& campaign, const TroopIds& troops, HasEnemy hasEnemy) {
    const Atlas& atlas = campaign.atlas();
    const Troop& first = campaign[troops.front()];
    const bool afloat = atlas[first.place.area].sea;
    const int steps = paceOf(campaign, troops);
    std::vector<AreaId> reached{first.place.area};
    for (int step = 0, next = 0; step < steps; ++step) {
        for (const int last = count(reached); next < last; ++next) {
            const AreaId here = reached[next];
            if (step > 0 &&
                (atlas[here].sea != afloat || atlas.isClosedTo(first.power, here) || hasEnemy(here)))
                continue;
            for (const AreaId area : atlas.neighbours(here))
                if ((step == 0 || atlas[area].sea == afloat) && std::ranges::count(reached, area) == 0)
                    reached.push_back(area);
        }
    }
    reached.erase(reached.begin());
    return reached;
}

std::vector<AreaId> withinReach(const Campaign& campaign, const TroopIds& troops) {
    const Power power = campaign[troops.front()].power;
    return withinReach(campaign, troops, [&](AreaId area) { return holdsEnemy(campaign, power, area); });
}

std::optional<Obstacle> obstacleAtEnd(const Campaign& campaign, const March& march) {
    const Atlas& atlas = campaign.atlas();
    const Troop& first = campaign[march.troops.front()];
    if (atlas.isClosedTo(first.power, march.to))
        return Obstacle::EnemyCapital;
    if (march.to == atlas.capital(first.power) || isExchange(campaign, march))
        return std::nullopt;
    if (atlas[march.to].sea) {
        const bool keepsTransport =
            first.place.berth > 0 &&
            troopsAt(campaign, first.power, first.place).size() == march.troops.size();
        if (!keepsTransport && !hasShipAt(campaign, first.power, march.to))
            return Obstacle::NoTransport;
        return overstacked(campaign, march.troops);
    }
    const TroopIds all = joined(friendsAt(campaign, first.power, march.to), march.troops);
    if (standsIn(campaign, all) == 0 && holdsEnemy(campaign, first.power, march.to))
        return Obstacle::NeedsStand;
    return overstacked(campaign, all);
}

} // namespace

/// A march is judged in three parts, and the first to fail is the reason given: whether the troops may go,
/// whether they can reach the area, and whether they may stop there.
std::optional<Obstacle> obstacleTo(const Campaign& campaign, const March& march) {
    if (const std::optional<Obstacle> obstacle = unready(campaign, march.troops))
        return obstacle;
    if (std::ranges::count(withinReach(campaign, march.troops), march.to) == 0)
        return Obstacle::TooFar;
    return obstacleAtEnd(campaign, march);
}

bool couldBeBarredUnseen(const Campaign& campaign, const March& march, const std::vector<bool>& inSight) {
    const Power power = campaign[march.troops.front()].power;
    // An enemy at sea is in nobody's way.
    const auto couldHideEnemy = [&](AreaId area) {
        return !inSight[static_cast<int>(area)] && !campaign.atlas()[area].sea;
    };
    const auto couldHaveEnemy = [&](AreaId area) {
        return couldHideEnemy(area) || holdsEnemy(campaign, power, area);
    };
    if (std::ranges::count(withinReach(campaign, march.troops, couldHaveEnemy), march.to) == 0)
        return true;
    return couldHideEnemy(march.to) && standsIn(campaign, march.troops) == 0;
}

std::vector<AreaId> destinationsOf(const Campaign& campaign, const TroopIds& troops) {
    if (unready(campaign, troops))
        return {};
    std::vector<AreaId> areas = withinReach(campaign, troops);
    March march{troops};
    std::erase_if(areas, [&](AreaId area) {
        march.to = area;
        return obstacleAtEnd(campaign, march).has_value();
    });
    return areas;
}

std::optional<Obstacle> overstacked(const Campaign& campaign, const TroopIds& troops) {
    const Settings& settings = campaign.settings();
    if (standsIn(campaign, troops) > settings.armyStands)
        return Obstacle::TooManyStands;
    if (countOf(campaign, troops, Arm::General) > settings.armyGenerals)
        return Obstacle::TooManyGenerals;
    if (countOf(campaign, troops, Arm::Battery) > settings.armyBatteries)
        return Obstacle::TooManyBatteries;
    return std::nullopt;
}

bool isExchange(const Campaign& campaign, const March& march) {
    const Troop& first = campaign[march.troops.front()];
    return march.troops.size() == 1 && first.arm == Arm::General && !campaign.atlas()[march.to].capital &&
           countOf(campaign, troopsAt(campaign, first.power, {march.to}), Arm::General) >=
               campaign.settings().armyGenerals;
}

std::optional<double> oddsOfMarch(const Campaign& campaign, const March& march) {
    const Power power = campaign[march.troops.front()].power;
    const TroopIds enemy = enemiesAt(campaign, power, march.to);
    if (standsIn(campaign, enemy) == 0)
        return std::nullopt;
    return attackOdds(campaign.settings(),
                      fightersOf(campaign, joined(friendsAt(campaign, power, march.to), march.troops)),
                      fightersOf(campaign, enemy));
}

TroopIds bestArmyAt(const Campaign& campaign, Place place) {
    TroopIds ready = troopsAt(campaign, campaign.go.power, place);
    std::erase_if(ready, [&](TroopId id) { return !campaign[id].mayMarch(); });
    // Those already sent far are taken only when there are no others.
    if (const auto sent = [&](TroopId id) { return campaign[id].boundFor.has_value(); };
        !std::ranges::all_of(ready, sent))
        std::erase_if(ready, sent);
    return bestArmyOf(campaign, std::move(ready));
}

// It takes the fittest first, and passes over any for which the army has no room.
TroopIds bestArmyOf(const Campaign& campaign, TroopIds troops) {
    constexpr int figuresAHitIsWorth = 3;
    std::ranges::sort(troops, {}, [&](TroopId id) {
        return std::pair((figuresAHitIsWorth * campaign[id].wear) - campaign[id].size, id);
    });
    TroopIds army;
    for (const TroopId id : troops) {
        army.push_back(id);
        if (overstacked(campaign, army))
            army.pop_back();
    }
    std::ranges::sort(army);
    return army;
}

std::vector<Place> armiesToMarch(const Campaign& campaign) {
    std::vector<Place> places = armiesOf(campaign, campaign.go.power);
    std::erase_if(places, [&](Place place) {
        const TroopIds army = bestArmyAt(campaign, place);
        return standsIn(campaign, army) == 0 || campaign[army.front()].boundFor ||
               destinationsOf(campaign, army).empty();
    });
    return places;
}

std::optional<March> legTowards(const Campaign& campaign, const TroopIds& troops, AreaId goal) {
    const Troop& first = campaign[troops.front()];
    const std::vector<int> distances = campaign.atlas().distancesTo(first.power, goal);
    std::optional<March> leg;
    int nearest = distances[static_cast<int>(first.place.area)];
    for (const AreaId area : destinationsOf(campaign, troops)) {
        const March march{troops, area};
        if (distances[static_cast<int>(area)] < nearest && !isExchange(campaign, march) &&
            standsIn(campaign, enemiesAt(campaign, first.power, area)) == 0) {
            nearest = distances[static_cast<int>(area)];
            leg = march;
        }
    }
    return leg;
}

std::vector<AreaId> routeTo(const Atlas& atlas, Power power, AreaId from, AreaId goal) {
    const std::vector<int> distances = atlas.distancesTo(power, goal);
    const auto distanceOf = [&](AreaId area) { return distances[static_cast<int>(area)]; };
    std::vector<AreaId> route;

    if (atlas[goal].sea || atlas.isClosedTo(power, goal) || distanceOf(from) == Atlas::unreachable)
        return route;
    for (AreaId here = from; here != goal; route.push_back(here))
        here = std::ranges::min(atlas.neighbours(here), {}, distanceOf);
    return route;
}

AreaId refugeOf(const Campaign& campaign, const TroopIds& troops) {
    const Atlas& atlas = campaign.atlas();
    const Power power = campaign[troops.front()].power;
    const AreaId from = campaign[troops.front()].place.area;
    if (campaign.settings().retreat == Retreat::Capital)
        return atlas.capital(power);
    const auto isSafe = [&](AreaId area) {
        return campaign.isFriendly(power, area) && !atlas.isClosedTo(power, area) &&
               !holdsEnemy(campaign, power, area);
    };
    const auto hasRoom = [&](AreaId area) {
        return atlas[area].capital ||
               !overstacked(campaign, joined(friendsAt(campaign, power, area), troops));
    };
    std::optional<AreaId> nearest;
    for (const AreaId area : atlas.resources()) {
        if (area == from || !isSafe(area) || !hasRoom(area))
            continue;
        if (!nearest || atlas.distance(power, from, area) < atlas.distance(power, from, *nearest))
            nearest = area;
    }
    return nearest.value_or(atlas.capital(power));
}

} // namespace galloper::campaign
