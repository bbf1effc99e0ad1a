#pragma once

#include "core/battlefield/zone_map.h"

// How far troops march and strike. Real figures stand anywhere in their zones, so these are kept short.
namespace galloper {

/// From centre to centre, in a straight line.
double zonesApart(Zone one, Zone other);
/// Ranges are measured in that line, so a range of one does not reach across a corner.
bool isInRange(Zone from, Zone on, int range);
/// A charge takes no help from a road, and foot make none across a corner.
bool isWithinACharge(Zone from, Zone on, Gait gait);
enum class MarchEnds { InTheRear, NearTheEnemy, TakingAnObjective };
/// Of the zones that reachOf() gives, those that real figures will get to. A road is counted on only in the
/// rear, and an objective is taken only from as near as a charge.
bool isWithinAMarch(Zone from, Zone to, Gait gait, MarchEnds ends);
/// Whether the straight line between two zones touches any of some others.
bool liesBetween(const ZoneMap& map, Zone from, Zone to, const ZoneSet& zones);
/// Whether troops stand in the way of a charge of two zones, on both sides of its line.
bool isMasked(const ZoneMap& map, Zone from, Zone on, const ZoneSet& occupied);
/// Whether troops stand in the line of fire. From a hill they are shot over.
bool isScreened(const ZoneMap& map, Zone from, Zone on, const ZoneSet& occupied);

} // namespace galloper
