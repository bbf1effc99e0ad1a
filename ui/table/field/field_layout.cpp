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
CounterLines linesOf(const TroopCounter& counter, bool isEngaged, CounterDetail detail) {
    const int units = count(counter.units);
    const bool isListed = counter.isOpponents ||
                          ((counter.hasTarget || isEngaged) && detail <= CounterDetail::WithTargets) ||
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
    int farCounters = 0; ///< The first so many are from the far edge.
};

/// The empty zones next to one.
struct Elbowroom {
    bool above = false;
    bool below = false;
    bool left = false;
    bool right = false;
};

class ZoneLayout {
public:
    ZoneLayout(FieldLayout& layout, const BattlefieldPrompt& field, Zone zone)
        : layout_(layout), field_(field), zone_(zone), room_(layout.frame.boxOf(zone)),
          usualRow_(std::clamp(room_.height() / 4.4, 16.0, 34.0)) {
        const qreal margin = std::max(2.0, room_.width() * 0.04);
        room_.adjust(margin, 2, -margin, -2);
    }

    /// A crowd spreads a little into the empty zones above and below it, so that its names can be read. A
    /// melee that is still too tall spreads sideways too, with a side in each half.
    void spread(const ZoneContents& contents, const Elbowroom& free) {
        constexpr qreal mostOfAZone = 0.36;
        const std::span<const int> counters = contents.counters;
        const qreal tag = contents.objectives.empty() ? 0 : usualRow_ * 0.85;
        const int ends = (free.above ? 1 : 0) + (free.below ? 1 : 0);
        qreal needed = tag + heightOf(counters);
        isSideBySide_ = field_.engaged.contains(zone_) && free.left && free.right &&
                        contents.farCounters > 0 && contents.farCounters < count(contents.counters) &&
                        needed * 0.9 > room_.height() * (1 + (mostOfAZone * ends));
        if (isSideBySide_) {
            const qreal wider = room_.width() * 0.45;
            room_.adjust(-wider, 0, wider, 0);
            needed = tag + std::max(heightOf(counters.first(contents.farCounters)),
                                    heightOf(counters.subspan(contents.farCounters)));
        }
        const qreal more =
            std::clamp((needed - room_.height()) / std::max(1, ends), 0.0, room_.height() * mostOfAZone);
        room_.adjust(0, free.above ? -more : 0, 0, free.below ? more : 0);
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
        const std::span<const int> counters = contents.counters;
        if (isSideBySide_) {
            room_.setWidth((room_.width() / 2) - counterGap);
            placeCounters(counters.first(contents.farCounters));
            room_.translate(room_.width() + (2 * counterGap), 0);
            placeCounters(counters.subspan(contents.farCounters));
        } else if (!counters.empty()) {
            placeCounters(counters);
        }
    }

private:
    CounterLines linesAt(int place, CounterDetail detail) const {
        return linesOf(field_.counters[place], field_.engaged.contains(zone_), detail);
    }

    qreal heightOf(std::span<const int> counters) const {
        qreal height = 0;
        for (const int place : counters)
            height += (linesAt(place, CounterDetail::WithTargets).all() * usualRow_) + counterGap;
        return height;
    }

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

    void placeCounters(std::span<const int> counters) {
        const qreal gaps = counterGap * (count(counters) - 1);
        for (const CounterDetail detail : allCounterDetails) {
            int lines = 0;
            for (const int place : counters)
                lines += linesAt(place, detail).all();
            const qreal row = std::min(usualRow_, (room_.height() - gaps) / lines);
            const qreal least = detail <= CounterDetail::WithTargets ? usualRow_ * 0.85 : leastRow;
            if (row >= least) {
                stack(counters, detail, row, room_.center().y() - (((row * lines) + gaps) / 2));
                return;
            }
        }
        tile(counters);
    }

    void stack(std::span<const int> counters, CounterDetail detail, qreal row, qreal top) {
        const qreal wide = std::min(room_.width(), usualRow_ * 9);
        const qreal left = room_.center().x() - (wide / 2);
        for (const int place : counters) {
            const CounterLines lines = linesAt(place, detail);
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
    const BattlefieldPrompt& field_;
    Zone zone_;
    QRectF room_;
    qreal usualRow_;
    bool isSideBySide_ = false;
};

/// Of a zone as it is seen. One that lies between two melees is left to neither.
Elbowroom elbowroomOf(const Battlefield& ground, const BattlefieldPrompt& field,
                      const std::map<Zone, ZoneContents>& contents, Zone seen) {
    const auto isFree = [&](int across, int up) {
        const Zone next{seen.column + across, seen.row + up};
        const Zone beyond{next.column + across, next.row};
        return isOn(ground, next) && !contents.contains(seenFrom(ground, field.edge, next)) &&
               (across == 0 || !isOn(ground, beyond) ||
                !field.engaged.contains(seenFrom(ground, field.edge, beyond)));
    };
    return {.above = isFree(0, 1), .below = isFree(0, -1), .left = isFree(-1, 0), .right = isFree(1, 0)};
}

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
    for (const Edge edge : {opposite(field.edge), field.edge}) {
        for (int place = 0; place < count(field.counters); ++place) {
            if (edgeOf(*view.sketch, *view.forces, field.counters[place].side) != edge)
                continue;
            ZoneContents& there = contents[field.counters[place].zone];
            there.counters.push_back(place);
            there.farCounters += edge == field.edge ? 0 : 1;
        }
    }
    for (int row = ground.rows - 1; row >= 0; --row) {
        for (int column = 0; column < ground.columns; ++column) {
            const auto found = contents.find(seenFrom(ground, field.edge, {column, row}));
            if (found == contents.end())
                continue;
            ZoneLayout zone(layout, field, found->first);
            zone.spread(found->second, elbowroomOf(ground, field, contents, {column, row}));
            zone.place(found->second);
        }
    }
    return layout;
}

} // namespace galloper
