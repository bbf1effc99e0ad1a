#include "ui/art/terrain/outlines.h"

#include "core/match.h"

#include <QLineF>
#include <QtMath>

#include <numbers>

namespace galloper {

namespace {

constexpr qreal fullTurn = 2 * std::numbers::pi;
constexpr int pointsInAnOutline = 96;

qreal angleOfOutlinePoint(int point) {
    return fullTurn * point / pointsInAnOutline;
}

QPolygonF withCornersRounded(const QPolygonF& line, qreal most) {
    constexpr int steps = 8;
    QPolygonF rounded{line.front()};
    for (int bend = 1; bend + 1 < count(line); ++bend) {
        const QPointF corner = line[bend];
        const auto towards = [&](QPointF next) {
            return corner +
                   ((next - corner) * std::min(0.5, most / std::max(1.0, distanceBetween(corner, next))));
        };
        const QPointF in = towards(line[bend - 1]);
        const QPointF out = towards(line[bend + 1]);
        for (int step = 0; step <= steps; ++step) {
            const qreal share = 1.0 * step / steps;
            rounded << QLineF(QLineF(in, corner).pointAt(share), QLineF(corner, out).pointAt(share))
                           .pointAt(share);
        }
    }
    return rounded << line.back();
}

} // namespace

qreal Wobble::between(qreal least, qreal most) {
    return least + ((most - least) * static_cast<qreal>(engine_()) / std::minstd_rand::modulus);
}

qreal nibOf(const FieldFrame& frame) {
    constexpr qreal usualMap = 600;
    constexpr qreal usualZone = 122;
    const qreal map = std::sqrt(frame.box().width() * frame.box().height());
    const qreal zone = std::sqrt(frame.zoneSize().width() * frame.zoneSize().height());
    return std::max(0.3, std::pow(map / usualMap, 0.5) * std::pow(zone / usualZone, 0.25));
}

AreaOutline::AreaOutline(const FieldFrame& frame, const Battlefield& field, const Patch& patch, int seed)
    : box_(frame.boxOf(patch)) {
    Wobble wobble(seed);
    const std::array phases{wobble.upTo(fullTurn), wobble.upTo(fullTurn), wobble.upTo(fullTurn),
                            wobble.upTo(fullTurn)};
    const qreal turned = frame.from() == Edge::Far ? std::numbers::pi : 0;
    // Between an ellipse, at 2, and the box itself.
    constexpr qreal squareness = 2.6;
    for (int point = 0; point < pointsInAnOutline; ++point) {
        const qreal angle = angleOfOutlinePoint(point);
        const auto wave = [&](int lobes, qreal phase) {
            return std::sin((lobes * (angle + turned)) + phase);
        };
        const qreal even = std::pow(std::pow(std::abs(std::cos(angle)), squareness) +
                                        std::pow(std::abs(std::sin(angle)), squareness),
                                    -1 / squareness);
        const qreal uneven = (0.03 * wave(2, phases[0])) + (0.05 * wave(3, phases[1])) +
                             (0.03 * wave(5, phases[2])) + (0.012 * wave(8, phases[3]));
        radii_.push_back(even * (0.96 + uneven));
    }

    const QSizeF half = box_.size().expandedTo({1, 1}) / 2;
    const qreal margin = std::min(0.3, 0.14 * std::min(frame.zoneSize().width(), frame.zoneSize().height()) /
                                           std::max(half.width(), half.height()));
    std::vector<QPointF> outside;
    for (Zone zone; zone.row < field.rows; ++zone.row) {
        for (zone.column = 0; zone.column < field.columns; ++zone.column) {
            const QPointF offset = frame.boxOf(zone).center() - box_.center();
            const QPointF centre(offset.x() / half.width(), offset.y() / half.height());
            if (std::max(std::abs(centre.x()), std::abs(centre.y())) <= 1.001)
                bendRound(centre, margin);
            else
                outside.push_back(centre);
        }
    }
    for (const QPointF centre : outside)
        bendRound(centre, -margin / 2);
}

void AreaOutline::bendRound(QPointF centre, qreal margin) {
    const qreal bearing = std::atan2(centre.y(), centre.x());
    const int nearest =
        (qRound(bearing / fullTurn * pointsInAnOutline) + pointsInAnOutline) % pointsInAnOutline;
    const qreal needed = std::hypot(centre.x(), centre.y()) + margin - radii_[nearest];
    if (needed * margin <= 0)
        return;
    // A dent is narrower than a swelling, so that it undoes none.
    const qreal spread = margin > 0 ? 0.36 : 0.2;
    for (int point = 0; point < pointsInAnOutline; ++point) {
        const qreal away = std::remainder(angleOfOutlinePoint(point) - bearing, fullTurn) / spread;
        radii_[point] += needed * std::exp(-away * away);
    }
}

QPolygonF AreaOutline::contour(qreal inwards) const {
    const qreal inset = inwards * reach();
    QPolygonF line;
    for (int point = 0; point <= pointsInAnOutline; ++point) {
        const qreal angle = angleOfOutlinePoint(point);
        line << box_.center() + (radii_[point % pointsInAnOutline] *
                                 QPointF(((box_.width() / 2) - inset) * std::cos(angle),
                                         ((box_.height() / 2) - inset) * std::sin(angle)));
    }
    return line;
}

QPolygonF courseOf(const FieldFrame& frame, const Terrain& piece) {
    QPolygonF line;
    for (const TablePoint point : piece.path)
        line << frame.pixelOf(point);
    if (line.size() < 2)
        return line;
    // Both stray so little from the line that was drawn that a zone's centre keeps to its bank.
    const qreal zone = std::min(frame.zoneSize().width(), frame.zoneSize().height());
    line = withCornersRounded(line, 0.45 * zone);
    if (piece.kind != TerrainKind::River)
        return line;
    constexpr qreal stepsToAZone = 16;
    QPolygonF winding;
    for (const Station& station : stationsAlong(line, zone / stepsToAZone)) {
        const qreal along = count(winding) / stepsToAZone;
        winding << station.at + (station.left() * zone *
                                 ((0.022 * std::sin(5.1 * along)) + (0.01 * std::sin(11.7 * along))));
    }
    return winding.isEmpty() ? line : winding;
}

qreal Station::degrees() const {
    return qRadiansToDegrees(std::atan2(along.y(), along.x()));
}

std::vector<Station> stationsAlong(const QPolygonF& line, qreal step) {
    qreal length = 0;
    for (int end = 1; end < count(line); ++end)
        length += distanceBetween(line[end - 1], line[end]);
    const qreal evenStep = length / std::max(1, qRound(length / std::max(step, 0.5)));
    std::vector<Station> stations;
    qreal next = 0;
    for (int end = 1; end < count(line); ++end) {
        const qreal leg = distanceBetween(line[end - 1], line[end]);
        if (leg < 1e-6)
            continue;
        const QPointF along = (line[end] - line[end - 1]) / leg;
        while (next <= leg + 1e-4) {
            stations.push_back({line[end - 1] + (along * next), along});
            next += evenStep;
        }
        next -= leg;
    }
    return stations;
}

Station nearestOn(const QPolygonF& line, QPointF point) {
    Station nearest{line.front(), {1, 0}};
    qreal least = std::numeric_limits<qreal>::max();
    for (int end = 1; end < count(line); ++end) {
        const QPointF leg = line[end] - line[end - 1];
        const qreal square = QPointF::dotProduct(leg, leg);
        if (square < 1e-9)
            continue;
        const qreal share = std::clamp(QPointF::dotProduct(point - line[end - 1], leg) / square, 0.0, 1.0);
        const QPointF foot = line[end - 1] + (leg * share);
        if (const qreal away = QPointF::dotProduct(foot - point, foot - point); away < least) {
            least = away;
            nearest = {foot, leg / std::sqrt(square)};
        }
    }
    return nearest;
}

qreal distanceBetween(QPointF one, QPointF other) {
    return QLineF(one, other).length();
}

std::vector<QPointF> scatterIn(const QPolygonF& outline, QSizeF spacing, Wobble& wobble) {
    const QRectF box = outline.boundingRect();
    const int rows = qCeil(box.height() / spacing.height() / 2);
    const int columns = qCeil(box.width() / spacing.width() / 2);
    std::vector<QPointF> points;
    for (int row = -rows; row <= rows; ++row) {
        for (int column = -columns; column <= columns; ++column) {
            const QPointF place = QPointF(column + (row % 2 == 0 ? 0 : 0.5), row) + wobble.offset(0.27);
            const QPointF point =
                box.center() + QPointF(place.x() * spacing.width(), place.y() * spacing.height());
            if (outline.containsPoint(point, Qt::OddEvenFill))
                points.push_back(point);
        }
    }
    std::ranges::stable_sort(points, {}, &QPointF::y);
    return points;
}

} // namespace galloper
