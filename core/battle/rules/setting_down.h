#pragma once

#include "core/battle/events/events.h"

namespace galloper {

// Where troops stand on the battlefield until somebody moves them.

/// Of the table's width, from a side's own left.
double shareAcross(solo::Position position);
/// The zone itself, or the nearest where such troops can stand.
Zone nearestGround(const ZoneMap& map, Zone wanted, Gait gait);

/// Where a late unit comes on. Nothing, while a die has yet to say.
std::optional<Zone> entryOf(const Sketch& sketch, const Forces& forces, const solo::Mission* mission,
                            UnitId unit);

/// Places for the players' units that have none: each command along its own edge, or where it comes on.
/// In a battle that release 0.2 saved, also for the opponent's wings and markers, by position and contact.
Events placesForTroops(const Battle& battle);

} // namespace galloper
