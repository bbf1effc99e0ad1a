#include "core/files/schema.h"

namespace galloper {

namespace {

constexpr Range onTheTable{0, 100};

/// Each point is a pair, such as [0, 50].
void pathField(Fields& io, std::vector<TablePoint>& path) {
    std::vector<std::vector<int>> pairs;
    pairs.reserve(path.size());
    for (const TablePoint point : path)
        pairs.push_back({point.across, point.down});
    io.need("path", pairs, onTheTable);
    if (!io.reading() || pairs.empty())
        return;
    if (count(pairs) < 2 || count(pairs) > mostPathPoints)
        io.fail("path", Fields::tr("it needs from 2 to %1 points").arg(mostPathPoints));
    for (const std::vector<int>& pair : pairs) {
        if (pair.size() != 2)
            io.fail("path " + QString::number(path.size() + 1),
                    Fields::tr("a point is two numbers, across and down"));
        path.push_back({pair[0], pair[1]});
    }
}

} // namespace

Names<Edge> namesOf(Edge) {
    using enum Edge;
    static constexpr Named<Edge> names[]{{Near, "near"}, {Far, "far"}};
    return names;
}

Names<TerrainKind> namesOf(TerrainKind) {
    using enum TerrainKind;
    static constexpr Named<TerrainKind> names[]{{Hill, "hill"},     {Wood, "wood"},   {Town, "town"},
                                                {Field, "field"},   {Works, "works"}, {Marsh, "marsh"},
                                                {Lake, "lake"},     {River, "river"}, {Road, "road"},
                                                {Bridge, "bridge"}, {Ford, "ford"}};
    return names;
}

Names<TroopsMoved::How> namesOf(TroopsMoved::How) {
    using enum TroopsMoved::How;
    static constexpr Named<TroopsMoved::How> names[]{
        {SetDown, "set-down"}, {Reported, "reported"}, {TakenBack, "taken-back"}};
    return names;
}

void zoneField(Fields& io, const char* key, std::optional<Zone>& zone) {
    std::string reference = zone ? referenceOf(*zone) : std::string();
    io.maybe(key, reference);
    zone = zoneFromReference(reference);
    if (!zone && !reference.empty())
        io.fail(QLatin1String(key), Fields::tr("this is not a zone, such as \"C2\""));
}

void zoneField(Fields& io, const char* key, Zone& zone) {
    std::optional<Zone> given = zone;
    zoneField(io, key, given);
    if (!given)
        io.fail(QLatin1String(key), Fields::tr("this is not a zone, such as \"C2\""));
    zone = *given;
}

void fields(Fields& io, TablePoint& point) {
    io.need("across", point.across, onTheTable);
    io.need("down", point.down, onTheTable);
}

void fields(Fields& io, Patch& patch) {
    fields(io, patch.centre);
    io.need("width", patch.width, {1, 100});
    io.need("depth", patch.depth, {1, 100});
}

void fields(Fields& io, Terrain& piece) {
    io.need("kind", piece.kind);
    io.maybe("name", piece.name);
    switch (shapeOf(piece.kind)) {
    case TerrainShape::Area:
        fields(io, piece.patch);
        break;
    case TerrainShape::Path:
        pathField(io, piece.path);
        break;
    case TerrainShape::Point:
        fields(io, piece.patch.centre);
        break;
    }
}

void fields(Fields& io, Battlefield& field) {
    const Battlefield usual;
    constexpr Range zones{fewestZonesAcross, mostZonesAcross};
    io.maybe("columns", field.columns, usual.columns, zones);
    io.maybe("rows", field.rows, usual.rows, zones);
    io.maybe("pace", field.pace, usual.pace, {1, slowestPace});
    io.maybe("horse_steps", field.horseSteps, usual.horseSteps, {1, mostHorseSteps});
    io.maybe("terrain", field.terrain);
    io.maybe("near_set_up", field.setUp[static_cast<int>(Edge::Near)]);
    io.maybe("far_set_up", field.setUp[static_cast<int>(Edge::Far)]);
    io.maybe("picture", field.picture);
    if (count(field.terrain) > mostTerrain)
        io.fail("terrain", Fields::tr("there can be at most %1").arg(mostTerrain));
}

void fields(Fields& io, BattlefieldSet& event) {
    io.maybe("battlefield", event.field);
    io.need("near_side", event.nearSide);
}

void fields(Fields& io, TroopsMoved& event) {
    io.need("units", event.units);
    zoneField(io, "to", event.to);
    io.maybe("how", event.how, TroopsMoved::How::Reported);
}

void fields(Fields& io, MarkerMoved& event) {
    io.need("side", event.side);
    io.need("marker", event.marker);
    zoneField(io, "from", event.from);
    zoneField(io, "to", event.to);
}

} // namespace galloper
