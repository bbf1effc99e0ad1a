#include "core/battlefield/ranges.h"

#include <cmath>

namespace galloper {

double zonesApart(Zone one, Zone other) {
    const int across = one.column - other.column;
    const int along = one.row - other.row;
    return std::sqrt((across * across) + (along * along));
}

bool isInRange(Zone from, Zone on, int range) {
    return zonesApart(from, on) <= range + 0.3;
}

bool isAcrossACorner(Zone from, Zone to) {
    return std::abs(from.column - to.column) == 1 && std::abs(from.row - to.row) == 1;
}

bool isWithinACharge(Zone from, Zone on, Gait gait) {
    return stepsBetween(from, on) <= 1 && (gait == Gait::Horse || !isAcrossACorner(from, on));
}

bool liesBetween(const ZoneMap& map, Zone from, Zone to, const ZoneSet& zones) {
    const int steps = stepsBetween(from, to);
    for (int step = 1; step < steps; ++step) {
        const double column = from.column + (1.0 * (to.column - from.column) * step / steps);
        const double row = from.row + (1.0 * (to.row - from.row) * step / steps);
        for (const Zone between :
             {Zone{static_cast<int>(std::floor(column)), static_cast<int>(std::floor(row))},
              Zone{static_cast<int>(std::ceil(column)), static_cast<int>(std::ceil(row))}})
            if (zones[map.placeOf(between)])
                return true;
    }
    return false;
}

bool isMasked(const ZoneMap& map, Zone from, Zone on, const ZoneSet& occupied, const ZoneSet& enemies) {
    const int one = map.placeOf({from.column, on.row});
    const int other = map.placeOf({on.column, from.row});
    return isAcrossACorner(from, on) &&
           (enemies[one] || enemies[other] || (occupied[one] && occupied[other]));
}

bool isScreened(const ZoneMap& map, Zone from, Zone on, const ZoneSet& occupied) {
    if (!map.has(from, TerrainKind::Hill)) {
        // A target on a hill shows above troops who are not on one.
        ZoneSet screens = occupied;
        for (const Zone zone : map.zones())
            if (screens[map.placeOf(zone)] && map.has(on, TerrainKind::Hill) &&
                !map.has(zone, TerrainKind::Hill))
                screens.reset(map.placeOf(zone));
        return liesBetween(map, from, on, screens);
    }
    ZoneSet closeBy;
    for (const ZoneStep& step : map.stepsFrom(on, Gait::Aircraft))
        closeBy.set(map.placeOf(step.to), map.isClose(step.to));
    return liesBetween(map, from, on, closeBy);
}

bool isWithinAMarch(Zone from, Zone to, Gait gait, MarchEnds ends) {
    const bool cutsTwoCorners = std::abs(to.column - from.column) > 1 && std::abs(to.row - from.row) > 1;
    if (gait == Gait::Aircraft || gait == Gait::Ships)
        return true;
    if (ends == MarchEnds::TakingAnObjective)
        return isInRange(from, to, gait == Gait::Horse ? 2 : 1);
    return !cutsTwoCorners &&
           (ends == MarchEnds::InTheRear || stepsBetween(from, to) <= (gait == Gait::Horse ? 2 : 1));
}

} // namespace galloper
