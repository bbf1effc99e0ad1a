#include "ui/table/field/field_layout.h"

#include "ui/art/album.h"
#include "ui/table/field/zone_rooms.h"

#include <cmath>
#include <ranges>

namespace galloper {
namespace {

constexpr qreal counterGap = 3;

/// A table that is only drawn is stretched a little to fill its room. A photo keeps its shape.
QRectF tableIn(const QRectF& room, const Battlefield& field) {
    constexpr QSizeF mostStretched(1.45, 1.15);
    const QSizeF fitted = fitTable(field, room).size();
    const QSizeF stretched(fitted.width() * mostStretched.width(), fitted.height() * mostStretched.height());
    return centredAt(room.center(),
                     pictureSize(field.picture).isEmpty() ? stretched.boundedTo(room.size()) : fitted)
        .toRect();
}

std::vector<ObjectiveMark> heldObjectives(const View& view) {
    if (!view.mission)
        return {};
    std::vector<ObjectiveMark> marks = marksOf(view.mission->scenario->objectives);
    const Battlefield& field = view.sketch->map->field();
    for (int place = 0; place < count(marks); ++place) {
        marks[place].holder = lookOf(*view.forces, view.mission->holders[place]);
        // One on a line of the grid is drawn inside the zone that it counts in.
        TablePoint& at = marks[place].at;
        const TablePoint centre = centreOf(field, zoneAt(field, at));
        at = {
            std::clamp(at.across, centre.across - (25 / field.columns), centre.across + (25 / field.columns)),
            std::clamp(at.down, centre.down - (15 / field.rows), centre.down + (15 / field.rows))};
    }
    return marks;
}

/// What is in one zone, by places in the prompt.
struct ZoneContents {
    std::vector<int> objectives;
    std::vector<int> markers;
    std::vector<int> farCounters;
    std::vector<int> nearCounters;
};

/// The counters that stand side by side. One with too many units for that has several ranks to itself.
struct BattleLine {
    std::vector<int> counters;
    int files = 0;
    int ranks = 1;
    bool isHeaded = false;
};

// The player moves his own troops by commands, and the opponent's only one by one.
bool hasHeading(const TroopCounter& counter) {
    return counter.units.size() > 1 && !counter.isOpponents;
}

class ZoneLayout {
public:
    ZoneLayout(FieldLayout& layout, const BattlefieldPrompt& field, Zone zone, const QRectF& room)
        : layout_(layout), field_(field), zone_(zone), room_(room), scale_(layout.scale()) {}

    /// For its blocks to be of a fair size. The depth is that which it needs at its present width.
    QSizeF sizeWanted(const ZoneContents& contents) const {
        constexpr int mostInALine = 6;
        const int units = std::max(unitsIn(contents.farCounters), unitsIn(contents.nearCounters));
        if (!contents.markers.empty() || units == 0 || units > 2 * mostInALine)
            return room_.size();
        const bool hasTag = !contents.objectives.empty();
        const bool hasFront = !contents.farCounters.empty() && !contents.nearCounters.empty();
        return {std::max({std::min(units, mostInALine) * 34 * scale_, 54 * scale_,
                          hasTag ? room_.width() * 0.9 : 0}),
                depthOf(linesOf(contents.farCounters)) + depthOf(linesOf(contents.nearCounters)) +
                    (hasFront ? frontGap() : 0) + (hasTag ? tagDepth() : 0) + 1};
    }

    void place(const ZoneContents& contents) {
        const bool hasCounters = !contents.farCounters.empty() || !contents.nearCounters.empty();
        if (contents.markers.empty() && !hasCounters) {
            for (const int place : contents.objectives)
                add(FieldPiece::Kind::Objective, place,
                    boxOfObjective(layout_.frame, layout_.objectives[place]));
            return;
        }
        placeTags(contents.objectives);
        placeMarkers(contents.markers, !hasCounters);
        if (hasCounters && !placeInLines(linesOf(contents.farCounters), linesOf(contents.nearCounters)))
            tile(contents);
        if (field_.engaged.contains(zone_))
            layout_.fronts.try_emplace(zone_, centredAt(room_.center(), {room_.width(), 1}));
    }

private:
    FieldPiece& add(FieldPiece::Kind kind, int place, const QRectF& box) {
        layout_.pieces.push_back({.kind = kind, .place = place, .zone = zone_, .box = box});
        return layout_.pieces.back();
    }

    int unitsIn(const std::vector<int>& counters) const {
        int units = 0;
        for (const int place : counters)
            units += count(field_.counters[place].units);
        return units;
    }

    void placeTags(const std::vector<int>& objectives) {
        if (objectives.empty())
            return;
        const qreal tall = std::min(tagDepth(), room_.height() * 0.3);
        const qreal share = room_.width() / count(objectives);
        QPointF centre(room_.left() + (share / 2), room_.bottom() + 2 - (tall / 2));
        for (const int place : objectives) {
            const qreal name = QFontMetricsF(theme::legible(tagFont(tall)))
                                   .horizontalAdvance(layout_.objectives[place].name);
            add(FieldPiece::Kind::Objective, place,
                centredAt(centre, {std::min(share, name + (2.4 * tall)), tall}))
                .isTag = true;
            centre.rx() += share;
        }
        room_.setBottom(room_.bottom() - tall);
    }

    void placeMarkers(const std::vector<int>& markers, bool areAlone) {
        if (markers.empty())
            return;
        const qreal tall = std::min(40 * scale_, room_.height() * (areAlone ? 1 : 0.35));
        const qreal step = std::min(tall * 1.4, room_.width() / count(markers));
        QPointF centre(room_.center().x() - (step * (count(markers) - 1) / 2),
                       areAlone ? room_.center().y() : room_.top() + (tall / 2));
        for (const int place : markers) {
            add(FieldPiece::Kind::Marker, place, centredAt(centre, {step - counterGap, tall}));
            centre.rx() += step;
        }
        room_.setTop(room_.top() + tall + counterGap);
    }

    /// From the front.
    std::vector<BattleLine> linesOf(const std::vector<int>& counters) const {
        const int mostFiles = std::max(2, static_cast<int>(room_.width() / (27 * scale_)));
        std::vector<BattleLine> lines;
        for (const int place : counters) {
            const int units = count(field_.counters[place].units);
            const int ranks = (units + mostFiles - 1) / mostFiles;
            if (lines.empty() || lines.back().ranks > 1 || lines.back().files + units > mostFiles)
                lines.push_back({.ranks = ranks});
            lines.back().counters.push_back(place);
            lines.back().files += (units + ranks - 1) / ranks;
            lines.back().isHeaded = lines.back().isHeaded || hasHeading(field_.counters[place]);
        }
        return lines;
    }

    qreal tagDepth() const { return 20 * scale_; }
    qreal blockDepth() const { return 33 * scale_ * shrunk_; }
    qreal headingDepth() const { return 17 * scale_ * std::max(shrunk_, 0.8); }
    qreal frontGap() const { return 16 * scale_ * shrunk_; }
    qreal depthOf(const BattleLine& line) const {
        return (line.ranks * blockDepth()) + (line.isHeaded ? headingDepth() : 0);
    }
    qreal depthOf(const std::vector<BattleLine>& lines) const {
        qreal depth = 0;
        for (const BattleLine& line : lines)
            depth += depthOf(line) + counterGap;
        return std::max(0.0, depth - counterGap);
    }

    /// False, if the blocks would be too small to tell apart.
    bool placeInLines(const std::vector<BattleLine>& far, const std::vector<BattleLine>& near) {
        constexpr qreal leastDepth = 13;
        const bool hasFront = !far.empty() && !near.empty();
        const auto depth = [&] { return depthOf(far) + depthOf(near) + (hasFront ? frontGap() : 0); };
        while (depth() > room_.height() && blockDepth() >= leastDepth)
            shrunk_ *= 0.95;
        if (blockDepth() < leastDepth)
            return false;
        qreal top = room_.center().y() - (depth() / 2);
        qreal widest = 0;
        for (const BattleLine& line : far | std::views::reverse) {
            widest = std::max(widest, placeLine(line, top, true));
            top += depthOf(line) + counterGap;
        }
        const QPointF front(room_.center().x(), top - counterGap + (frontGap() / 2));
        top += hasFront ? frontGap() - counterGap : 0;
        for (const BattleLine& line : near) {
            widest = std::max(widest, placeLine(line, top, false));
            top += depthOf(line) + counterGap;
        }
        if (hasFront && field_.engaged.contains(zone_))
            layout_.fronts[zone_] = centredAt(front, {widest, frontGap()});
        return true;
    }

    /// Returns its width.
    qreal placeLine(const BattleLine& line, qreal top, bool facesDown) {
        const qreal gaps = counterGap * (count(line.counters) - 1);
        const qreal file = std::min(54 * scale_, (room_.width() - gaps) / line.files);
        const qreal wide = (file * line.files) + gaps;
        const qreal front = facesDown ? top + depthOf(line) : top;
        const qreal back = facesDown ? -1 : 1;
        qreal left = room_.center().x() - (wide / 2);
        for (const int place : line.counters) {
            const TroopCounter& counter = field_.counters[place];
            const int files = (count(counter.units) + line.ranks - 1) / line.ranks;
            const auto band = [&](qreal from, qreal depth) {
                return QRectF(left, front + (back * from), files * file, back * depth).normalized();
            };
            const qreal depth = line.ranks * blockDepth();
            FieldPiece& piece = add(FieldPiece::Kind::Counter, place, band(0, depth));
            piece.facesDown = facesDown;
            if (hasHeading(counter)) {
                piece.heading = band(depth, headingDepth());
                piece.box |= piece.heading;
            }
            for (int unit = 0; unit < count(counter.units); ++unit) {
                const int rank = unit / files;
                const qreal missing = std::max(0, ((rank + 1) * files) - count(counter.units));
                const QRectF whole = band(rank * blockDepth(), blockDepth());
                piece.blocks.emplace_back(left + (file * ((unit % files) + (missing / 2))), whole.top(), file,
                                          whole.height());
            }
            left += (files * file) + counterGap;
        }
        return wide;
    }

    /// More counters than the zone has lines lie side by side.
    void tile(const ZoneContents& contents) {
        constexpr qreal leastRow = 12.5;
        std::vector<int> counters = contents.farCounters;
        counters.insert(counters.end(), contents.nearCounters.begin(), contents.nearCounters.end());
        const int all = count(counters);
        const int fewestRows = static_cast<int>(std::sqrt(all * room_.height() / room_.width()));
        const int rows =
            std::clamp(std::max(fewestRows, static_cast<int>(room_.height() / leastRow)), 1, all);
        const int columns = (all + rows - 1) / rows;
        const QSizeF size(room_.width() / columns, std::min(42 * scale_, room_.height() / rows));
        const QPointF corner(room_.left(), room_.center().y() - (size.height() * rows / 2));
        for (int index = 0; index < all; ++index) {
            const int row = index / columns;
            const QRectF box(corner + QPointF((index % columns) * size.width(), row * size.height()),
                             size - QSizeF(1, 1));
            FieldPiece& piece = add(FieldPiece::Kind::Counter, counters[index], box);
            piece.heading = box;
            piece.facesDown = index < count(contents.farCounters);
        }
    }

    FieldLayout& layout_;
    const BattlefieldPrompt& field_;
    Zone zone_;
    QRectF room_;
    qreal scale_;
    qreal shrunk_ = 1;
};

/// As a page is read. A crowd spreads a little beyond its zone, where there is room.
void placeAll(FieldLayout& layout, const BattlefieldPrompt& field, const Battlefield& ground,
              const std::map<Zone, ZoneContents>& contents) {
    constexpr QMarginsF margins(3, 3, 3, 3);
    std::vector<Zone> zones;
    std::vector<ZoneRoom> rooms;
    for (int row = ground.rows - 1; row >= 0; --row) {
        for (int column = 0; column < ground.columns; ++column) {
            if (const Zone zone = seenFrom(ground, field.edge, {column, row}); contents.contains(zone)) {
                zones.push_back(zone);
                rooms.push_back({layout.frame.boxOf(zone).marginsRemoved(margins)});
            }
        }
    }
    const auto layoutOf = [&](int place) {
        return ZoneLayout(layout, field, zones[place], rooms[place].box);
    };
    for (const Qt::Orientation direction : {Qt::Horizontal, Qt::Vertical}) {
        for (int place = 0; place < count(zones); ++place)
            rooms[place].wanted = layoutOf(place).sizeWanted(contents.at(zones[place]));
        spreadOut(rooms, layout.frame.box().marginsRemoved(margins), direction);
    }
    for (int place = 0; place < count(zones); ++place)
        layoutOf(place).place(contents.at(zones[place]));
}

void findUnits(FieldLayout& layout, const BattlefieldPrompt& field) {
    for (int place = 0; place < count(layout.pieces); ++place) {
        const FieldPiece& piece = layout.pieces[place];
        if (piece.kind != FieldPiece::Kind::Counter)
            continue;
        const std::vector<UnitId>& units = field.counters[piece.place].units;
        for (int unit = 0; unit < count(units); ++unit)
            layout.units[units[unit]] = {piece.blocks.empty() ? piece.box : piece.blocks[unit], place};
    }
}

} // namespace

QFont tagFont(qreal tall) {
    return theme::sans(std::max(7, qRound(tall * 0.66)), QFont::Bold);
}

qreal FieldLayout::scale() const {
    return std::clamp(std::min(frame.zoneSize().width(), frame.zoneSize().height() * 1.3) / 115, 0.7, 2.2);
}

std::optional<int> FieldLayout::pieceAt(QPointF point) const {
    std::optional<int> found;
    // An objective's name may reach under the troops in the next zone.
    for (int place = 0; place < count(pieces); ++place)
        if (pieces[place].box.contains(point) &&
            (!found || pieces[place].kind != FieldPiece::Kind::Objective))
            found = place;
    return found;
}

FieldLayout layOutField(const QRectF& room, const View& view, const Prompt& prompt) {
    const Battlefield& ground = view.sketch->map->field();
    const BattlefieldPrompt& field = *prompt.battlefield;
    FieldLayout layout{{ground, tableIn(room, ground), field.edge}, heldObjectives(view)};
    std::map<Zone, ZoneContents> contents;
    for (int place = 0; place < count(layout.objectives); ++place)
        contents[zoneAt(ground, layout.objectives[place].at)].objectives.push_back(place);
    for (int place = 0; place < count(field.markers); ++place)
        contents[field.markers[place].zone].markers.push_back(place);
    for (int place = 0; place < count(field.counters); ++place) {
        const TroopCounter& counter = field.counters[place];
        ZoneContents& there = contents[counter.zone];
        const bool isNear = edgeOf(*view.sketch, *view.forces, counter.side) == field.edge;
        (isNear ? there.nearCounters : there.farCounters).push_back(place);
    }
    placeAll(layout, field, ground, contents);
    findUnits(layout, field);
    return layout;
}

} // namespace galloper
