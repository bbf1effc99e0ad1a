#include "ui/table/field/captions.h"

#include "ui/art/terrain/landscape.h"
#include "ui/words/short_names.h"

namespace galloper {
namespace {

constexpr qreal captionLine = 1.15; ///< Times the size of its letters.

constexpr qreal captionGap = 3; ///< Or two names would read as one.

QFont captionFont(int pixels) {
    return theme::sans(pixels, QFont::DemiBold);
}

QColor inkOf(const UnitCaption& caption, const Forces& forces) {
    return lookOf(forces, sideOf(forces, caption.unit)).ink.darker(120);
}

/// Broken at the space or hyphen that leaves the longer part shortest.
QStringList inTwoLines(const QString& name) {
    QStringList best{name};
    qsizetype longest = name.size();
    for (qsizetype place = 1; place < name.size(); ++place) {
        const qsizetype longer = std::max(place, name.size() - place);
        if ((name[place - 1] == u' ' || name[place - 1] == u'-') && longer < longest) {
            longest = longer;
            best = QStringList{name.left(place).trimmed(), name.mid(place)};
        }
    }
    return best;
}

/// A place for a name. The less trouble, the more plainly it belongs to its block.
struct CaptionSpot {
    QRectF box;
    QLineF leader;
    qreal trouble = 0;
};

QRectF coveredBy(const QLineF& leader) {
    return QRectF(leader.p1(), leader.p2()).normalized().adjusted(-1, -1, 1, 1);
}

/// In tiers behind the unit or before it, or on its flanks.
std::vector<CaptionSpot> spotsBeside(const QRectF& block, const FieldPiece& piece, QSizeF size, qreal tier) {
    constexpr qreal gap = 4;
    const qreal middle = block.center().x();
    const qreal overhang = std::max(0.0, (size.width() - block.width()) / 2);
    const qreal toItsEnd = std::max(0.0, (size.width() / 2) - 5);
    const qreal pastAnArrow = (size.width() / 2) + 11;
    const std::array shifts{std::pair(0.0, 0.0), std::pair(overhang, 0.6), std::pair(toItsEnd, 1.0),
                            std::pair(pastAnArrow, 2.6)};
    // A name lies beyond the command's own, if nothing else is between.
    const QRectF base = block.adjusted(0, -1, 0, 1).intersects(piece.heading) ? block | piece.heading : block;
    std::vector<CaptionSpot> spots;
    for (const qreal down : {-1.0, 1.0}) {
        const qreal edge = down < 0 ? base.top() - 1.5 : base.bottom() + 1.5;
        const bool isInFront = piece.facesDown == (down > 0);
        for (int tiers = 0; tiers < 3; ++tiers) {
            const qreal near = edge + (down * (gap - 1 + (tiers * tier)));
            for (const auto& [shift, trouble] : shifts) {
                for (const qreal aside : {-shift, shift}) {
                    const QRectF box = centredAt({middle + aside, near + (down * size.height() / 2)}, size);
                    spots.push_back({box,
                                     {{middle, edge}, {std::clamp(middle, box.left(), box.right()), near}},
                                     (1.8 * tiers) + trouble + (isInFront ? 0.7 : 0)});
                }
            }
        }
    }
    for (const qreal right : {-1.0, 1.0}) {
        const QPointF edge = block.center() + QPointF(right * ((block.width() / 2) + 1.5), 0);
        const QPointF near = edge + QPointF(right * gap, 0);
        spots.push_back({centredAt(near + QPointF(right * size.width() / 2, 0), size), {edge, near}, 1.6});
    }
    return spots;
}

class CaptionPlacer {
public:
    CaptionPlacer(const FieldLayout& layout, const OrderSigns& signs, const std::vector<QRectF>& lettering)
        : layout_(layout), pixels_(qRound(12.4 * std::max(0.9, layout.scale()))) {
        for (const FieldPiece& piece : layout.pieces)
            things_.push_back({piece.box, never, !piece.isTag});
        for (const auto& [zone, front] : layout.fronts)
            things_.push_back({front, never});
        for (const OrderSigns::Mark& mark : signs.marks)
            things_.push_back({mark.box.adjusted(1, 1, -1, -1), never, false});
        for (const QRectF& box : lettering)
            things_.push_back({box, 3, false});
        for (const OrderSigns::Arrow& arrow : signs.arrows) {
            const qreal wide = (arrow.verb == solo::Verb::Attack ? 20 : 12) * signs.scale;
            const int steps = static_cast<int>(arrow.way.length() / wide) + 1;
            for (int step = 0; step <= steps; ++step)
                things_.push_back({squareAt(arrow.way.pointAtPercent(1.0 * step / steps), wide), 3.5, false});
        }
    }

    /// The first is served first. All have a short name before any has its whole one.
    std::vector<UnitCaption> place(const std::vector<UnitId>& units, const QStringList& names,
                                   const std::set<UnitId>& inOrders) && {
        const QStringList shortNames = shortNamesOf(names);
        for (const UnitId unit : units)
            captions_.push_back({unit});
        std::vector<qreal> troubles(units.size(), never);
        const auto tryOut = [&](int place, const QStringList& lines, int usual, qreal allowance) {
            const bool standsOut = inOrders.contains(units[place]);
            const int pixels = standsOut ? usual * 11 / 10 : usual;
            const std::optional<CaptionSpot> spot = bestSpot(place, sizeOf(lines, pixels));
            if (!spot || spot->trouble > troubles[place] + allowance)
                return false;
            captions_[place] = {units[place], lines, spot->box, spot->leader, pixels, standsOut};
            troubles[place] = spot->trouble;
            return true;
        };
        for (int place = 0; place < count(units); ++place) {
            tryOut(place, {shortNames[place]}, pixels_, 0);
            if (troubles[place] > 3) {
                tryOut(place, {shortNames[place]}, pixels_ - 1, -1.5);
                tryOut(place, inTwoLines(shortNames[place]), pixels_ - 1, -1.5);
            }
        }
        constexpr qsizetype longestLine = 15;
        for (int place = 0; place < count(units); ++place) {
            const QString& name = names[place];
            if (name == shortNames[place] || name.size() > 3 * longestLine)
                continue;
            if ((name.size() > longestLine || !tryOut(place, {name}, pixels_, 0.7)) &&
                !tryOut(place, inTwoLines(name), pixels_, 1.2))
                tryOut(place, inTwoLines(name), pixels_ - 1, 2);
        }
        std::erase_if(captions_, [](const UnitCaption& caption) { return caption.lines.empty(); });
        return std::move(captions_);
    }

private:
    static constexpr qreal never = 100;

    /// Something on the map, and the trouble of covering it.
    struct Thing {
        QRectF box;
        qreal trouble = 0;
        bool stopsLeaders = true;
    };

    QSizeF sizeOf(const QStringList& lines, int pixels) {
        const QFontMetricsF& metrics =
            metrics_.try_emplace(pixels, theme::legible(captionFont(pixels))).first->second;
        qreal wide = 0;
        for (const QString& line : lines)
            wide = std::max(wide, metrics.horizontalAdvance(line));
        return {wide + 7, static_cast<qreal>(lines.size()) * pixels * captionLine};
    }

    /// The way out from behind a block that has no name yet is kept open if it can be.
    std::vector<Thing> thingsNear(int place, const QRectF& reach) const {
        std::vector<Thing> things = things_;
        // Right beside other troops, it would be taken for theirs.
        const FieldPiece& own = layout_.pieces[layout_.units.at(captions_[place].unit).piece];
        for (const FieldPiece& piece : layout_.pieces)
            if (piece.kind == FieldPiece::Kind::Counter &&
                (piece.facesDown != own.facesDown || piece.zone != own.zone))
                things.push_back({piece.box.adjusted(-8, -8, 8, 8), 1.5, false});
        for (int other = 0; other < count(captions_); ++other) {
            const UnitCaption& caption = captions_[other];
            if (other == place)
                continue;
            if (!caption.lines.empty()) {
                things.push_back({caption.box.adjusted(-2, -captionGap, 2, captionGap), never});
                things.push_back({coveredBy(caption.leader), never, false});
            } else if (other > place) {
                const auto& [block, piece] = layout_.units.at(caption.unit);
                const FieldPiece& counter = layout_.pieces[piece];
                const qreal tall = 2.4 * pixels_;
                things.push_back(
                    {{block.center().x() - 2,
                      counter.facesDown ? counter.box.top() - tall : counter.box.bottom(), 4, tall},
                     1.3,
                     false});
            }
        }
        std::erase_if(things, [&](const Thing& thing) { return !thing.box.intersects(reach); });
        return things;
    }

    std::optional<CaptionSpot> bestSpot(int place, QSizeF size) const {
        const auto& [block, piece] = layout_.units.at(captions_[place].unit);
        const std::vector<CaptionSpot> spots =
            spotsBeside(block, layout_.pieces[piece], size, (pixels_ * captionLine) + captionGap + 0.5);
        QRectF reach = block;
        for (const CaptionSpot& spot : spots)
            reach |= spot.box;
        const std::vector<Thing> things = thingsNear(place, reach);
        const QRectF table = layout_.frame.box().adjusted(2, 2, -2, -2);
        std::optional<CaptionSpot> best;
        for (CaptionSpot spot : spots) {
            if (!table.contains(spot.box) || (best && spot.trouble >= best->trouble))
                continue;
            const QRectF leader = coveredBy(spot.leader);
            for (const Thing& thing : things)
                if (thing.box.intersects(spot.box) || (thing.stopsLeaders && thing.box.intersects(leader)))
                    spot.trouble += thing.trouble;
            if (spot.trouble < (best ? best->trouble : never))
                best = spot;
        }
        return best;
    }

    const FieldLayout& layout_;
    int pixels_;
    std::vector<Thing> things_;
    std::vector<UnitCaption> captions_;
    std::map<int, QFontMetricsF> metrics_;
};

std::set<UnitId> unitsInOrders(const BattlefieldPrompt& field) {
    std::set<UnitId> units;
    for (const OrderArrow& arrow : field.arrows) {
        units.insert(arrow.units.begin(), arrow.units.end());
        if (arrow.target)
            units.insert(*arrow.target);
    }
    return units;
}

/// Those that an order names, then the opponent's, which the player sets out from the map. The middle of a
/// line has least room, and goes before its ends.
std::vector<UnitId> unitsToCaption(const FieldLayout& layout, const BattlefieldPrompt& field,
                                   const std::set<UnitId>& inOrders) {
    // More names than this would bury the map.
    constexpr int mostCaptions = 60;
    std::vector<std::tuple<bool, bool, qreal, UnitId>> ranked;
    for (const auto& [unit, place] : layout.units)
        if (const FieldPiece& piece = layout.pieces[place.piece]; !piece.blocks.empty())
            ranked.emplace_back(
                !inOrders.contains(unit), !field.counters[piece.place].isOpponents,
                std::abs(place.box.center().x() - layout.frame.boxOf(piece.zone).center().x()), unit);
    std::ranges::sort(ranked);
    std::vector<UnitId> units;
    for (const auto& [hasNoOrder, isOwn, offCentre, unit] : ranked)
        if ((!hasNoOrder || count(ranked) <= mostCaptions) && count(units) < mostCaptions)
            units.push_back(unit);
    return units;
}

} // namespace

std::vector<UnitCaption> placeCaptions(const FieldLayout& layout, const Forces& forces,
                                       const BattlefieldPrompt& field, const OrderSigns& signs,
                                       const std::vector<QRectF>& lettering) {
    const std::set<UnitId> inOrders = unitsInOrders(field);
    const std::vector<UnitId> units = unitsToCaption(layout, field, inOrders);
    QStringList names;
    for (const UnitId unit : units)
        names << named(forces[unit].name).simplified();
    return CaptionPlacer(layout, signs, lettering).place(units, names, inOrders);
}

void drawLeaders(QPainter& painter, const std::vector<UnitCaption>& captions, const Forces& forces) {
    for (const UnitCaption& caption : captions) {
        painter.setPen(QPen(inkOf(caption, forces), 1.3));
        painter.drawLine(caption.leader);
    }
}

void drawCaptions(QPainter& painter, const std::vector<UnitCaption>& captions, const Forces& forces) {
    for (const UnitCaption& caption : captions) {
        const QColor ink = inkOf(caption, forces);
        const QRectF plate = caption.box.adjusted(0, -1, 0, 1);
        fillRounded(painter, plate, 4, withAlpha(theme::card, caption.standsOut ? 255 : 170));
        if (caption.standsOut)
            outlineRounded(painter, plate, 4, QPen(ink, 1.2));
        QRectF row(caption.box.topLeft(), QSizeF(caption.box.width(), caption.pixels * captionLine));
        for (const QString& line : caption.lines) {
            drawLine(painter, row.adjusted(-2, -2, 2, 2), line,
                     {captionFont(caption.pixels), ink, Qt::AlignHCenter});
            row.translate(0, row.height());
        }
    }
}

} // namespace galloper
