#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

namespace galloper {

/// One of the table's two long edges. The near one is at the bottom of a saved battlefield.
enum class Edge { Near, Far };
inline constexpr std::array bothEdges{Edge::Near, Edge::Far};
constexpr Edge opposite(Edge edge) {
    return edge == Edge::Near ? Edge::Far : Edge::Near;
}

/// In per cent of the table, from its far left corner.
struct TablePoint {
    int across = 50;
    int down = 50;
    bool operator==(const TablePoint&) const = default;
};

/// A rectangle, in per cent of the table.
struct Patch {
    TablePoint centre;
    int width = 0;
    int depth = 0;
    bool operator==(const Patch&) const = default;
};

enum class TerrainKind { Hill, Wood, Town, Field, Works, Marsh, Lake, River, Road, Bridge, Ford };
inline constexpr std::array allTerrainKinds{TerrainKind::Hill,   TerrainKind::Wood,  TerrainKind::Town,
                                            TerrainKind::Field,  TerrainKind::Works, TerrainKind::Marsh,
                                            TerrainKind::Lake,   TerrainKind::River, TerrainKind::Road,
                                            TerrainKind::Bridge, TerrainKind::Ford};

enum class TerrainShape { Area, Path, Point };
constexpr TerrainShape shapeOf(TerrainKind kind) {
    if (kind == TerrainKind::River || kind == TerrainKind::Road)
        return TerrainShape::Path;
    return kind == TerrainKind::Bridge || kind == TerrainKind::Ford ? TerrainShape::Point
                                                                    : TerrainShape::Area;
}

struct Terrain {
    TerrainKind kind = TerrainKind::Hill;
    std::string name;
    Patch patch; ///< Of an area. A point has only its centre.
    std::vector<TablePoint> path;
    bool operator==(const Terrain&) const = default;
};

inline constexpr int fewestZonesAcross = 3;
inline constexpr int mostZonesAcross = 12;
inline constexpr int slowestPace = 3;
inline constexpr int mostHorseSteps = 2;
inline constexpr int mostTerrain = 200;
inline constexpr int mostPathPoints = 200;

/// The table as it is drawn and saved. What it means for troops is worked out by ZoneMap.
struct Battlefield {
    int columns = 6;
    int rows = 4;
    int pace = 1;                    ///< The moves that foot take to cross a zone.
    int horseSteps = mostHorseSteps; ///< How many zones horse cross in the time that foot cross one.
    std::vector<Terrain> terrain;
    /// Where each edge's side may set up. With none, it is the quarter of the table along that edge.
    std::array<std::vector<Patch>, bothEdges.size()> setUp;
    std::string picture; ///< Beneath the terrain: the name of a built-in drawing, or a hash.
    bool operator==(const Battlefield&) const = default;
};

/// A1, which is {0, 0}, is at the near side's left. Rows run away from him.
struct Zone {
    int column = 0;
    int row = 0;
    auto operator<=>(const Zone&) const = default;
};

/// "C2".
std::string referenceOf(Zone zone);
std::optional<Zone> zoneFromReference(const std::string& reference);
/// In steps to any of the eight neighbours,  whatever lies between.
int stepsBetween(Zone one, Zone other);

bool isOn(const Battlefield& field, Zone zone);
Zone zoneAt(const Battlefield& field, TablePoint point);
/// To the nearest per cent.
TablePoint centreOf(const Battlefield& field, Zone zone);
/// Each whose centre it covers, or failing that the zone of its own centre.
std::vector<Zone> zonesUnder(const Battlefield& field, const Patch& patch);
/// The zone as it is counted from an edge's own left, and away from that edge. Turning twice gives it back.
Zone seenFrom(const Battlefield& field, Edge edge, Zone zone);

} // namespace galloper
