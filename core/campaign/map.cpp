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

std::optional<MapFault> faultInWhole(const Map& map) {
    for (const Power power : powers)
        if (std::ranges::count(map.areas, power, &Area::capital) == 0)
            return MapFault{.why = Why::NoCapital, .power = power};
    if (std::ranges::none_of(map.areas, &Area::resource))
        return MapFault{Why::NoResources};
    const Atlas atlas(map);
    for (const AreaId area : atlas.areas())
        if (std::ranges::all_of(powers, [&](Power power) {
                return atlas.distance(power, area, atlas.capital(power)) == Atlas::unreachable;
            }))
            return MapFault{Why::CutOff, area};
    return std::nullopt;
}

} // namespace

std::optional<MapFault> faultIn(const Map& map) {
    if (count(map.areas) > mostAreas)
        return MapFault{Why::TooManyAreas};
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
    return faultInWhole(map);
}

int usualTownsToWin(const Map& map) {
    return ((static_cast<int>(std::ranges::count(map.areas, true, &Area::resource)) * 8) + 9) / 10;
}

Atlas::Atlas(Map map) : map_(std::move(map)) {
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
    for (const Power power : powers)
        for (const AreaId id : areas_)
            distances_[power].push_back((*this)[id].resource || (*this)[id].capital ? distancesTo(power, id)
                                                                                    : std::vector<int>());
    findHomeWaters();
}

void Atlas::findHomeWaters() {
    std::set<AreaId> seen{capital(Power::Alpha)};
    for (std::deque<AreaId> open{capital(Power::Alpha)}; !open.empty(); open.pop_front()) {
        for (const AreaId next : neighbours(open.front())) {
            if (!seen.insert(next).second)
                continue;
            if ((*this)[next].sea)
                homeWaters_.push_back(next);
            else
                open.push_back(next);
        }
    }
    std::ranges::stable_sort(homeWaters_, {}, [this](AreaId sea) {
        std::int64_t total = 0;
        for (const AreaId town : resources_)
            total += distance(Power::Alpha, sea, town);
        return total;
    });
}

bool Atlas::isHomeWater(AreaId area) const {
    return std::ranges::count(homeWaters_, area) > 0;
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
/// an area may not be the shortest, and an area is queued again whenever its distance falls. Only Alpha may
/// cross the sea, and no way leads through the enemy's capital.
std::vector<int> Atlas::distancesTo(Power power, AreaId goal) const {
    std::vector<int> distances(areas_.size(), unreachable);
    distances[static_cast<int>(goal)] = 0;
    for (std::deque<AreaId> open{goal}; !open.empty(); open.pop_front()) {
        const AreaId here = open.front();
        for (const AreaId next : neighbours(here)) {
            const bool sea = (*this)[next].sea;
            const int distance = distances[static_cast<int>(here)] + (sea && (*this)[here].sea ? 1 : oneMove);
            if ((!sea || power == Power::Alpha) && next != capital(enemyOf(power)) &&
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
