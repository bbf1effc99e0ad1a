#pragma once

#include "core/campaign/map.h"

namespace galloper::campaign {

// What the map editor does. Each keeps names unique, and neighbours listing each other.

/// A name that another area has gets a number after it.
AreaId addArea(Map& map, Area area);
void renameArea(Map& map, AreaId area, const std::string& name);
/// A sea that is then left with one shore goes too.
void removeArea(Map& map, AreaId area);

bool areNeighbours(const Map& map, AreaId one, AreaId other);
/// Joins two areas, or parts them if they were joined.
void toggleRoad(Map& map, AreaId one, AreaId other);
/// Puts a sea half way between two towns. Where one end is already a sea, it is only joined to the other.
void addSeaLane(Map& map, AreaId one, AreaId other, const std::string& name);
/// Makes a town the capital of the next power. If it was one, the powers after its own move up. Returns false
/// if it is a sea, or all six have one.
bool toggleCapital(Map& map, AreaId area);

} // namespace galloper::campaign
