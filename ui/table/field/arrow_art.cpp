#include "ui/table/field/arrow_art.h"

#include <QPainterPath>

namespace galloper {
namespace {

QColor orderColour(int line) {
    // Each carries white figures, and stands out from both the paper and the usual sides' colours.
    constexpr std::array colours{QColor(0xc2, 0x57, 0x00), QColor(0x15, 0x5f, 0xc9),
                                 QColor(0x12, 0x7a, 0x3d), QColor(0x86, 0x36, 0xc2),
                                 QColor(0x00, 0x77, 0x87), QColor(0xc0, 0x1f, 0x78)};
    return colours[line % colours.size()];
}

/// Where a line from the middle of a box towards a point leaves it.
QPointF leaving(const QRectF& box, QPointF towards) {
    const QPointF way = towards - box.center();
    const qreal reach = std::max(std::abs(way.x()) / std::max(1.0, box.width() / 2),
                                 std::abs(way.y()) / std::max(1.0, box.height() / 2));
    return box.center() + (way / std::max(1.0, reach));
}

QPointF unitAlong(const QLineF& line) {
    return (line.p2() - line.p1()) / std::max(1.0, line.length());
}

QPointF acrossOf(QPointF along) {
    return {-along.y(), along.x()};
}

/// Each stroke has a pale edge, so that it can be seen over any ground or counter.
void strokeWithEdge(QPainter& painter, const QPainterPath& path, const QPen& pen) {
    painter.strokePath(path, QPen(theme::card, pen.widthF() + 3, Qt::SolidLine, Qt::RoundCap));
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

QPainterPath pathOf(QPointF from, QPointF to) {
    QPainterPath path(from);
    path.lineTo(to);
    return path;
}

struct ArrowShape {
    qreal tail; ///< These three are half widths.
    qreal neck;
    qreal barb;
    qreal head;
};

void drawSolidArrow(QPainter& painter, const QLineF& way, const ArrowShape& shape, qreal scale,
                    const QColor& colour) {
    const QPointF across = acrossOf(unitAlong(way)) * scale;
    const QPointF neck = way.p2() - (unitAlong(way) * shape.head * scale);
    fillWithEdge(painter,
                 QPolygonF{{way.p1() + (across * shape.tail), neck + (across * shape.neck),
                            neck + (across * shape.barb), way.p2(), neck - (across * shape.barb),
                            neck - (across * shape.neck), way.p1() - (across * shape.tail)}},
                 colour);
}

void drawWithdrawal(QPainter& painter, const QLineF& way, qreal scale, const QColor& colour) {
    const QPointF neck = way.p2() - (unitAlong(way) * 12 * scale);
    const QPointF barb = acrossOf(unitAlong(way)) * 8 * scale;
    QPen dashed(colour, 4 * scale, Qt::CustomDashLine, Qt::FlatCap);
    dashed.setDashPattern({1.6, 1});
    strokeWithEdge(painter, pathOf(way.p1(), neck), dashed);
    QPainterPath head = pathOf(neck + barb, way.p2());
    head.lineTo(neck - barb);
    strokeWithEdge(painter, head, QPen(colour, 3.5 * scale, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
}

void drawShot(QPainter& painter, const QLineF& way, qreal scale, const QColor& colour) {
    const qreal ring = 6 * scale;
    QPen dotted(colour, 4 * scale, Qt::CustomDashLine, Qt::RoundCap);
    dotted.setDashPattern({0.1, 1.8});
    strokeWithEdge(painter, pathOf(way.p1(), way.p2() - (unitAlong(way) * ring)), dotted);
    QPainterPath sights;
    sights.addEllipse(way.p2(), ring, ring);
    for (const QPointF hair : {QPointF(ring * 1.6, 0), QPointF(0, ring * 1.6)})
        sights.addPath(pathOf(way.p2() - hair, way.p2() + hair));
    strokeWithEdge(painter, sights, QPen(colour, 2 * scale));
}

class ArrowPainter {
public:
    ArrowPainter(QPainter& painter, const FieldLayout& layout, const BattlefieldPrompt& field)
        : painter_(painter), layout_(layout), field_(field), scale_(layout.scale()) {
        for (const FieldPiece& piece : layout.pieces) {
            if (piece.kind == FieldPiece::Kind::Objective)
                continue;
            filled_[piece.zone] |= piece.box;
            if (piece.kind == FieldPiece::Kind::Counter)
                findUnits(piece);
        }
    }

    void draw() {
        for (const OrderArrow& arrow : field_.arrows)
            if (arrow.target && units_.contains(*arrow.target))
                outlineRounded(painter_, units_[*arrow.target].adjusted(-2, -2, 2, 2), 5,
                               QPen(orderColour(arrow.line), 2.5));
        std::vector<std::pair<QPointF, int>> tails;
        for (const OrderArrow& arrow : field_.arrows) {
            if (arrow.from == arrow.to)
                continue;
            QLineF way = wayOf(arrow);
            // Over a counter, the number would hide a name. Its units carry it anyway.
            if (arrow.units.empty() || !filled_.contains(arrow.from))
                tails.emplace_back(way.p1(), arrow.line);
            if (arrow.by)
                way = drawUpToCrossing(arrow, way);
            drawArrow(arrow, way);
        }
        for (const auto& [tail, line] : tails)
            drawOrderBadge(painter_, squareAt(tail, 19 * scale_), line);
        for (const OrderArrow& arrow : field_.arrows)
            for (const UnitId unit : arrow.units)
                if (units_.contains(unit))
                    markUnit(units_[unit], arrow);
    }

private:
    void findUnits(const FieldPiece& piece) {
        const std::vector<UnitId>& units = field_.counters[piece.place].units;
        for (int place = 0; place < count(units); ++place)
            units_[units[place]] = piece.rows.empty() ? piece.box : piece.rows[place];
    }

    /// All that stands in the zone, or else its middle. An arrow stops there, and leaves the names clear.
    QRectF endIn(Zone zone) const {
        const auto filled = filled_.find(zone);
        return filled == filled_.end() ? squareAt(layout_.frame.boxOf(zone).center(), 2) : filled->second;
    }

    /// Arrows between the same two zones lie side by side. Up and down the table, the first pass by the ends
    /// of the counters.
    QPointF laneOf(const OrderArrow& arrow, QPointF along) {
        constexpr std::array upright{-0.38, 0.34, -0.2, 0.16, 0.0};
        constexpr std::array slanting{0, 20, -20, 40, -40};
        const std::size_t earlier = drawnBetween_[std::minmax(arrow.from, arrow.to)]++ % upright.size();
        if (arrow.from.column == arrow.to.column && filled_.contains(arrow.from) &&
            filled_.contains(arrow.to))
            return {upright[earlier] * std::min(endIn(arrow.from).width(), endIn(arrow.to).width()), 0};
        return acrossOf(along) * slanting[earlier] * scale_;
    }

    QLineF wayOf(const OrderArrow& arrow) {
        // Arrows that leave an empty zone start apart, so that no number hides another.
        const QRectF from = endIn(arrow.from) | squareAt(endIn(arrow.from).center(), 34 * scale_);
        const QRectF to = endIn(arrow.to);
        const QPointF along = unitAlong({from.center(), to.center()});
        QLineF way(leaving(from, to.center()), leaving(to, from.center()));
        // Between two full zones there is no room, so it lies over their edges.
        if (const qreal lacking = ((arrow.verb == solo::Verb::Shoot ? 18 : 30) * scale_) -
                                  QPointF::dotProduct(way.p2() - way.p1(), along);
            lacking > 0)
            way = {way.p1() - (along * lacking * 0.6), way.p2() + (along * lacking * 0.4)};
        if (arrow.isPartWay)
            way.setLength(std::max(36 * scale_, way.length() * 0.6));
        return way.translated(laneOf(arrow, along));
    }

    /// Returns the rest of the way.
    QLineF drawUpToCrossing(const OrderArrow& arrow, const QLineF& way) {
        const QPointF crossing = layout_.frame.pixelOf(*arrow.by);
        const qreal wide = arrow.verb == solo::Verb::Attack ? 14 : 5;
        strokeWithEdge(painter_, pathOf(way.p1(), crossing),
                       QPen(orderColour(arrow.line), wide * scale_, Qt::SolidLine, Qt::RoundCap));
        QLineF rest(crossing, endIn(arrow.to).center());
        rest.setLength(std::max(24 * scale_, QLineF(crossing, leaving(endIn(arrow.to), crossing)).length()));
        return rest;
    }

    void drawArrow(const OrderArrow& arrow, const QLineF& way) {
        const QColor colour = orderColour(arrow.line);
        if (arrow.verb == solo::Verb::Shoot)
            drawShot(painter_, way, scale_, colour);
        else if (arrow.verb == solo::Verb::Withdraw)
            drawWithdrawal(painter_, way, scale_, colour);
        else if (arrow.verb == solo::Verb::Attack)
            drawSolidArrow(painter_, way, {9, 6, 15, 19}, scale_, colour);
        else
            drawSolidArrow(painter_, way, {2.5, 2.5, 8.5, 14}, scale_, colour);
    }

    /// A number takes the place of a unit's symbol, and so covers no name. A counter that has many shows the
    /// next few at its other end.
    void markUnit(const QRectF& line, const OrderArrow& arrow) {
        const qreal size = std::clamp(line.height() + 1, 13.0, 18 * std::max(1.0, scale_));
        std::set<int>& numbers = numbered_[{line.x(), line.y()}];
        const qreal taken = size * count(numbers);
        const qreal across =
            numbers.empty() ? line.left() + (size * 0.35) : line.right() - taken + (size * 0.8);
        if (taken < line.width() / 2 && numbers.insert(arrow.line).second)
            drawOrderBadge(painter_, squareAt({across, line.center().y()}, size), arrow.line);
        if (arrow.verb != solo::Verb::Hold && arrow.verb != solo::Verb::Rally)
            return;
        const QRectF box = squareAt({line.left() - (size * 0.55), line.center().y()}, size);
        fillRounded(painter_, box, size / 2, theme::card);
        drawArt(painter_, arrow.verb == solo::Verb::Rally ? "flag" : "shield",
                squareAt(box.center(), size * 0.78), orderColour(arrow.line));
    }

    QPainter& painter_;
    const FieldLayout& layout_;
    const BattlefieldPrompt& field_;
    qreal scale_;
    std::map<UnitId, QRectF> units_; ///< Each one's row, or else its whole counter.
    std::map<Zone, QRectF> filled_;
    std::map<std::pair<Zone, Zone>, std::size_t> drawnBetween_;
    std::map<std::pair<qreal, qreal>, std::set<int>> numbered_;
};

} // namespace

void drawOrderBadge(QPainter& painter, const QRectF& box, int line) {
    painter.setPen(QPen(theme::card, 1.5));
    painter.setBrush(orderColour(line));
    painter.drawEllipse(box);
    const qreal share = line < 9 ? 0.72 : 0.54;
    drawLine(painter, box.adjusted(-box.width(), 0, box.width(), 0), num(line + 1),
             {theme::sans(qRound(box.height() * share), QFont::Bold), Qt::white, Qt::AlignHCenter});
}

void drawOrderArrows(QPainter& painter, const FieldLayout& layout, const BattlefieldPrompt& field) {
    if (!field.arrows.empty())
        ArrowPainter(painter, layout, field).draw();
}

} // namespace galloper
