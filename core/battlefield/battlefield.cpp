#include "core/battlefield/battlefield.h"

#include <algorithm>
#include <charconv>
#include <cmath>

namespace galloper {

std::string referenceOf(Zone zone) {
    return static_cast<char>('A' + zone.column) + std::to_string(zone.row + 1);
}

std::optional<Zone> zoneFromReference(const std::string& reference) {
    if (reference.size() < 2)
        return std::nullopt;
    int number = 0;
    const char* end = reference.data() + reference.size();
    const bool isNumber = std::from_chars(reference.data() + 1, end, number).ptr == end;
    const int column = reference.front() - 'A';
    if (!isNumber || column < 0 || column >= mostZonesAcross || number < 1 || number > mostZonesAcross)
        return std::nullopt;
    return Zone{column, number - 1};
}

int stepsBetween(Zone one, Zone other) {
    return std::max(std::abs(one.column - other.column), std::abs(one.row - other.row));
}

bool isOn(const Battlefield& field, Zone zone) {
    return zone.column >= 0 && zone.column < field.columns && zone.row >= 0 && zone.row < field.rows;
}

Zone zoneAt(const Battlefield& field, TablePoint point) {
    const int rowsFromTheTop = std::clamp(point.down * field.rows / 100, 0, field.rows - 1);
    return {std::clamp(point.across * field.columns / 100, 0, field.columns - 1),
            field.rows - 1 - rowsFromTheTop};
}

TablePoint centreOf(const Battlefield& field, Zone zone) {
    return {static_cast<int>(std::lround(100 * (zone.column + 0.5) / field.columns)),
            static_cast<int>(std::lround(100 - (100 * (zone.row + 0.5) / field.rows)))};
}

std::vector<Zone> zonesUnder(const Battlefield& field, const Patch& patch) {
    std::vector<Zone> zones;
    for (int row = 0; row < field.rows; ++row) {
        for (int column = 0; column < field.columns; ++column) {
            const double across = 100 * (column + 0.5) / field.columns;
            const double down = 100 - (100 * (row + 0.5) / field.rows);
            if (2 * std::abs(across - patch.centre.across) <= patch.width &&
                2 * std::abs(down - patch.centre.down) <= patch.depth)
                zones.push_back({column, row});
        }
    }
    if (zones.empty())
        zones.push_back(zoneAt(field, patch.centre));
    return zones;
}

Zone seenFrom(const Battlefield& field, Edge edge, Zone zone) {
    return edge == Edge::Near ? zone : Zone{field.columns - 1 - zone.column, field.rows - 1 - zone.row};
}

} // namespace galloper
