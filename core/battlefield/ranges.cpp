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

bool isWithinACharge(Zone from, Zone on, Gait gait) {
    return isInRange(from, on, gait == Gait::Horse ? 2 : 1);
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

bool isMasked(const ZoneMap& map, Zone from, Zone on, const ZoneSet& occupied) {
    const auto isFull = [&](int rounding) {
        return occupied[map.placeOf(
            {(from.column + on.column + rounding) / 2, (from.row + on.row + rounding) / 2})];
    };
    return stepsBetween(from, on) == 2 && isFull(0) && isFull(1);
}

bool isScreened(const ZoneMap& map, Zone from, Zone on, const ZoneSet& occupied) {
    return !map.has(from, TerrainKind::Hill) && liesBetween(map, from, on, occupied);
}

bool isWithinAMarch(Zone from, Zone to, Gait gait, MarchEnds ends) {
    const bool cutsTwoCorners = std::abs(to.column - from.column) > 1 && std::abs(to.row - from.row) > 1;
    if (gait == Gait::Aircraft || gait == Gait::Ships)
        return true;
    if (ends == MarchEnds::TakingAnObjective)
        return isWithinACharge(from, to, gait);
    return !cutsTwoCorners &&
           (ends == MarchEnds::InTheRear || stepsBetween(from, to) <= (gait == Gait::Horse ? 2 : 1));
}

} // namespace galloper
