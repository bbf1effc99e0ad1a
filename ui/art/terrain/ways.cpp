#include "ui/art/terrain/landscape.h"

namespace galloper {

namespace {

void strokeEach(QPainter& painter, const Features& ways, const QPen& pen) {
    painter.setPen(pen);
    for (const Feature* way : ways)
        painter.drawPolyline(way->course);
}

/// So that the river runs from left to right, and one of the painter's units is a stroke of the pen.
void turnToTheRiver(QPainter& painter, const Landscape& land, const Feature& crossing) {
    painter.translate(crossing.crossing.at);
    painter.rotate(crossing.crossing.degrees());
    painter.scale(land.nib(), land.nib());
}

} // namespace

void drawWaters(QPainter& painter, const Landscape& land, const Features& rivers, const Features& lakes) {
    const qreal nib = land.nib();
    const qreal width = land.widthOf(TerrainKind::River);
    const auto drawAll = [&](const QColor& colour, qreal beyondTheBank) {
        strokeEach(painter, rivers, roundPen(colour, width + (2 * beyondTheBank)));
        painter.setPen(beyondTheBank > 0 ? roundPen(colour, 2 * beyondTheBank) : QPen(Qt::NoPen));
        painter.setBrush(colour);
        for (const Feature* lake : lakes)
            painter.drawPolygon(lake->outline->contour());
    };
    drawAll(mapInk::bank, nib);
    drawAll(mapInk::water, 0);

    QPen current = roundPen(withAlpha(mapInk::bank, 120), 0.7 * nib);
    current.setDashPattern({22, 16, 9, 24});
    strokeEach(painter, rivers, current);
    // Lines follow the shore, further apart and fainter towards the deep.
    painter.setBrush(Qt::NoBrush);
    for (const Feature* lake : lakes) {
        int strength = 130;
        for (const qreal offshore : {3.5, 8.0, 14.5}) {
            painter.setPen(roundPen(withAlpha(mapInk::bank, strength), 0.6 * nib));
            if (const qreal inwards = offshore * nib / lake->outline->reach(); inwards < 0.8)
                painter.drawPolygon(lake->outline->contour(inwards));
            strength -= 35;
        }
    }
}

void drawRoads(QPainter& painter, const Landscape& land, const Features& roads) {
    const qreal width = land.widthOf(TerrainKind::Road);
    strokeEach(painter, roads, roundPen({0x93, 0x7b, 0x52}, width + (0.8 * land.nib())));
    strokeEach(painter, roads, roundPen(mapInk::roadway, width - (0.9 * land.nib())));
}

void drawBridge(QPainter& painter, const Landscape& land, const Feature& bridge) {
    turnToTheRiver(painter, land, bridge);
    painter.fillRect(QRectF(-7.5, -6, 15, 12), withAlpha(mapInk::waterLettering, 70));
    painter.fillRect(QRectF(-5, -11, 10, 22), mapInk::roadway);
    painter.setPen(roundPen(mapInk::lettering, 1.9));
    for (const qreal side : {-1.0, 1.0})
        painter.drawPolyline(QPolygonF{{9 * side, -14}, {5 * side, -9.5}, {5 * side, 9.5}, {9 * side, 14}});
}

void drawFord(QPainter& painter, const Landscape& land, const Feature& ford) {
    turnToTheRiver(painter, land, ford);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0xe4, 0xe6, 0xd6));
    painter.drawRoundedRect(QRectF(-8, -7.4, 16, 14.8), 3, 3);
    QPen track(mapInk::lettering, 1.2, Qt::SolidLine, Qt::FlatCap);
    track.setDashPattern({2.6, 2});
    painter.setPen(track);
    for (const qreal side : {-1.0, 1.0})
        painter.drawLine(QLineF(6 * side, -15, 6 * side, 15.5));
    painter.setPen(Qt::NoPen);
    painter.setBrush(mapInk::sepia);
    for (const QPointF stone : {QPointF(-1, -7), QPointF(1.2, -2.4), QPointF(-1.2, 2.2), QPointF(1, 6.8)})
        painter.drawEllipse(stone, 1.7, 1.3);
}

} // namespace galloper
