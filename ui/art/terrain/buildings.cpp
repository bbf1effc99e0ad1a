#include "core/match.h"
#include "ui/art/drawing.h"
#include "ui/art/terrain/landscape.h"

#include <QtMath>

namespace galloper {

namespace {

constexpr QColor tiles{0xc9, 0x9f, 0x86};
constexpr QColor slates{0xa3, 0x9e, 0x98};
constexpr QColor masonry{0x63, 0x48, 0x38};

/// From above, with its ridge along its length.
void drawRoof(QPainter& painter, const QRectF& roof, const QColor& colour, qreal nib) {
    painter.fillRect(roof.translated(1.2 * nib, 1.2 * nib), withAlpha(masonry, 60));
    painter.fillRect(roof, colour);
    QRectF inShade = roof;
    if (roof.width() >= roof.height())
        inShade.setTop(roof.center().y());
    else
        inShade.setLeft(roof.center().x());
    painter.fillRect(inShade, colour.darker(119));
    painter.setPen(QPen(masonry, 0.7 * nib, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(roof);
}

void drawChurch(QPainter& painter, QPointF at, qreal plot, qreal nib) {
    drawRoof(painter, centredAt(at + QPointF(0.12 * plot, 0), QSizeF(0.32, 0.8) * plot), slates, nib);
    drawRoof(painter, centredAt(at, QSizeF(0.98, 0.38) * plot), slates, nib);
    drawRoof(painter, squareAt(at - QPointF(0.36 * plot, 0), 0.44 * plot), slates.darker(120), nib);
}

/// Plots lie two by two between the streets, which cross at the origin.
qreal middleOfPlot(int place, qreal plot, qreal street) {
    const int fromTheCross = place < 0 ? -place - 1 : place;
    const int streets = fromTheCross / 2;
    return std::copysign(((fromTheCross + 0.5) * plot) + ((streets + 0.5) * street), place + 0.5);
}

/// Clockwise, with a bastion at each corner.
QPolygonF traceOfAFort(const QRectF& box, qreal bastion) {
    const std::array corners{box.topLeft(), box.topRight(), box.bottomRight(), box.bottomLeft()};
    QPolygonF trace;
    QPointF onward(1, 0);
    for (const QPointF corner : corners) {
        const QPointF back(-onward.y(), onward.x());
        const auto at = [&](qreal along, qreal behind) {
            return corner + (bastion * ((onward * along) + (back * behind)));
        };
        trace << at(0.55, 1.2) << at(0.2, 1.15) << corner << at(1.15, 0.2) << at(1.2, 0.55);
        onward = back;
    }
    return trace << trace.front();
}

/// A line with redans, which point to its left.
QPolygonF traceOfALine(QLineF line, qreal redan) {
    const int redans = std::max(1, qRound(line.length() / (4 * redan)));
    const QPointF along = (line.p2() - line.p1()) / std::max(1.0, line.length());
    const QPointF front = Station{{}, along}.left();
    line.translate(-front * redan / 2);
    QPolygonF trace{line.p1()};
    for (int place = 0; place < redans; ++place) {
        const QPointF gorge = line.pointAt((place + 0.5) / redans);
        trace << gorge - (along * redan * 0.9) << gorge + (front * redan) << gorge + (along * redan * 0.9);
    }
    return trace << line.p2();
}

/// Along the box, and facing the middle of the table.
QLineF frontOf(const QRectF& box, QPointF middle) {
    const QPointF half =
        box.width() >= box.height() ? QPointF(box.width() / 2, 0) : QPointF(0, box.height() / 2);
    const bool facesIt = QPointF::dotProduct(Station{{}, half}.left(), middle - box.center()) >= 0;
    return facesIt ? QLineF(box.center() - half, box.center() + half)
                   : QLineF(box.center() + half, box.center() - half);
}

} // namespace

void drawTown(QPainter& painter, const Landscape& land, const Feature& town) {
    const qreal nib = land.nib();
    const QPolygonF bounds = town.outline->contour();
    painter.setPen(QPen(withAlpha(mapInk::sepia, 110), 0.8 * nib, Qt::DotLine, Qt::RoundCap));
    painter.setBrush(withAlpha({0xe4, 0xd6, 0xba}, 215));
    painter.drawPolygon(bounds);

    constexpr qreal mostHouses = 220;
    const qreal usual = std::clamp(town.outline->reach() / 3.2, 7 * nib, 14 * nib);
    const qreal plot = std::max(usual, std::sqrt(town.box.width() * town.box.height() / mostHouses));
    const qreal street = 0.42 * plot;
    Wobble wobble(town.seed);
    // It lines up with a road that runs through it.
    Station cross{town.box.center(), QLineF::fromPolar(1, wobble.upTo(16)).p2()};
    for (const Feature& road : land.features())
        if (road.kind == TerrainKind::Road && !road.course.isEmpty())
            if (const Station nearest = nearestOn(road.course, town.box.center());
                distanceBetween(nearest.at, town.box.center()) < 0.7 * town.outline->reach())
                cross = nearest;
    const QTransform toMap =
        QTransform::fromTranslate(cross.at.x(), cross.at.y()).rotate(std::remainder(cross.degrees(), 90));
    const QPolygonF built = town.outline->contour(std::min(0.5, 0.3 * plot / town.outline->reach()));
    painter.setTransform(toMap, true);

    const int plots = qCeil(std::max(town.box.width(), town.box.height()) / plot);
    int houses = 0;
    for (int row = -plots; row < plots; ++row) {
        for (int column = -plots; column < plots; ++column) {
            const QPointF at(middleOfPlot(column, plot, street), middleOfPlot(row, plot, street));
            if (!built.containsPoint(toMap.map(at), Qt::OddEvenFill) ||
                !land.hasRoomAt(toMap.map(at), 0.42 * plot))
                continue;
            ++houses;
            QSizeF size = plot * QSizeF{wobble.between(0.76, 0.98), wobble.between(0.5, 0.66)};
            if (wobble.oneIn(2))
                size.transpose();
            if (row == -1 && column == 0) {
                drawChurch(painter, at, plot, nib);
            } else if (wobble.oneIn(8)) {
                painter.setPen(roundPen(mapInk::boughs, 0.6 * nib));
                painter.setBrush(mapInk::leaves);
                painter.drawEllipse(at, 0.27 * plot, 0.27 * plot);
            } else {
                const QColor colour = tiles.lighter(qRound(wobble.between(95, 110)));
                drawRoof(painter, centredAt(at + wobble.offset(0.05 * plot), size), colour, nib);
            }
        }
    }
    if (houses == 0)
        drawRoof(painter, centredAt(toMap.inverted().map(town.box.center()), QSizeF(1.2, 0.7) * plot), tiles,
                 nib);
}

void drawWorks(QPainter& painter, const Landscape& land, const Feature& works) {
    constexpr QColor earth{0x7d, 0x62, 0x40};
    const qreal nib = land.nib();
    const qreal narrow = 2 * works.outline->reach();
    const qreal slope = std::min(7 * nib, narrow / 6);
    const QSizeF zone = land.frame().zoneSize();
    const bool isALine = std::max(works.box.width(), works.box.height()) > 1.9 * narrow &&
                         narrow < 1.05 * std::min(zone.width(), zone.height());
    const QPolygonF trace = isALine ? traceOfALine(frontOf(works.box, land.frame().box().center()),
                                                   std::min(20 * nib, narrow / 2))
                                    : traceOfAFort(works.box.adjusted(slope, slope, -slope, -slope),
                                                   std::min(26 * nib, narrow / 4.6));
    painter.setPen(Qt::NoPen);
    painter.setBrush(withAlpha({0xdf, 0xcd, 0xa6}, isALine ? 120 : 235));
    if (isALine)
        painter.drawPolygon(works.outline->contour());
    else
        painter.drawPolygon(trace);
    painter.setBrush(withAlpha(earth, 200));
    for (const Station& station : stationsAlong(trace, 3.2 * nib)) {
        const QPointF head = station.along * 0.9 * nib;
        const std::array stroke{station.at - head, station.at + head,
                                station.at + (station.left() * 1.2 * slope)};
        painter.drawConvexPolygon(stroke.data(), count(stroke));
    }
    painter.setPen(QPen(earth, 3.4 * nib, Qt::SolidLine, Qt::RoundCap, Qt::MiterJoin));
    painter.drawPolyline(trace);
    painter.setPen(QPen(mapInk::agedPaper, 1.5 * nib, Qt::SolidLine, Qt::RoundCap, Qt::MiterJoin));
    painter.drawPolyline(trace);
}

} // namespace galloper
