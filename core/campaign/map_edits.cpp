#include "core/campaign/map_edits.h"

#include "core/match.h"

#include <algorithm>

namespace galloper::campaign {

namespace {

std::string unusedName(const Map& map, const std::string& wanted) {
    std::string name = wanted;
    for (int number = 2; std::ranges::count(map.areas, name, &Area::name) > 0; ++number)
        name = wanted + ' ' + std::to_string(number);
    return name;
}

void dropPower(Map& map, Power gone) {
    for (Area& area : map.areas) {
        for (std::optional<Power>* power : {&area.capital, &area.home}) {
            if (*power == gone)
                power->reset();
            else if (*power > gone)
                *power = allPowers[indexOf(**power) - 1];
        }
    }
}

} // namespace

AreaId addArea(Map& map, Area area) {
    area.name = unusedName(map, area.name);
    map.areas.push_back(std::move(area));
    return AreaId{count(map.areas) - 1};
}

void renameArea(Map& map, AreaId area, const std::string& name) {
    const std::string old = map[area].name;
    if (name.empty() || name == old)
        return;
    map[area].name.clear();
    const std::string fresh = unusedName(map, name);
    map[area].name = fresh;
    for (Area& other : map.areas)
        std::ranges::replace(other.neighbours, old, fresh);
}

void removeArea(Map& map, AreaId area) {
    const Area gone = map[area];
    if (gone.capital)
        dropPower(map, *gone.capital);
    map.areas.erase(map.areas.begin() + static_cast<int>(area));
    for (Area& other : map.areas)
        std::erase(other.neighbours, gone.name);
    const auto deadEnd = std::ranges::find_if(map.areas, [&](const Area& other) {
        return other.sea && other.outline.empty() && other.neighbours.size() < 2 &&
               std::ranges::count(gone.neighbours, other.name) > 0;
    });
    if (deadEnd != map.areas.end())
        removeArea(map, AreaId{static_cast<int>(deadEnd - map.areas.begin())});
}

bool areNeighbours(const Map& map, AreaId one, AreaId other) {
    return std::ranges::count(map[one].neighbours, map[other].name) > 0;
}

void toggleRoad(Map& map, AreaId one, AreaId other) {
    if (one == other)
        return;
    for (const auto& [from, to] : {std::pair(one, other), std::pair(other, one)})
        if (std::erase(map[from].neighbours, map[to].name) == 0)
            map[from].neighbours.push_back(map[to].name);
}

void addSeaLane(Map& map, AreaId one, AreaId other, const std::string& name) {
    if (one == other || map[one].sea || map[other].sea)
        return toggleRoad(map, one, other);
    const AreaId sea = addArea(
        map, {.name = name,
              .sea = true,
              .at = {(map[one].at[0] + map[other].at[0]) / 2, (map[one].at[1] + map[other].at[1]) / 2}});
    toggleRoad(map, one, sea);
    toggleRoad(map, sea, other);
}

bool toggleCapital(Map& map, AreaId area) {
    if (const std::optional<Power> power = map[area].capital) {
        dropPower(map, *power);
        return true;
    }
    if (map[area].sea || powersOn(map) == mostPowers)
        return false;
    map[area].capital = allPowers[powersOn(map)];
    return true;
}

} // namespace galloper::campaign
