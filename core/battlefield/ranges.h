#pragma once

#include "core/battlefield/zone_map.h"

// How far troops march and strike. Real figures stand anywhere in their zones, so these are kept short.
namespace galloper {

/// From centre to centre, in a straight line.
double zonesApart(Zone one, Zone other);
/// Ranges are measured in that line, so a range of one does not reach across a corner.
bool isInRange(Zone from, Zone on, int range);
bool isAcrossACorner(Zone from, Zone to);
/// A charge is made on the next zone, and only horse make one across a corner.
bool isWithinACharge(Zone from, Zone on, Gait gait);
enum class MarchEnds { InTheRear, NearTheEnemy, TakingAnObjective };
/// Of the zones that reachOf() gives, those that real figures will get to. A road is counted on only in the
/// rear, and an objective is taken only from straight ahead or from as near as a charge.
bool isWithinAMarch(Zone from, Zone to, Gait gait, MarchEnds ends);
/// Whether the straight line between two zones touches any of some others.
bool liesBetween(const ZoneMap& map, Zone from, Zone to, const ZoneSet& zones);
/// Whether a charge across a corner would pass an enemy, or squeeze between two bodies of friends.
bool isMasked(const ZoneMap& map, Zone from, Zone on, const ZoneSet& occupied, const ZoneSet& enemies);
/// Whether troops stand in the line of fire. From a hill, or at one, they are shot over, but there is dead
/// ground behind a wood or town.
bool isScreened(const ZoneMap& map, Zone from, Zone on, const ZoneSet& occupied);

} // namespace galloper
