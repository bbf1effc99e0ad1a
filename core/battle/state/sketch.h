#pragma once

#include "core/battlefield/zone_map.h"
#include "core/forces/per_unit.h"
#include "core/shared.h"

#include <set>

namespace galloper {

struct Footing {
    std::optional<Zone> zone;     ///< Unset before it is set down, and in a view while it is under a marker.
    int movesSpent = 0;           ///< On a step that takes several,
    std::optional<Zone> heading;  ///< and where that leads.
    std::optional<Zone> cameFrom; ///< Where its last order took it out of a zone.
    std::optional<UnitId> target; ///< Whom it last attacked, shot at or traded blows with.
    std::optional<int> makingFor; ///< The objective of its last march.
    bool hasMetTarget =
        false; ///< A loss has shown them to be in contact. Until then it may have fallen short.
    bool operator==(const Footing&) const = default;
};

/// The battlefield, and who is where on it. A lost unit keeps the zone where it fell.
struct Sketch {
    Shared<ZoneMap> map;
    SideId nearSide = SideId::Red; ///< Its allies share its edge, and all others have the far one.
    PerUnit<Footing> units;        ///< Those mustered last may have none yet.
    bool operator==(const Sketch&) const = default;
};

std::optional<Zone> zoneOf(const Sketch& sketch, UnitId unit);
Edge edgeOf(const Sketch& sketch, const Forces& forces, SideId side);
/// Left, centre or right, as seen from that edge.
Flank sectionOf(const Battlefield& field, Edge edge, Zone zone);
Gait gaitOf(Troops troops);
/// Its target, while that is in play and shares its zone.
std::optional<UnitId> foeOf(const Sketch& sketch, const Forces& forces, UnitId unit);
/// The same, once a loss has shown that they have met.
std::optional<UnitId> foeMetBy(const Sketch& sketch, const Forces& forces, UnitId unit);
/// Those that enemies share.
std::set<Zone> engagedZones(const Sketch& sketch, const Forces& forces);
bool hasEnemiesIn(const Sketch& sketch, const Forces& forces, Zone zone, SideId of);
/// The team whose units in play have the zone to themselves, if any.
std::optional<SideId> aloneIn(const Sketch& sketch, const Forces& forces, Zone zone);

} // namespace galloper
