#include "ui/table/field/order_signs.h"

namespace galloper {
namespace {

QPainterPath straightWay(QPointF from, QPointF to) {
    QPainterPath path(from);
    path.lineTo(to);
    return path;
}

/// Where an arrow starts or ends.
struct ArrowEnd {
    QPointF middle; ///< Of its units, or else of the zone.
    QRectF own;     ///< Empty, unless its units stand there.
    QRectF troops;  ///< All who stand there.
};

class SignPlacer {
public:
    SignPlacer(const FieldLayout& layout, const BattlefieldPrompt& field)
        : layout_(layout), field_(field), signs_{.scale = layout.scale()} {
        for (const FieldPiece& piece : layout.pieces)
            if (piece.kind != FieldPiece::Kind::Objective)
                troops_[piece.zone] |= piece.box;
    }

    OrderSigns signs() && {
        std::set<std::pair<int, Zone>> reached;
        for (const OrderArrow& arrow : field_.arrows) {
            if (arrow.from == arrow.to) {
                markUnits(arrow, layout_.frame.boxOf(arrow.to).center().x() + 1);
                continue;
            }
            const QPainterPath way = wayOf(arrow);
            markUnits(arrow,
                      way.pointAtPercent(arrow.verb == solo::Verb::Shoot || arrow.isPartWay ? 0 : 1).x() + 1);
            signs_.arrows.push_back({way, arrow.verb, arrow.line});
            // The number shows whose it is, where the unit has left the place.
            const bool hasLeft = arrow.verb != solo::Verb::Shoot && !arrow.isPartWay;
            if (hasLeft && !reached.contains({arrow.line, arrow.from}) && way.length() > scaled(48))
                signs_.marks.push_back(
                    {Kind::Number, squareAt(way.pointAtPercent(0), scaled(18)), arrow.line});
            reached.emplace(arrow.line, arrow.to);
        }
        return std::move(signs_);
    }

private:
    using Kind = OrderSigns::Mark::Kind;

    qreal scaled(qreal pixels) const { return pixels * signs_.scale; }

    /// A corner has room for only one. The one farther from an arrow's end or the swords is taken first.
    void markCorner(Kind kind, const UnitPlace& place, int line, qreal awayFrom) {
        const QRectF& box = place.box;
        const bool isAbove = layout_.pieces[place.piece].facesDown != (kind == Kind::Target);
        const qreal size = std::clamp(box.height() * 0.58, 13.0, std::max(13.0, scaled(19)));
        const qreal out = std::copysign(std::max(size * 0.85, (box.width() / 2) - (size * 0.4)),
                                        box.center().x() - awayFrom);
        const qreal down = isAbove ? box.top() - (size * 0.15) : box.bottom() + (size * 0.15);
        const QRectF table = layout_.frame.box().adjusted(size / 2, size / 2, -size / 2, -size / 2);
        for (const qreal across : {box.center().x() + out, box.center().x() - out}) {
            const QRectF mark = squareAt({std::clamp(across, table.left(), table.right()),
                                          std::clamp(down, table.top(), table.bottom())},
                                         size);
            const auto isInTheWay = [&](const OrderSigns::Mark& other) {
                return other.kind != Kind::Outline && other.box.intersects(mark.adjusted(3, 3, -3, -3));
            };
            if (std::ranges::none_of(signs_.marks, isInTheWay)) {
                signs_.marks.push_back({kind, mark, line});
                return;
            }
        }
    }

    void markUnits(const OrderArrow& arrow, qreal awayFrom) {
        // An order of several moves has an arrow for each, and a crowd shares one counter.
        const auto placeOf = [&](UnitId unit) -> const UnitPlace* {
            const auto found = layout_.units.find(unit);
            if (found == layout_.units.end())
                return nullptr;
            const QPointF at = found->second.box.center();
            return marked_.emplace(arrow.line, at.x(), at.y()).second ? &found->second : nullptr;
        };
        if (const UnitPlace* target = arrow.target ? placeOf(*arrow.target) : nullptr) {
            signs_.marks.push_back({Kind::Outline, target->box, arrow.line});
            markCorner(Kind::Target, *target, arrow.line, layout_.frame.boxOf(arrow.to).center().x() - 1);
        }
        for (const UnitId unit : arrow.units) {
            const UnitPlace* place = placeOf(unit);
            if (!place)
                continue;
            markCorner(Kind::Number, *place, arrow.line, awayFrom);
            if (arrow.verb == solo::Verb::Hold || arrow.verb == solo::Verb::Rally)
                markCorner(arrow.verb == solo::Verb::Hold ? Kind::Hold : Kind::Rally, *place, arrow.line,
                           awayFrom);
        }
    }

    ArrowEnd endIn(Zone zone, std::span<const UnitId> units) const {
        ArrowEnd end{layout_.frame.boxOf(zone).center()};
        if (const auto there = troops_.find(zone); there != troops_.end())
            end.troops = there->second;
        for (const UnitId unit : units)
            if (const auto found = layout_.units.find(unit);
                found != layout_.units.end() && layout_.pieces[found->second.piece].zone == zone)
                end.own |= found->second.box;
        if (!end.own.isEmpty())
            end.middle = end.own.center();
        return end;
    }

    /// An arrow keeps clear of troops that it has nothing to do with.
    qreal gapAt(const ArrowEnd& end) const { return end.own.isEmpty() ? scaled(15) : 2; }

    QPointF aboveOrBelow(const ArrowEnd& end, bool isAbove) const {
        if (end.troops.isEmpty())
            return end.middle;
        return {end.middle.x(), isAbove ? end.troops.top() - gapAt(end) : end.troops.bottom() + gapAt(end)};
    }

    /// Nothing, where others stand between its units and that flank.
    std::optional<QPointF> onFlank(const ArrowEnd& end, bool isLeft) const {
        if (end.troops.isEmpty())
            return end.middle;
        const QRectF& box = end.own.isEmpty() ? end.troops : end.own;
        const QPointF point(isLeft ? box.left() - gapAt(end) : box.right() + gapAt(end), end.middle.y());
        const QPointF beyond = point + QPointF(isLeft ? -4 : 4, 0);
        return layout_.pieceAt(beyond) ? std::nullopt : std::optional(point);
    }

    QPainterPath wayOf(const OrderArrow& arrow) {
        const bool isShot = arrow.verb == solo::Verb::Shoot;
        const std::vector<UnitId> target = arrow.target ? std::vector{*arrow.target} : std::vector<UnitId>();
        ArrowEnd from = endIn(arrow.from, arrow.units);
        ArrowEnd to = endIn(arrow.to, isShot ? target : arrow.units);
        const bool isLevel = arrow.from.row == arrow.to.row;
        // Arrows that leave or enter a zone together lie side by side.
        constexpr std::array lanes{0, 24, -24, 46, -46};
        if (from.own.isEmpty()) {
            const qreal lane = scaled(lanes[left_[arrow.from]++ % lanes.size()]);
            if (isLevel)
                from.middle += QPointF(std::copysign(scaled(8), to.middle.x() - from.middle.x()), lane / 2);
            else if (arrow.from.column == arrow.to.column && !to.own.isEmpty())
                from.middle.setX(to.middle.x());
            else
                from.middle.rx() += lane;
        }
        QPainterPath way = isLevel ? alongTheRow(from, to) : acrossRows(from, to, arrow);
        if (!arrow.isPartWay || !to.troops.isEmpty() || way.elementCount() > 2)
            return way;
        return straightWay(way.pointAtPercent(0), way.pointAtPercent(0.62));
    }

    QPainterPath acrossRows(const ArrowEnd& from, const ArrowEnd& to, const OrderArrow& arrow) const {
        const bool goesUp = to.middle.y() < from.middle.y();
        const QPointF end = aboveOrBelow(to, !goesUp);
        QPointF start = aboveOrBelow(from, goesUp);
        const qreal onwards = goesUp ? -1 : 1;
        // A short one starts from among the troops that it has left, or it would be all head.
        if (std::abs(end.x() - start.x()) < scaled(44) && (end.y() - start.y()) * onwards < scaled(44))
            start.setY(end.y() - (onwards * scaled(44)));
        if (arrow.by) {
            QPainterPath way = straightWay(start, layout_.frame.pixelOf(*arrow.by));
            way.lineTo(end);
            return way;
        }
        if (arrow.verb == solo::Verb::Shoot || to.own.isEmpty())
            return straightWay(start, end);
        // It wheels, to come in square behind the unit.
        QPainterPath way(start);
        way.quadTo({(0.8 * end.x()) + (0.2 * start.x()), start.y() + (0.25 * (end.y() - start.y()))}, end);
        return way;
    }

    /// Where there is no room between the troops, it hops over their heads.
    QPainterPath alongTheRow(const ArrowEnd& from, const ArrowEnd& to) const {
        const bool goesLeft = to.middle.x() < from.middle.x();
        const std::optional<QPointF> out = onFlank(from, goesLeft);
        const std::optional<QPointF> in = onFlank(to, !goesLeft);
        if (out && in && std::abs(in->x() - out->x()) >= scaled(40))
            return straightWay(*out, *in);
        const auto isBehind = [](const ArrowEnd& end) {
            return end.own.isEmpty() ||
                   end.own.top() - end.troops.top() <= end.troops.bottom() - end.own.bottom();
        };
        const qreal rise = scaled(36);
        const bool isAbove =
            isBehind(to) && (from.troops | to.troops).top() - (rise / 2) > layout_.frame.box().top();
        const QPointF start = aboveOrBelow(from, isAbove);
        const QPointF end = aboveOrBelow(to, isAbove);
        const qreal level = isAbove ? std::min(start.y() - (rise / 3), end.y() - rise)
                                    : std::max(start.y() + (rise / 3), end.y() + rise);
        const qreal inwards = (end.x() - start.x()) * 0.15;
        QPainterPath hop(start);
        hop.cubicTo({start.x() + (2 * inwards), level}, {end.x() - inwards, level}, end);
        return hop;
    }

    const FieldLayout& layout_;
    const BattlefieldPrompt& field_;
    OrderSigns signs_;
    std::map<Zone, QRectF> troops_;
    std::map<Zone, std::size_t> left_;               ///< How many arrows have started there.
    std::set<std::tuple<int, qreal, qreal>> marked_; ///< By line and place.
};

} // namespace

OrderSigns signsOfOrders(const FieldLayout& layout, const BattlefieldPrompt& field) {
    return SignPlacer(layout, field).signs();
}

} // namespace galloper
