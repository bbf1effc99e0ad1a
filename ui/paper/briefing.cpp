#include "ui/paper/briefing.h"

#include "ui/art/battlefield_art.h"
#include "ui/words/play/zone_names.h"

#include <QFontMetricsF>

namespace galloper {
namespace {

/// Above the table and below it, for the sides' names.
constexpr qreal nameBand = 24;

struct BriefingMap {
    struct Army {
        QString name;
        SideLook look;
        std::vector<Zone> setUp;
        std::vector<std::pair<Zone, QString>> arrivals;
    };
    Battlefield field;
    Edge from = Edge::Near;
    std::vector<ObjectiveMark> objectives;
    std::map<Edge, Army> armies;
};

SideId sideOnEdge(const View& view, Edge edge) {
    const SideId nearSide = view.sketch ? view.sketch->nearSide : view.mission->nearSide;
    return edge == Edge::Near ? nearSide : opponentOf(nearSide);
}

/// A scenario that has only a picture says in its own words where to set up.
bool hasSetUpAreas(const View& view) {
    return !view.mission || view.mission->scenario->battlefield;
}

BriefingMap briefingMapOf(const View& view) {
    const Shared<ZoneMap> zones =
        view.sketch ? view.sketch->map : Shared<ZoneMap>(ZoneMap(battlefieldOf(*view.mission->scenario)));
    BriefingMap map{zones->field(), view.sketch ? playersEdge(view) : Edge::Near};
    for (const Edge edge : bothEdges) {
        const SideId side = sideOnEdge(view, edge);
        map.armies[edge] = {teamName(*view.forces, side), lookOf(*view.forces, side)};
        if (hasSetUpAreas(view))
            map.armies[edge].setUp = zones->setUpZones(edge);
    }
    if (!view.mission)
        return map;
    map.objectives = marksOf(view.mission->scenario->objectives);
    for (int place = 0; const std::optional<SideId> holder : firstHolders(*view.mission))
        map.objectives[place++].holder = lookOf(*view.forces, holder);
    return map;
}

BriefingMap ownMapOf(const View& seat, Edge edge) {
    BriefingMap map = briefingMapOf(seat);
    map.from = edge;
    map.armies[opposite(edge)].setUp.clear();
    if (!seat.mission)
        return map;
    for (const solo::LateGroup& group : seat.mission->lateGroups) {
        if (!group.at || group.units.empty())
            continue;
        const Unit& first = (*seat.forces)[group.units.front()];
        if (first.arrival && sideOf(*seat.forces, first.id) == sideOnEdge(seat, edge))
            map.armies[edge].arrivals.emplace_back(zoneAt(map.field, *group.at), arrivalName(*first.arrival));
    }
    return map;
}

void drawBanner(QPainter& painter, const QRectF& room, const QString& text, const SideLook& look) {
    const QFont font = theme::sans(12, QFont::DemiBold);
    const QRectF banner = centredAt(
        room.center(), {std::min(QFontMetricsF(font).horizontalAdvance(text) + 18, room.width()), 19});
    fillRounded(painter, banner, 4, look.banner);
    drawLine(painter, banner.adjusted(3, 0, -3, 0), text, {font, look.onBanner, Qt::AlignHCenter, 8});
}

void drawBriefingMap(QPainter& painter, const QRectF& box, const BriefingMap& map) {
    const FieldFrame frame(map.field, fitTable(map.field, box.adjusted(0, nameBand, 0, -nameBand)), map.from);
    const QRectF table = frame.box();
    drawBattlefield(painter, frame, map.field, map.objectives);
    for (const auto& [edge, army] : map.armies) {
        drawSetUpArea(painter, frame, army.setUp, army.look.ink);
        const qreal top = edge == map.from ? table.bottom() : table.top() - nameBand;
        drawBanner(painter, {table.left(), top, table.width(), nameBand}, army.name, army.look);
    }
    for (const ObjectiveMark& objective : map.objectives)
        drawObjective(painter, frame, objective);
    const BriefingMap::Army& own = map.armies.at(map.from);
    for (const auto& [zone, when] : own.arrivals)
        drawBanner(painter, frame.boxOf(zone).adjusted(2, 0, -2, 0), when, own.look);
}

QString briefingTitle(const View& view) {
    return view.mission ? ruleText(view.mission->scenario->title) : Words::tr("The battlefield");
}

Document::Picture pictureOfMap(BriefingMap map, QSizeF within, const QString& description) {
    const QSizeF bands(0, 2 * nameBand);
    // A photo beneath may be a mere strip.
    const QSizeF size = (fitTable(map.field, {{}, within - bands}).size() + bands).expandedTo(within / 4);
    return {
        size,
        [map = std::move(map)](QPainter& painter, const QRectF& box) { drawBriefingMap(painter, box, map); },
        description};
}

void addOwnSheet(Document& document, const View& seat, Edge edge) {
    const SideId side = sideOnEdge(seat, edge);
    document.heading(Words::tr("Only for %1").arg(teamName(*seat.forces, side)), 1, true);
    if (seat.mission) {
        document.say(dotted({document.title, ruleText((*seat.mission->scenario)[edge].name)}),
                     Document::Paragraph::Style::Aside);
        document.say(secretBriefing(seat, edge), Document::Paragraph::Style::Lead);
    }
    document.blocks.emplace_back(pictureOfMap(ownMapOf(seat, edge), {Document::width, 380}, document.title));
    if (hasSetUpAreas(seat))
        document.say(Words::tr("Your edge is at the bottom. Set up in the tinted zones."),
                     Document::Paragraph::Style::Aside);
    Document::Table units{
        {{Words::tr("Unit"), Words::tr("Arrives")}}, Document::Table::Style::Text, {60, 40}};
    for (const UnitId id : unitsOf(*seat.forces, side)) {
        const Unit& unit = (*seat.forces)[id];
        units.rows << QStringList{named(unit.name),
                                  unit.arrival ? arrivalName(*unit.arrival) : Words::tr("At the start")};
    }
    document.blocks.emplace_back(std::move(units));
}

} // namespace

Document::Picture briefingPicture(const View& view, QSizeF within) {
    Document::Picture picture = pictureOfMap(briefingMapOf(view), within, briefingTitle(view));
    if (hasSetUpAreas(view))
        picture.caption = {Words::tr("Each side sets up in the zones that are tinted with its colour.")};
    return picture;
}

Document briefingSheets(const View& room, const std::vector<View>& seats) {
    Document document{briefingTitle(room)};
    document.heading(document.title, 1);
    document.blocks.emplace_back(briefingPicture(room, {Document::width, 490}));
    if (room.mission)
        for (const QString& paragraph : briefingText(room))
            document.say(paragraph);
    for (const View& seat : seats)
        for (const Edge edge : bothEdges)
            if (seat.seat.side == sideOnEdge(seat, edge))
                addOwnSheet(document, seat, edge);
    return document;
}

} // namespace galloper
