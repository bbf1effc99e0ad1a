#include "ui/art/terrain/landscape.h"

#include "core/battlefield/crossings.h"
#include "core/match.h"

#include <map>

namespace galloper {

namespace {

/// One that is on no river stays where it was put.
Station crossingOf(const FieldFrame& frame, const Battlefield& field, const std::vector<Feature>& features,
                   TablePoint point) {
    const QPointF put = frame.pixelOf(point);
    std::optional<Station> nearest;
    for (int place = 0; place < count(features); ++place) {
        if (!isOnRiver(point, field.terrain[place]))
            continue;
        const Station station = nearestOn(features[place].course, put);
        if (!nearest || distanceBetween(station.at, put) < distanceBetween(nearest->at, put))
            nearest = station;
    }
    return nearest.value_or(Station{put, {1, 0}});
}

} // namespace

QColor withAlpha(QColor colour, int alpha) {
    colour.setAlpha(alpha);
    return colour;
}

QPen roundPen(const QColor& colour, qreal width) {
    return {colour, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

Landscape::Landscape(const FieldFrame& frame, const Battlefield& field) : frame_(frame), nib_(nibOf(frame)) {
    // Counted within its kind, a piece keeps its looks while it is moved and others come and go.
    std::map<TerrainKind, int> soFar;
    for (const Terrain& piece : field.terrain) {
        Feature feature{piece.kind, (static_cast<int>(piece.kind) * mostTerrain) + soFar[piece.kind]++,
                        frame.boxOf(piece.patch)};
        if (shapeOf(piece.kind) == TerrainShape::Area)
            feature.outline.emplace(frame, field, piece.patch, feature.seed);
        if (piece.kind == TerrainKind::Lake)
            lakes_.push_back(feature.outline->contour());
        feature.course = courseOf(frame, piece);
        features_.push_back(feature);
    }
    for (int place = 0; place < count(features_); ++place)
        if (shapeOf(features_[place].kind) == TerrainShape::Point)
            features_[place].crossing =
                crossingOf(frame, field, features_, field.terrain[place].patch.centre);
}

bool Landscape::hasRoomAt(QPointF point, qreal radius) const {
    const auto runsThere = [&](const Feature& way) {
        return !way.course.isEmpty() &&
               distanceBetween(nearestOn(way.course, point).at, point) < radius + (widthOf(way.kind) / 2);
    };
    const auto liesThere = [&](const QPolygonF& lake) { return lake.containsPoint(point, Qt::OddEvenFill); };
    return std::ranges::none_of(features_, runsThere) && std::ranges::none_of(lakes_, liesThere);
}

void Landscape::draw(QPainter& painter, const std::function<bool(int)>& isWanted) const {
    using enum TerrainKind;
    std::map<TerrainKind, Features> wanted;
    for (int place = 0; place < count(features_); ++place)
        if (isWanted(place))
            wanted[features_[place].kind].push_back(&features_[place]);
    const auto drawEach = [&](TerrainKind kind,
                              void (*drawOne)(QPainter&, const Landscape&, const Feature&)) {
        for (const Feature* feature : wanted[kind]) {
            painter.save();
            drawOne(painter, *this, *feature);
            painter.restore();
        }
    };
    drawHills(painter, *this, wanted[Hill]);
    drawEach(Field, drawFields);
    drawEach(Marsh, drawMarsh);
    drawEach(Wood, drawWood);
    drawEach(Town, drawTown);
    drawEach(Works, drawWorks);
    drawRoads(painter, *this, wanted[Road]);
    drawWaters(painter, *this, wanted[River], wanted[Lake]);
    drawEach(Ford, drawFord);
    drawEach(Bridge, drawBridge);
}

} // namespace galloper
