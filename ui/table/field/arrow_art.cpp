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

/// Where a line that starts in a box leaves it.
QPointF leaving(const QRectF& box, const QLineF& line) {
    qreal share = 1;
    if (std::abs(line.dx()) > 0.01)
        share = std::min(share, ((line.dx() > 0 ? box.right() : box.left()) - line.x1()) / line.dx());
    if (std::abs(line.dy()) > 0.01)
        share = std::min(share, ((line.dy() > 0 ? box.bottom() : box.top()) - line.y1()) / line.dy());
    return line.pointAt(std::max(0.0, share));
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

QPainterPath pathOf(QPointF from, QPointF to) {
    QPainterPath path(from);
    path.lineTo(to);
    return path;
}

/// The part of a path between two distances along it.
QPainterPath partOf(const QPainterPath& path, qreal from, qreal to) {
    constexpr int pieces = 16;
    QPainterPath part(path.pointAtPercent(path.percentAtLength(from)));
    for (int piece = 1; piece <= pieces; ++piece)
        part.lineTo(path.pointAtPercent(path.percentAtLength(from + ((to - from) * piece / pieces))));
    return part;
}

void drawArrow(QPainter& painter, const QPainterPath& way, const OrderArrow& arrow, qreal scale) {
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

/// Each unit's row, or else its whole counter.
std::map<UnitId, QRectF> placesOfUnits(const FieldLayout& layout, const BattlefieldPrompt& field) {
    std::map<UnitId, QRectF> places;
    for (const FieldPiece& piece : layout.pieces) {
        if (piece.kind != FieldPiece::Kind::Counter)
            continue;
        const std::vector<UnitId>& units = field.counters[piece.place].units;
        for (int place = 0; place < count(units); ++place)
            places[units[place]] = piece.rows.empty() ? piece.box : piece.rows[place];
    }
    return places;
}

class ArrowPainter {
public:
    ArrowPainter(QPainter& painter, const FieldLayout& layout, const BattlefieldPrompt& field)
        : painter_(painter), layout_(layout), field_(field), scale_(layout.scale()),
          units_(placesOfUnits(layout, field)) {
        for (const FieldPiece& piece : layout.pieces)
            if (piece.kind != FieldPiece::Kind::Objective || piece.isTag)
                filled_[piece.zone] |= piece.box;
    }

    void draw() {
        std::vector<std::pair<QPointF, int>> tails;
        for (const OrderArrow& arrow : field_.arrows) {
            if (arrow.from == arrow.to)
                continue;
            const QPainterPath way = wayOf(arrow);
            // The number shows whose it is, where the unit has left others behind.
            if (!isFromItsCounter(arrow) && way.length() > 40 * scale_)
                tails.emplace_back(way.pointAtPercent(way.percentAtLength(7 * scale_)), arrow.line);
            drawArrow(painter_, way, arrow, scale_);
        }
        for (const auto& [tail, line] : tails)
            drawOrderBadge(painter_, squareAt(tail, 18 * scale_), line);
    }

private:
    static bool isFromItsCounter(const OrderArrow& arrow) {
        return arrow.verb == solo::Verb::Shoot || arrow.isPartWay;
    }

    /// All that stands in the zone, or else its middle.
    QRectF endIn(Zone zone) const {
        const auto filled = filled_.find(zone);
        return filled == filled_.end() ? squareAt(layout_.frame.boxOf(zone).center(), 2) : filled->second;
    }

    /// That of a unit that stands in the zone, or else the middle of all that do.
    QPointF middleOf(std::optional<UnitId> unit, Zone zone) const {
        const auto row = unit ? units_.find(*unit) : units_.end();
        return row != units_.end() && endIn(zone).contains(row->second.center()) ? row->second.center()
                                                                                 : endIn(zone).center();
    }

    /// Arrows between the same two zones lie side by side.
    QPointF laneOf(const OrderArrow& arrow, QPointF along) {
        constexpr std::array lanes{0, 26, -26, 13, -13};
        const std::size_t earlier = drawnBetween_[std::minmax(arrow.from, arrow.to)]++ % lanes.size();
        return acrossOf(along) * lanes[earlier] * scale_;
    }

    QPainterPath wayOf(const OrderArrow& arrow) {
        const std::optional<UnitId> unit = arrow.units.empty() ? std::nullopt : std::optional(arrow.units[0]);
        const bool isShot = arrow.verb == solo::Verb::Shoot;
        QLineF line(middleOf(unit, arrow.from), middleOf(isShot ? arrow.target : unit, arrow.to));
        const QPointF along = unitAlong(line);
        line.translate(laneOf(arrow, along));
        // Arrows that leave an empty zone start apart, so that no number hides another.
        const QRectF from = endIn(arrow.from) | squareAt(line.p1(), 24 * scale_);
        const QRectF to = (endIn(arrow.to) | squareAt(line.p2(), 2)).adjusted(-4, -4, 4, 4);
        if (arrow.by) {
            const QPointF crossing = layout_.frame.pixelOf(*arrow.by);
            QLineF rest(crossing, leaving(to, {line.p2(), crossing}));
            rest.setLength(std::max(24 * scale_, rest.length()));
            QPainterPath way = pathOf(leaving(from, {line.p1(), crossing}), crossing);
            way.lineTo(rest.p2());
            return way;
        }
        QLineF way(leaving(from, line), leaving(to, {line.p2(), line.p1()}));
        const qreal least = 24 * scale_;
        if (QPointF::dotProduct(way.p2() - way.p1(), along) < least)
            return arrow.from.row == arrow.to.row ? hopOf(arrow, line)
                                                  : pathOf(way.p2() - (along * least), way.p2());
        if (arrow.isPartWay && !filled_.contains(arrow.to))
            way.setLength(std::max(36 * scale_, way.length() * 0.6));
        return pathOf(way.p1(), way.p2());
    }

    /// Between full zones that stand side by side, it hops from the top of one to that of the other, or from
    /// foot to foot.
    QPainterPath hopOf(const OrderArrow& arrow, const QLineF& line) const {
        const QRectF from = endIn(arrow.from);
        const QRectF to = endIn(arrow.to);
        const QRectF both = from | to;
        const QRectF table = layout_.frame.box();
        const qreal rise = 26 * scale_;
        const QRectF between(QPointF(line.x1(), both.top()), QPointF(line.x2(), both.bottom()));
        const auto isOpen = [&](qreal top) {
            const QRectF band = QRectF(between.left(), top, between.width(), rise * 0.7).normalized();
            return table.contains(band) && std::ranges::none_of(filled_, [&](const auto& troops) {
                       return troops.second.intersects(band);
                   });
        };
        const bool isOpenAbove = isOpen(both.top() - (rise * 0.7) - 1);
        const bool isBelow = isOpen(both.bottom() + 1) && (!isOpenAbove || line.y2() > to.center().y());
        const qreal inwards = std::copysign(std::min(from.width(), to.width()) * 0.15, line.dx());
        const QPointF start(line.x1() + inwards, isBelow ? from.bottom() + 2 : from.top() - 2);
        const QPointF end(line.x2() - inwards, isBelow ? to.bottom() + 3 : to.top() - 3);
        const qreal level = isBelow ? both.bottom() + rise : both.top() - rise;
        QPainterPath hop(start);
        hop.cubicTo({start.x() + inwards, level}, {end.x() - inwards, level}, end);
        return hop;
    }

    QPainter& painter_;
    const FieldLayout& layout_;
    const BattlefieldPrompt& field_;
    qreal scale_;
    std::map<UnitId, QRectF> units_;
    std::map<Zone, QRectF> filled_;
    std::map<std::pair<Zone, Zone>, std::size_t> drawnBetween_;
};

/// A mark lies across the end of a row, where it covers no name. So there is room for only one.
class RowEnds {
public:
    explicit RowEnds(const FieldLayout& layout) : table_(layout.frame.box()), size_(17 * layout.scale()) {}

    std::optional<QRectF> take(const QRectF& row, Qt::Edge end) {
        if (!marked_.insert({row.x(), row.y(), end}).second)
            return std::nullopt;
        const qreal size = std::clamp(row.height() + 1, 13.0, std::max(13.0, size_));
        const qreal across = end == Qt::LeftEdge ? row.left() - (size * 0.25) : row.right() + (size * 0.3);
        return squareAt(
            {std::clamp(across, table_.left() + (size / 2), table_.right() - (size / 2)), row.center().y()},
            size);
    }

private:
    QRectF table_;
    qreal size_;
    std::set<std::tuple<qreal, qreal, Qt::Edge>> marked_;
};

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

void drawOrderArrows(QPainter& painter, const FieldLayout& layout, const BattlefieldPrompt& field) {
    if (!field.arrows.empty())
        ArrowPainter(painter, layout, field).draw();
}

void drawOrderMarks(QPainter& painter, const FieldLayout& layout, const BattlefieldPrompt& field) {
    if (field.arrows.empty())
        return;
    const std::map<UnitId, QRectF> rows = placesOfUnits(layout, field);
    RowEnds ends(layout);
    for (const OrderArrow& arrow : field.arrows) {
        if (const auto row = arrow.target ? rows.find(*arrow.target) : rows.end(); row != rows.end()) {
            outlineRounded(painter, row->second.adjusted(-1, -1, 1, 1), 4,
                           QPen(orderColour(arrow.line), 2.5));
            if (const std::optional<QRectF> box = ends.take(row->second, Qt::RightEdge))
                drawTargetsNumber(painter, *box, arrow.line);
        }
        for (const UnitId unit : arrow.units) {
            const auto row = rows.find(unit);
            const std::optional<QRectF> box =
                row == rows.end() ? std::nullopt : ends.take(row->second, Qt::LeftEdge);
            if (!box)
                continue;
            drawOrderBadge(painter, *box, arrow.line);
            const bool stays = arrow.verb == solo::Verb::Hold || arrow.verb == solo::Verb::Rally;
            if (const auto mark = stays ? ends.take(row->second, Qt::RightEdge) : std::nullopt) {
                fillRounded(painter, *mark, mark->width() / 2, theme::card);
                drawArt(painter, arrow.verb == solo::Verb::Rally ? "flag" : "shield",
                        squareAt(mark->center(), mark->width() * 0.75), orderColour(arrow.line));
            }
        }
    }
}

} // namespace galloper
