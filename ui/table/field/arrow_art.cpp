#include "ui/table/field/arrow_art.h"

namespace galloper {
namespace {

QColor orderColour(int line) {
    // Each carries white figures, and stands out from both the paper and the usual sides' colours.
    constexpr std::array colours{QColor(0xc2, 0x57, 0x00), QColor(0x15, 0x5f, 0xc9),
                                 QColor(0x12, 0x7a, 0x3d), QColor(0x86, 0x36, 0xc2),
                                 QColor(0x00, 0x77, 0x87), QColor(0xc0, 0x1f, 0x78)};
    return colours[line % colours.size()];
}

QPointF unitAlong(const QLineF& line) {
    return (line.p2() - line.p1()) / std::max(1.0, line.length());
}

QPointF acrossOf(QPointF along) {
    return {-along.y(), along.x()};
}

/// Each stroke has a pale edge, so that it can be seen over any ground or counter.
void strokeWithEdge(QPainter& painter, const QPainterPath& path, const QPen& pen) {
    painter.strokePath(path, QPen(theme::card, pen.widthF() + 3, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin));
    painter.strokePath(path, pen);
}

void fillWithEdge(QPainter& painter, const QPolygonF& shape, const QColor& colour) {
    painter.setPen(QPen(theme::card, 3, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(Qt::NoBrush);
    painter.drawPolygon(shape);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawPolygon(shape);
}

/// The part of a path between two distances along it.
QPainterPath partOf(const QPainterPath& path, qreal from, qreal to) {
    constexpr int pieces = 16;
    QPainterPath part(path.pointAtPercent(path.percentAtLength(from)));
    for (int piece = 1; piece <= pieces; ++piece)
        part.lineTo(path.pointAtPercent(path.percentAtLength(from + ((to - from) * piece / pieces))));
    return part;
}

void drawArrow(QPainter& painter, const OrderSigns::Arrow& arrow, qreal scale) {
    const QPainterPath& way = arrow.way;
    const bool isAnAttack = arrow.verb == solo::Verb::Attack;
    // A short one is made smaller, or it would be all head.
    scale *= std::clamp(way.length() / ((isAnAttack ? 44 : 30) * scale), 0.6, 1.0);
    const QPainterPath shaft = partOf(way, 0, std::max(1.0, way.length() - ((isAnAttack ? 18 : 14) * scale)));
    QPen pen(orderColour(arrow.line), (isAnAttack ? 13 : 5.5) * scale, Qt::SolidLine, Qt::FlatCap,
             Qt::RoundJoin);
    if (arrow.verb == solo::Verb::Shoot) {
        pen.setCapStyle(Qt::RoundCap);
        pen.setDashPattern({0.1, 1.6});
    } else if (arrow.verb == solo::Verb::Withdraw) {
        pen.setDashPattern({1.5, 0.8});
    }
    strokeWithEdge(painter, shaft, pen);
    const QLineF head(shaft.currentPosition(), way.currentPosition());
    const QPointF barb = acrossOf(unitAlong(head)) * (isAnAttack ? 15 : 9) * scale;
    const QPointF neck = head.p1() - unitAlong(head);
    fillWithEdge(painter, QPolygonF{{neck + barb, head.p2(), neck - barb}}, pen.color());
}

void drawTargetsNumber(QPainter& painter, const QRectF& box, int line) {
    const QColor colour = orderColour(line);
    fillRounded(painter, box, box.width() / 2, theme::card);
    outlineRounded(painter, box, box.width() / 2, QPen(colour, 2));
    drawLine(
        painter, box.adjusted(-box.width(), 0, box.width(), 0), num(line + 1),
        {theme::sans(qRound(box.height() * (line < 9 ? 0.66 : 0.5)), QFont::Bold), colour, Qt::AlignHCenter});
}

} // namespace

void drawOrderBadge(QPainter& painter, const QRectF& box, int line) {
    painter.setPen(QPen(theme::card, 1.5));
    painter.setBrush(orderColour(line));
    painter.drawEllipse(box);
    const qreal share = line < 9 ? 0.72 : 0.54;
    drawLine(painter, box.adjusted(-box.width(), 0, box.width(), 0), num(line + 1),
             {theme::sans(qRound(box.height() * share), QFont::Bold), Qt::white, Qt::AlignHCenter});
}

void drawOrderArrows(QPainter& painter, const OrderSigns& signs) {
    for (const OrderSigns::Arrow& arrow : signs.arrows)
        drawArrow(painter, arrow, signs.scale);
}

void drawOrderMarks(QPainter& painter, const OrderSigns& signs) {
    using enum OrderSigns::Mark::Kind;
    for (const auto& [kind, box, line] : signs.marks)
        if (kind == Outline)
            outlineRounded(painter, box.adjusted(-1.5, -1.5, 1.5, 1.5), 5, QPen(orderColour(line), 3));
    for (const auto& [kind, box, line] : signs.marks) {
        if (kind == Number) {
            drawOrderBadge(painter, box, line);
        } else if (kind == Target) {
            drawTargetsNumber(painter, box, line);
        } else if (kind != Outline) {
            fillRounded(painter, box, box.width() / 2, theme::card);
            drawArt(painter, kind == Rally ? "flag" : "shield", squareAt(box.center(), box.width() * 0.75),
                    orderColour(line));
        }
    }
}

} // namespace galloper
