#pragma once

#include "ui/art/field_frame.h"

#include <QPolygonF>

#include <random>

// The shapes of terrain, in pixels, before any ink is put on them.
namespace galloper {

/// The unevenness of a drawing made by hand. The same seed gives the same drawing everywhere.
class Wobble {
public:
    explicit Wobble(int seed) : engine_((7919U * seed) + 104729U) { engine_.discard(3); }
    qreal between(qreal least, qreal most);
    qreal upTo(qreal most) { return between(-most, most); }
    QPointF offset(qreal most) { return QPointF{upTo(most), upTo(most)}; }
    bool oneIn(int chances) { return between(0, chances) < 1; }

private:
    std::minstd_rand engine_;
};

/// The width of a pen's stroke. It grows more slowly than the map, so a small one stays legible.
qreal nibOf(const FieldFrame& frame);

/// The rounded, uneven edge of an area. It takes in the centre of each zone that its box covers, and no
/// other.
class AreaOutline {
public:
    AreaOutline(const FieldFrame& frame, const Battlefield& field, const Patch& patch, int seed);
    /// Clockwise. At 0 it is the edge itself, and towards 1 it shrinks to the area's spine.
    QPolygonF contour(qreal inwards = 0) const;
    /// From the edge to the spine.
    qreal reach() const { return std::min(box_.width(), box_.height()) / 2; }

private:
    /// Swells to take a point in by a margin, or with one below 0, shrinks to leave it out.
    void bendRound(QPointF centre, qreal margin);

    QRectF box_;
    std::vector<qreal> radii_; ///< At even angles, with 1 for the box's own half width and half depth.
};

/// The line of a river or road, with its corners rounded. A river also winds a little.
QPolygonF courseOf(const FieldFrame& frame, const Terrain& piece);

struct Station {
    QPointF at;
    QPointF along; ///< Of length 1.
    QPointF left() const { return {along.y(), -along.x()}; }
    /// Clockwise from pointing right, as a painter is turned.
    qreal degrees() const;
};
/// At even steps along a line, from its start to its end.
std::vector<Station> stationsAlong(const QPolygonF& line, qreal step);
/// The line must have a point.
Station nearestOn(const QPolygonF& line, QPointF point);
qreal distanceBetween(QPointF one, QPointF other);

/// Points that fill an outline evenly but not in ranks, from the top down.
std::vector<QPointF> scatterIn(const QPolygonF& outline, QSizeF spacing, Wobble& wobble);

} // namespace galloper
