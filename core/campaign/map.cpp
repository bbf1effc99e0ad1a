#include "core/campaign/map.h"

#include "core/match.h"

#include <algorithm>
#include <deque>
#include <map>
#include <set>

namespace galloper::campaign {

namespace {

using Why = MapFault::Why;
using Index = std::map<std::string, AreaId>;

std::optional<MapFault> faultInArea(const Map& map, const Index& index, AreaId id) {
    const Area& area = map.areas[static_cast<int>(id)];
    if (area.at.size() != 2)
        return MapFault{Why::BadPosition, id};
    if (area.outline.size() % 2 != 0 || (!area.outline.empty() && area.outline.size() < 6))
        return MapFault{Why::BadOutline, id};
    if (area.sea && (area.resource || area.capital || area.home))
        return MapFault{Why::AtSea, id};
    for (const std::string& name : area.neighbours) {
        const auto other = index.find(name);
        if (other == index.end())
            return MapFault{Why::UnknownNeighbour, id, name};
        if (other->second == id)
            return MapFault{Why::OwnNeighbour, id};
        if (std::ranges::count(map.areas[static_cast<int>(other->second)].neighbours, area.name) == 0)
            return MapFault{Why::OneWay, id, name};
    }
    return std::nullopt;
}

std::optional<MapFault> faultInForm(const Map& map) {
    if (count(map.areas) > mostAreas)
        return MapFault{Why::TooManyAreas};
    if (map.sheet.size() != 2 && (!map.sheet.empty() || !map.picture.empty()))
        return MapFault{Why::BadSheet};
    Index index;
    std::set<Power> capitals;
    for (const Area& area : map.areas) {
        const auto id = static_cast<AreaId>(index.size());
        if (area.name.empty())
            return MapFault{Why::NoName, id};
        if (!index.emplace(area.name, id).second)
            return MapFault{Why::SameName, id};
        if (area.capital && !capitals.insert(*area.capital).second)
            return MapFault{.why = Why::SecondCapital, .area = id, .power = *area.capital};
    }
    for (int place = 0; place < count(map.areas); ++place)
        if (auto fault = faultInArea(map, index, AreaId{place}))
            return fault;
    return std::nullopt;
}

std::optional<Power> lacksCapital(const Map& map) {
    int named = fewestPowers;
    for (const Area& area : map.areas)
        named = std::max(named, indexOf(std::max(area.capital, area.home).value_or(Power::Alpha)) + 1);
    for (const Power power : firstPowers(named))
        if (std::ranges::count(map.areas, power, &Area::capital) == 0)
            return power;
    return std::nullopt;
}

} // namespace

int powersOn(const Map& map) {
    return static_cast<int>(
        std::ranges::count_if(map.areas, [](const Area& area) { return area.capital.has_value(); }));
}

bool hasSea(const Map& map) {
    return std::ranges::any_of(map.areas, &Area::sea);
}

Nations usualNations(const Map& map) {
    Nations nations(std::max(fewestPowers, powersOn(map)), {.ships = hasSea(map)});
    if (count(nations) == fewestPowers)
        nations.back().ships = false;
    return nations;
}

bool isLandlocked(const Map& map, Power power) {
    const Atlas onFoot(map, Nations(powersOn(map)));
    const std::vector<int> distances = onFoot.distancesTo(power, onFoot.capital(power));
    const auto distanceOf = [&](AreaId area) { return distances[static_cast<int>(area)]; };
    const auto isNearPort = [&](AreaId area) {
        return distanceOf(area) <= 2 * Atlas::oneMove &&
               std::ranges::any_of(onFoot.neighbours(area), [&](AreaId next) { return map[next].sea; });
    };
    return std::ranges::none_of(onFoot.areas(), isNearPort) &&
           std::ranges::count(onFoot.resources(), Atlas::unreachable, distanceOf) == 0;
}

std::vector<MapFault> faultsIn(const Map& map) {
    if (const std::optional<MapFault> fault = faultInForm(map))
        return {*fault};
    std::vector<MapFault> faults;
    const std::optional<Power> homeless = lacksCapital(map);
    if (homeless)
        faults.push_back({.why = Why::NoCapital, .power = *homeless});
    if (std::ranges::none_of(map.areas, &Area::resource))
        faults.push_back({Why::NoResources});
    const int powers = homeless ? 0 : powersOn(map);
    const Atlas atlas(map, Nations(powers, {.ships = true}));
    for (const AreaId area : atlas.areas()) {
        const auto cannotReach = [&](Power power) {
            return atlas.distance(power, area, atlas.capital(power)) == Atlas::unreachable;
        };
        if (homeless ? atlas.neighbours(area).empty() : std::ranges::all_of(firstPowers(powers), cannotReach))
            faults.push_back({Why::CutOff, area});
    }
    return faults;
}

int usualTownsToWin(const Map& map) {
    const int tenths = powersOn(map) > fewestPowers ? 6 : 8;
    return ((static_cast<int>(std::ranges::count(map.areas, true, &Area::resource)) * tenths) + 9) / 10;
}

Atlas::Atlas(Map map, const Nations& nations) : map_(std::move(map)), overseas_(map_.areas.size(), true) {
    Index index;
    for (const Area& area : map_.areas) {
        const AreaId id = areas_.emplace_back(AreaId{count(areas_)});
        index[area.name] = id;
        if (area.capital)
            capitals_[*area.capital] = id;
    }
    for (const auto& [name, id] : index)
        if ((*this)[id].resource)
            resources_.push_back(id);
    for (const Area& area : map_.areas) {
        neighbours_.emplace_back();
        for (const std::string& name : std::set(area.neighbours.begin(), area.neighbours.end()))
            neighbours_.back().push_back(index.at(name));
    }
    for (const AreaId area : landAround(resources_))
        overseas_[static_cast<int>(area)] = false;
    for (const Power power : firstPowers(count(nations))) {
        ships_[power] = nations[indexOf(power)].ships;
        for (const AreaId id : areas_)
            distances_[power].push_back((*this)[id].resource || (*this)[id].capital ? distancesTo(power, id)
                                                                                    : std::vector<int>());
        if (ships_[power])
            findHomeWaters(power);
    }
}

std::vector<AreaId> Atlas::landAround(std::vector<AreaId> areas) const {
    std::set<AreaId> seen(areas.begin(), areas.end());
    for (int next = 0; next < count(areas); ++next)
        for (const AreaId area : neighbours(areas[next]))
            if (!(*this)[area].sea && seen.insert(area).second)
                areas.push_back(area);
    return areas;
}

void Atlas::findHomeWaters(Power power) {
    for (const AreaId land : landAround({capital(power)}))
        for (const AreaId next : neighbours(land))
            if ((*this)[next].sea && !isHomeWater(power, next))
                homeWaters_[power].push_back(next);
    // Powers that share a mainland each keep to the coast that is nearest their own capital.
    if (const auto way = [&](AreaId sea) { return distance(power, sea, capital(power)); };
        !isOverseas(capital(power)) && !homeWaters_[power].empty()) {
        const int nearest = way(std::ranges::min(homeWaters_[power], {}, way));
        std::erase_if(homeWaters_[power], [&](AreaId sea) { return way(sea) > nearest + oneMove; });
    }
    std::ranges::stable_sort(homeWaters_[power], {}, [&](AreaId sea) {
        std::int64_t total = 0;
        for (const AreaId town : resources_)
            total += distance(power, sea, town);
        return total;
    });
}

bool Atlas::isHomeWater(Power power, AreaId area) const {
    return std::ranges::count(homeWaters_[power], area) > 0;
}

std::vector<AreaId> Atlas::voyage(AreaId from, const std::vector<AreaId>& to) const {
    std::map<AreaId, AreaId> cameFrom{{from, from}};
    for (std::deque<AreaId> open{from}; !open.empty(); open.pop_front()) {
        if (std::ranges::count(to, open.front()) > 0) {
            std::vector<AreaId> way;
            for (AreaId sea = open.front(); sea != from; sea = cameFrom[sea])
                way.insert(way.begin(), sea);
            return way;
        }
        for (const AreaId next : neighbours(open.front()))
            if ((*this)[next].sea && cameFrom.emplace(next, open.front()).second)
                open.push_back(next);
    }
    return {};
}

/// Spreads outward from the goal. A step from sea to sea costs less than any other, so the first way found to
/// an area may not be the shortest, and an area is queued again whenever its distance falls. Only a power
/// with ships may cross the sea, and no way leads through another's capital.
std::vector<int> Atlas::distancesTo(Power power, AreaId goal) const {
    std::vector<int> distances(areas_.size(), unreachable);
    distances[static_cast<int>(goal)] = 0;
    for (std::deque<AreaId> open{goal}; !open.empty(); open.pop_front()) {
        const AreaId here = open.front();
        for (const AreaId next : neighbours(here)) {
            const bool sea = (*this)[next].sea;
            const int distance = distances[static_cast<int>(here)] + (sea && (*this)[here].sea ? 1 : oneMove);
            if ((!sea || ships_[power]) && !isClosedTo(power, next) &&
                distance < distances[static_cast<int>(next)]) {
                distances[static_cast<int>(next)] = distance;
                open.push_back(next);
            }
        }
    }
    return distances;
}

std::optional<AreaId> Atlas::foothold() const {
    std::optional<AreaId> nearest;
    const auto way = [this](Power power, AreaId area) { return distance(power, area, capital(power)); };
    for (const AreaId area : resources_)
        if (!(*this)[area].capital && way(Power::Sigma, area) < unreachable &&
            (!nearest || way(Power::Alpha, area) < way(Power::Alpha, *nearest)))
            nearest = area;
    return nearest;
}

} // namespace galloper::campaign
