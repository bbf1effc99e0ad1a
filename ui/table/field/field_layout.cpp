#include "ui/table/field/field_layout.h"

#include "ui/art/album.h"

#include <cmath>
#include <numeric>

namespace galloper {
namespace {

constexpr qreal leastRow = 11.5;
constexpr qreal counterGap = 2;

/// From the most that a counter can say to the least.
enum class CounterDetail {
    Headed,     ///< Every command is named, and a unit's long name has two lines.
    Wrapped,    ///< The opponent's commands are not.
    OneLine,    ///< For each unit.
    UnitsOnly,  ///< No command that lists its units is named.
    EnemysOnly, ///< Only the opponent's units are listed.
    TwoColumns,
    Counted
};
constexpr std::array allCounterDetails{
    CounterDetail::Headed,     CounterDetail::Wrapped,    CounterDetail::OneLine, CounterDetail::UnitsOnly,
    CounterDetail::EnemysOnly, CounterDetail::TwoColumns, CounterDetail::Counted};

/// The heights of a counter's parts, in lines.
struct CounterLines {
    qreal heading = 1;
    std::vector<qreal> rows;
    int columns = 1;
    qreal all() const { return std::accumulate(rows.begin(), rows.end(), heading); }
};

// The player sets out the opponent's units from the sketch, so their names are the last to go.
bool listsItsUnits(const TroopCounter& counter, bool isEngaged, CounterDetail detail) {
    if (counter.units.size() == 1 || detail == CounterDetail::Counted)
        return false;
    return counter.isOpponents || ((counter.hasTarget || isEngaged) && detail <= CounterDetail::UnitsOnly) ||
           (counter.isDetached && detail <= CounterDetail::OneLine);
}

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
    std::vector<int> counters;
    int farCounters = 0; ///< The first so many are from the far edge.
};

class ZoneLayout {
public:
    ZoneLayout(FieldLayout& layout, const Forces& forces, const BattlefieldPrompt& field, Zone zone)
        : layout_(layout), forces_(forces), field_(field), zone_(zone), room_(layout.frame.boxOf(zone)),

          isEngaged_(field.engaged.contains(zone)) {
        // The orders' numbers stand in the margin.
        const qreal margin = std::max(2.0, room_.width() * 0.055);
        room_.adjust(margin, 4, -margin, -4);
    }

    /// So that its names can be read, a narrow zone or a crowd spreads into the empty zones around it. A
    /// melee that is still too tall has a side in each half.
    void spread(const ZoneContents& contents) {
        constexpr qreal readableWidth = 104;
        const std::span<const int> counters = contents.counters;
        const QSizeF own = room_.size();
        if (const qreal lacking = std::min(readableWidth - own.width(), own.width() * 0.6);
            lacking > 0 && !counters.empty()) {
            takeIfClear({lacking / 2, 0, 0, 0});
            takeIfClear({0, 0, lacking / 2, 0});
        }
        usualRow_ = std::clamp(std::min(room_.width() / 5.5, own.height() / 4.3), 15.0, 34.0);
        const qreal tag = contents.objectives.empty() ? 0 : usualRow_ + counterGap;
        const qreal needed = tag + frontGap() + heightOf(counters);
        const QRectF narrow = room_;
        growTo(needed, own.height());
        if (isEngaged_ && contents.farCounters > 0 && contents.farCounters < count(contents.counters) &&
            needed * 0.82 > room_.height()) {
            const QRectF tall = std::exchange(room_, narrow);
            const qreal wider = own.width() * 0.95;
            isSideBySide_ = takeIfClear({wider / 2, 0, wider / 2, 0}) || takeIfClear({wider, 0, 0, 0}) ||
                            takeIfClear({0, 0, wider, 0});
            if (isSideBySide_)
                growTo(tag + std::max(heightOf(counters.first(contents.farCounters)),
                                      heightOf(counters.subspan(contents.farCounters))),
                       own.height());
            else
                room_ = tall;
        }
        layout_.filled[zone_] |= room_.adjusted(-2, -2, 2, 2);
        if (isEngaged_)
            layout_.fronts[zone_] = room_.center();
    }

    void place(const ZoneContents& contents) {
        if (contents.markers.empty() && contents.counters.empty()) {
            for (const int place : contents.objectives)
                add(FieldPiece::Kind::Objective, place,
                    boxOfObjective(layout_.frame, layout_.objectives[place]));
            return;
        }
        const std::size_t first = layout_.pieces.size();
        placeTags(contents.objectives);
        placeMarkers(contents.markers, contents.counters.empty());
        const std::span<const int> counters = contents.counters;
        if (isSideBySide_) {
            room_.setWidth((room_.width() - frontGap()) / 2);
            placeCounters(counters.first(contents.farCounters), 0);
            room_.translate(room_.width() + frontGap(), 0);
            placeCounters(counters.subspan(contents.farCounters), 0);
        } else if (!counters.empty()) {
            placeCounters(counters, isEngaged_ ? contents.farCounters : 0);
        }
        // The tags stand right above the troops, which leaves the most room for arrows.
        const std::span<FieldPiece> pieces = std::span(layout_.pieces).subspan(first);
        const std::size_t tags = contents.objectives.size();
        const auto top = [](const FieldPiece& piece) { return piece.box.top(); };
        const qreal troops = top(*std::ranges::min_element(pieces.subspan(tags), {}, top));
        for (FieldPiece& tag : pieces.first(tags))
            tag.box.moveBottom(troops - counterGap);
    }

private:
    bool takeIfClear(const QMarginsF& more) {
        const QRectF wanted = room_.marginsAdded(more);
        const auto isInTheWay = [&](const auto& other) {
            return other.first != zone_ && other.second.intersects(wanted.adjusted(-2, -2, 2, 2));
        };
        if (!layout_.frame.box().contains(wanted) || std::ranges::any_of(layout_.filled, isInTheWay))
            return false;
        room_ = wanted;
        return true;
    }

    void growTo(qreal needed, qreal zoneHeight) {
        const qreal most = zoneHeight * 0.45;
        const qreal lacking = needed - room_.height();
        if (lacking <= 0 || takeIfClear({0, std::min(lacking / 2, most), 0, std::min(lacking / 2, most)}))
            return;
        if (!takeIfClear({0, std::min(lacking, most), 0, 0}))
            takeIfClear({0, 0, 0, std::min(lacking, most)});
    }

    /// Between the two sides of a melee.
    qreal frontGap() const { return isEngaged_ ? usualRow_ * 0.4 : 0; }
    qreal counterWidth() const { return std::min(room_.width(), usualRow_ * 7.5); }

    qreal linesFor(const QString& name, qreal room, QFont::Weight weight) const {
        constexpr qreal twoLines = 1.65;
        return QFontMetricsF(theme::legible(counterFont(usualRow_, weight))).horizontalAdvance(name) > room
                   ? twoLines
                   : 1;
    }

    qreal linesFor(UnitId unit, CounterDetail detail) const {
        const qreal room = roomForName({0, 0, counterWidth(), usualRow_}, usualRow_).width();
        return detail <= CounterDetail::Wrapped ? linesFor(named(forces_[unit].name), room, QFont::Medium)
                                                : 1;
    }

    CounterLines linesAt(int place, CounterDetail detail) const {
        // A counter that stands free is easier to pick up for being taller.
        constexpr qreal loneUnit = 1.35;
        const TroopCounter& counter = field_.counters[place];
        if (counter.units.size() == 1)
            return {
                std::max(detail == CounterDetail::Headed ? loneUnit : 1, linesFor(counter.units[0], detail))};
        if (!listsItsUnits(counter, isEngaged_, detail))
            return {detail <= CounterDetail::Wrapped
                        ? 1 + linesFor(counter.name, counterWidth() - 6, QFont::Bold)
                        : 1};
        if (detail == CounterDetail::TwoColumns)
            return {0, std::vector<qreal>((counter.units.size() + 1) / 2, 1), 2};
        const bool isHeaded =
            detail <= (counter.isOpponents ? CounterDetail::Headed : CounterDetail::OneLine);
        CounterLines lines{isHeaded ? 1.0 : 0.0};
        const bool couldWrap = count(counter.units) * usualRow_ < room_.height();
        for (const UnitId unit : counter.units)
            lines.rows.push_back(couldWrap ? linesFor(unit, detail) : 1);
        return lines;
    }

    qreal heightOf(std::span<const int> counters) const {
        qreal height = 0;
        for (const int place : counters)
            height += (linesAt(place, CounterDetail::OneLine).all() * usualRow_) + counterGap;
        return height;
    }

    FieldPiece& add(FieldPiece::Kind kind, int place, const QRectF& box) {
        layout_.pieces.push_back({.kind = kind,
                                  .place = place,
                                  .zone = zone_,
                                  .box = box,
                                  .line = std::min(usualRow_, box.height())});
        return layout_.pieces.back();
    }

    void placeTags(const std::vector<int>& objectives) {
        if (objectives.empty())
            return;
        QRectF tag(room_.topLeft(), QSizeF(room_.width() / count(objectives),
                                           std::min(usualRow_ * 0.95, room_.height() * 0.35)));
        for (const int place : objectives) {
            add(FieldPiece::Kind::Objective, place, tag).isTag = true;
            tag.translate(tag.width(), 0);
        }
        room_.setTop(tag.bottom() + counterGap);
    }

    void placeMarkers(const std::vector<int>& markers, bool areAlone) {
        if (markers.empty())
            return;
        const qreal tall = std::min(usualRow_ * 2, room_.height() * (areAlone ? 1 : 0.35));
        const qreal step = std::min(tall * 1.4, room_.width() / count(markers));
        QPointF centre(room_.center().x() - (step * (count(markers) - 1) / 2),
                       areAlone ? room_.center().y() : room_.top() + (tall / 2));
        for (const int place : markers) {
            add(FieldPiece::Kind::Marker, place, centredAt(centre, {step - counterGap, tall}));
            centre.rx() += step;
        }
        room_.setTop(room_.top() + tall + counterGap);
    }

    /// The first so many face the rest.
    void placeCounters(std::span<const int> counters, int facing) {
        const qreal gaps = (counterGap * (count(counters) - 1)) + (facing > 0 ? frontGap() : 0);
        for (const CounterDetail detail : allCounterDetails) {
            qreal lines = 0;
            for (const int place : counters)
                lines += linesAt(place, detail).all();
            const qreal row = std::min(usualRow_, (room_.height() - gaps) / lines);
            const qreal least = usualRow_ * (detail <= CounterDetail::OneLine ? 0.9 : 0.72);
            if (row < (detail <= CounterDetail::UnitsOnly ? std::max(least, leastRow) : leastRow))
                continue;
            qreal top = room_.center().y() - (((row * lines) + gaps) / 2);
            for (int stacked = 0; const int place : counters) {
                top = stack(place, linesAt(place, detail), row, top) + counterGap;
                if (++stacked != facing)
                    continue;
                layout_.fronts[zone_] = {room_.center().x() + (counterWidth() / 2),
                                         top + ((frontGap() - counterGap) / 2)};
                top += frontGap();
            }
            return;
        }
        tile(counters);
    }

    /// Returns the foot of the counter.
    qreal stack(int place, const CounterLines& lines, qreal row, qreal top) {
        const qreal wide = counterWidth();
        const qreal left = room_.center().x() - (wide / 2);
        FieldPiece& piece = add(FieldPiece::Kind::Counter, place, {left, top, wide, row * lines.all()});
        piece.line = row;
        piece.heading = {left, top, wide, row * lines.heading};
        top = piece.heading.bottom();
        const qreal cell = wide / lines.columns;
        for (const qreal tall : lines.rows) {
            for (int column = 0; column < lines.columns; ++column)
                if (piece.rows.size() < field_.counters[place].units.size())
                    piece.rows.emplace_back(left + (cell * column), top, cell, row * tall);
            top += row * tall;
        }
        return top;
    }

    /// More counters than the zone has lines lie side by side.
    void tile(std::span<const int> counters) {
        const int all = count(counters);
        const int fewestRows = static_cast<int>(std::sqrt(all * room_.height() / room_.width()));
        const int rows =
            std::clamp(std::max(fewestRows, static_cast<int>(room_.height() / (leastRow + 1))), 1, all);
        const int columns = (all + rows - 1) / rows;
        const QSizeF size(room_.width() / columns, room_.height() / rows);
        for (int index = 0; index < all; ++index) {
            const int row = index / columns;
            const QRectF box(room_.topLeft() + QPointF((index % columns) * size.width(), row * size.height()),
                             size - QSizeF(1, 1));
            add(FieldPiece::Kind::Counter, counters[index], box).heading = box;
        }
    }

    FieldLayout& layout_;
    const Forces& forces_;
    const BattlefieldPrompt& field_;
    Zone zone_;
    QRectF room_;
    qreal usualRow_ = 0;
    bool isEngaged_;
    bool isSideBySide_ = false;
};

} // namespace

QFont counterFont(qreal line, QFont::Weight weight) {
    return theme::sans(std::max(7, qRound(line * 0.64)), weight);
}

QRectF roomForName(const QRectF& row, qreal line) {
    // A narrow one needs all its room for the name.
    return row.adjusted(row.width() < line * 4.5 ? 2 : line + 1, 0, -2, 0);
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
    // Each side stands towards its own edge.
    for (const Edge edge : {opposite(field.edge), field.edge}) {
        for (int place = 0; place < count(field.counters); ++place) {
            if (edgeOf(*view.sketch, *view.forces, field.counters[place].side) != edge)
                continue;
            ZoneContents& there = contents[field.counters[place].zone];
            there.counters.push_back(place);
            there.farCounters += edge == field.edge ? 0 : 1;
        }
    }
    for (const auto& [zone, there] : contents)
        layout.filled[zone] = layout.frame.boxOf(zone);
    for (int row = ground.rows - 1; row >= 0; --row) {
        for (int column = 0; column < ground.columns; ++column) {
            const auto found = contents.find(seenFrom(ground, field.edge, {column, row}));
            if (found == contents.end())
                continue;
            ZoneLayout zone(layout, *view.forces, field, found->first);
            zone.spread(found->second);
            zone.place(found->second);
        }
    }
    return layout;
}

} // namespace galloper
