#include "ui/table/field/field_layout.h"

#include "ui/art/album.h"

#include <cmath>

namespace galloper {
namespace {

constexpr qreal leastRow = 11.5;
constexpr qreal counterGap = 2;

/// From the most that a counter can say to the least.
enum class CounterDetail { Full, Named, WithTargets, UnitsOnly, TwoColumns, Counted };
constexpr std::array allCounterDetails{CounterDetail::Full,        CounterDetail::Named,
                                       CounterDetail::WithTargets, CounterDetail::UnitsOnly,
                                       CounterDetail::TwoColumns,  CounterDetail::Counted};

struct CounterLines {
    int heading = 1;
    int rows = 0;
    int columns = 1;
    int all() const { return heading + rows; }
};

// The player sets out the opponent's units from the sketch, so their names are the last to go.
CounterLines linesOf(const TroopCounter& counter, CounterDetail detail) {
    const int units = count(counter.units);
    const bool isListed = counter.isOpponents ||
                          (counter.hasTarget && detail <= CounterDetail::WithTargets) ||
                          (counter.isDetached && detail <= CounterDetail::Named);
    if (units == 1 || !isListed || detail == CounterDetail::Counted)
        return {detail == CounterDetail::Full ? 2 : 1};
    if (detail == CounterDetail::TwoColumns)
        return {0, (units + 1) / 2, 2};
    return {detail >= CounterDetail::WithTargets ? 0 : 1, units};
}

/// Names are wide, so a table that is only drawn is widened to fill its room. A photo keeps its shape.
QRectF tableIn(const QRectF& room, const Battlefield& field) {
    constexpr qreal mostWidening = 2.1;
    const QRectF fitted = fitTable(field, room);
    const qreal widening = pictureSize(field.picture).isEmpty() ? mostWidening : 1;
    return centredAt(room.center(), {std::min(room.width(), fitted.width() * widening), fitted.height()})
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
};

class ZoneLayout {
public:
    ZoneLayout(FieldLayout& layout, const BattlefieldPrompt& field, Zone zone)
        : layout_(layout), field_(field), zone_(zone), room_(layout.frame.boxOf(zone)),
          usualRow_(std::clamp(room_.height() / 4.4, 16.0, 34.0)) {
        const qreal margin = std::max(2.0, room_.width() * 0.04);
        room_.adjust(margin, 2, -margin, -2);
    }

    /// A crowd spreads a little into the empty zones above and below it, so that its names can be read.
    void spread(const ZoneContents& contents, bool hasRoomAbove, bool hasRoomBelow) {
        constexpr qreal mostOfAZone = 0.36;
        qreal needed = contents.objectives.empty() ? 0 : usualRow_ * 0.85;
        for (const int place : contents.counters)
            needed +=
                (linesOf(field_.counters[place], CounterDetail::WithTargets).all() * usualRow_) + counterGap;
        const int sides = (hasRoomAbove ? 1 : 0) + (hasRoomBelow ? 1 : 0);
        const qreal more =
            std::clamp((needed - room_.height()) / std::max(1, sides), 0.0, room_.height() * mostOfAZone);
        room_.adjust(0, hasRoomAbove ? -more : 0, 0, hasRoomBelow ? more : 0);
        layout_.filled[zone_] = room_.adjusted(-2, -2, 2, 2) | layout_.frame.boxOf(zone_);
    }

    void place(const ZoneContents& contents) {
        if (contents.markers.empty() && contents.counters.empty()) {
            for (const int place : contents.objectives)
                add(FieldPiece::Kind::Objective, place,
                    boxOfObjective(layout_.frame, layout_.objectives[place]));
            return;
        }
        placeTags(contents.objectives);
        placeMarkers(contents.markers, contents.counters.empty());
        if (!contents.counters.empty())
            placeCounters(contents.counters);
    }

private:
    FieldPiece& add(FieldPiece::Kind kind, int place, const QRectF& box) {
        layout_.pieces.push_back({kind, place, zone_, box});
        return layout_.pieces.back();
    }

    void placeTags(const std::vector<int>& objectives) {
        if (objectives.empty())
            return;
        QRectF tag(room_.topLeft(), QSizeF(room_.width() / count(objectives),
                                           std::min(usualRow_ * 0.85, room_.height() * 0.35)));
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

    void placeCounters(const std::vector<int>& counters) {
        const qreal gaps = counterGap * (count(counters) - 1);
        for (const CounterDetail detail : allCounterDetails) {
            int lines = 0;
            for (const int place : counters)
                lines += linesOf(field_.counters[place], detail).all();
            const qreal row = std::min(usualRow_, (room_.height() - gaps) / lines);
            const qreal least = detail <= CounterDetail::WithTargets ? usualRow_ * 0.85 : leastRow;
            if (row >= least) {
                stack(counters, detail, row, room_.center().y() - (((row * lines) + gaps) / 2));
                return;
            }
        }
        tile(counters);
    }

    void stack(const std::vector<int>& counters, CounterDetail detail, qreal row, qreal top) {
        const qreal wide = std::min(room_.width(), usualRow_ * 9);
        const qreal left = room_.center().x() - (wide / 2);
        for (const int place : counters) {
            const CounterLines lines = linesOf(field_.counters[place], detail);
            FieldPiece& piece = add(FieldPiece::Kind::Counter, place, {left, top, wide, row * lines.all()});
            piece.heading = {left, top, wide, row * lines.heading};
            const qreal cell = wide / lines.columns;
            for (int unit = 0; lines.rows > 0 && unit < count(field_.counters[place].units); ++unit) {
                const int line = lines.heading + (unit / lines.columns);
                piece.rows.emplace_back(left + (cell * (unit % lines.columns)), top + (row * line), cell,
                                        row);
            }
            top = piece.box.bottom() + counterGap;
        }
    }

    /// More counters than the zone has lines lie side by side.
    void tile(const std::vector<int>& counters) {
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
    const BattlefieldPrompt& field_;
    Zone zone_;
    QRectF room_;
    qreal usualRow_;
};

} // namespace

qreal FieldLayout::scale() const {
    return std::clamp(frame.zoneSize().height() / 80, 0.7, 2.2);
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
    for (const Edge edge : {opposite(field.edge), field.edge})
        for (int place = 0; place < count(field.counters); ++place)
            if (edgeOf(*view.sketch, *view.forces, field.counters[place].side) == edge)
                contents[field.counters[place].zone].counters.push_back(place);
    const auto isFree = [&](Zone seen) {
        return isOn(ground, seen) && !contents.contains(seenFrom(ground, field.edge, seen));
    };
    for (int row = ground.rows - 1; row >= 0; --row) {
        for (int column = 0; column < ground.columns; ++column) {
            const auto found = contents.find(seenFrom(ground, field.edge, {column, row}));
            if (found == contents.end())
                continue;
            ZoneLayout zone(layout, field, found->first);
            zone.spread(found->second, isFree({column, row + 1}), isFree({column, row - 1}));
            zone.place(found->second);
        }
    }
    return layout;
}

} // namespace galloper
