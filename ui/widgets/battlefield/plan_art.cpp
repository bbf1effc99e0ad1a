#include "ui/widgets/battlefield/plan_art.h"

#include "core/match.h"
#include "ui/art/terrain/lettering.h"
#include "ui/widgets/battlefield/plan_words.h"
#include "ui/widgets/battlefield/reshaping.h"

namespace galloper {

namespace {

constexpr QColor pickingInk{0x1f, 0x5a, 0xb0};
constexpr QColor barredInk{0xb3, 0x26, 0x2d};
constexpr QColor openInk{0x2c, 0x74, 0x3c};

// Either side may have either edge, so these are the colours of neither.
SideLook lookOfEdge(Edge edge) {
    SideLook look = lookOf(SideId::Black);
    look.banner = look.ink = edge == Edge::Near ? QColor(0x1d, 0x6a, 0x73) : QColor(0x7a, 0x3d, 0x8c);
    return look;
}

void drawSideNames(QPainter& painter, const FieldFrame& frame, const QStringList& sides) {
    const bool isTurned = frame.from() == Edge::Far;
    const QPointF aboveTheLetters(0, -10 - (1.7 * letteringSize(frame)));
    drawMapPlate(painter, frame, frame.box().bottomRight() + aboveTheLetters,
                 "↑ " + (isTurned ? sides.back() : sides.front()), theme::night, theme::chalk);
    drawMapPlate(painter, frame, frame.box().topRight(), "↓ " + (isTurned ? sides.front() : sides.back()),
                 theme::night, theme::chalk);
}

void drawBarredStep(QPainter& painter, const QLineF& step, qreal nib) {
    const QPointF along = step.unitVector().p2() - step.p1();
    const QPointF bar = Station{{}, along}.left() * 7 * nib;
    painter.setPen(roundPen(barredInk, 1.4 * nib));
    painter.drawLine(step.pointAt(0.34), step.pointAt(0.66));
    painter.setPen(roundPen(barredInk, 3.2 * nib));
    painter.drawLine(step.center() - bar, step.center() + bar);
}

void drawOpenStep(QPainter& painter, const QLineF& step, qreal nib) {
    const QPointF along = (step.unitVector().p2() - step.p1()) * 7 * nib;
    const QPointF aside = Station{{}, along}.left();
    painter.setPen(roundPen(openInk, 3.2 * nib));
    painter.drawLine(step.pointAt(0.26), step.pointAt(0.74));
    for (const auto& [tip, back] :
         {std::pair(step.pointAt(0.26), along), std::pair(step.pointAt(0.74), -along)})
        painter.drawPolyline(QPolygonF{tip + back + aside, tip, tip + back - aside});
}

QPointF spotOf(const FieldFrame& frame, const FieldPlan& plan, const BattlefieldProblem& problem) {
    if (problem.why == BattlefieldProblem::Why::CrossingOnNoRiver)
        return frame.pixelOf(plan.field.terrain[problem.place].patch.centre);
    if (problem.why == BattlefieldProblem::Why::ObjectiveOutOfReach)
        return frame.pixelOf({plan.objectives[problem.place].across, plan.objectives[problem.place].down});
    const std::vector<Patch>& areas = plan.field.setUp[static_cast<int>(problem.edge)];
    return frame.pixelOf(areas.empty() ? TablePoint{50, problem.edge == Edge::Near ? 92 : 8}
                                       : areas.front().centre);
}

} // namespace

void drawSetUps(QPainter& painter, const FieldFrame& frame, const ZoneMap& map) {
    for (const Edge edge : bothEdges)
        drawSetUpArea(painter, frame, map.setUpZones(edge), lookOfEdge(edge).ink);
}

void drawPins(QPainter& painter, const FieldFrame& frame, const FieldPlan& plan) {
    if (!plan.sides.isEmpty())
        drawSideNames(painter, frame, plan.sides);
    std::vector<ObjectiveMark> marks = marksOf(plan.objectives);
    for (int place = 0; place < count(marks); ++place) {
        if (const std::optional<Edge> holder = plan.objectives[place].heldBy; holder && !plan.sides.isEmpty())
            marks[place].holder = lookOfEdge(*holder);
        drawObjective(painter, frame, marks[place]);
    }
    for (const ArrivalPlace& arrival : plan.arrivals)
        drawArrival(painter, frame, arrival.at, arrival.name, lookOfEdge(arrival.edge).banner);
}

void drawGoing(QPainter& painter, const FieldFrame& frame, const ZoneMap& map) {
    const qreal nib = nibOf(frame);
    const auto stepOf = [&](Zone from, Zone to) {
        return QLineF(frame.boxOf(from).center(), frame.boxOf(to).center());
    };
    for (const Zone zone : map.zones()) {
        const QRectF box = frame.boxOf(zone).adjusted(1, 1, -1, -1);
        const bool isOpen = PlanWords::goingIn(map, zone).isEmpty();
        painter.fillRect(box, isOpen ? QColor(255, 255, 255, 150) : withAlpha(mapInk::roadway, 165));
    }
    for (const Zone zone : map.zones())
        for (const Zone next : map.zones())
            if (next > zone && map.isBarred(zone, next))
                drawBarredStep(painter, stepOf(zone, next), nib);
    for (int place = 0; place < count(map.field().terrain); ++place)
        if (const auto step = map.crossingAt(place))
            drawOpenStep(painter, stepOf(step->first, step->second), nib);
    const int pixels = std::min(13, letteringSize(frame));
    for (const Zone zone : map.zones()) {
        const QRectF box = frame.boxOf(zone).adjusted(5, 4, -3, -2);
        drawWrapped(painter, box, PlanWords::goingIn(map, zone).join(u'\n'),
                    {theme::sans(pixels, QFont::DemiBold), theme::blackInk, Qt::AlignLeft | Qt::AlignTop, 7});
    }
}

void drawProblems(QPainter& painter, const FieldFrame& frame, const PlanDraft& draft) {
    const qreal radius = 20 * nibOf(frame);
    std::vector<std::pair<QPointF, QString>> said;
    for (const BattlefieldProblem& problem : draft.problems()) {
        const std::pair remark(spotOf(frame, draft.value(), problem), PlanWords::problem(draft, problem));
        if (std::ranges::count(said, remark) > 0)
            continue;
        const QPointF spot = remark.first;
        const auto before =
            static_cast<qreal>(std::ranges::count(said, spot, &std::pair<QPointF, QString>::first));
        said.push_back(remark);
        painter.setBrush(Qt::NoBrush);
        for (const QPen& pen : {QPen(theme::blackInk, 5), QPen(theme::warning, 3)}) {
            painter.setPen(pen);
            painter.drawEllipse(spot, radius, radius);
        }
        const qreal towardsTheMiddle = spot.y() <= frame.box().center().y() ? 1 : -1;
        drawMapPlate(painter, frame,
                     spot + QPointF(0, towardsTheMiddle * ((1.5 * radius) + 12 + (23 * before))),
                     remark.second, theme::warning, theme::blackInk);
    }
}

void drawPicked(QPainter& painter, const FieldFrame& frame, const Battlefield& field,
                const Footprint& footprint, std::optional<int> bend) {
    if (footprint.shape == TerrainShape::Area)
        for (const Zone zone : zonesUnder(field, footprint.patch))
            painter.fillRect(frame.boxOf(zone), withAlpha(pickingInk, 30));
    const QPolygonF handles = handlesOf(frame, footprint);
    painter.setPen(QPen(pickingInk, 1.5, Qt::DashLine));
    painter.setBrush(Qt::NoBrush);
    if (footprint.shape == TerrainShape::Point)
        painter.drawEllipse(frame.pixelOf(footprint.patch.centre), 17, 17);
    else if (footprint.shape == TerrainShape::Area)
        painter.drawRect(handles.boundingRect());
    else
        painter.drawPolyline(QPolygonF(handles.first(count(footprint.path))));
    painter.setPen(QPen(pickingInk, 1.5));
    for (int handle = 0; handle < count(handles); ++handle) {
        const bool isBetweenBends = footprint.shape == TerrainShape::Path && handle >= count(footprint.path);
        const qreal radius = isBetweenBends ? 2.8 : 5;
        painter.setBrush(handle == bend ? pickingInk : QColor(Qt::white));
        painter.drawEllipse(handles[handle], radius, radius);
    }
}

QIcon iconOf(PlanTool tool) {
    // The middle of a table with only that piece on it.
    Battlefield field;
    if (tool.kind == PlanItem::Kind::Terrain) {
        Terrain piece{tool.terrain, {}, {{}, 12, 17}};
        if (tool.shape() == TerrainShape::Path)
            piece.path = {{40, 60}, {47, 48}, {53, 52}, {60, 40}};
        if (tool.shape() == TerrainShape::Point)
            field.terrain.push_back({TerrainKind::River, {}, {}, {{0, 50}, {100, 50}}});
        field.terrain.push_back(piece);
    }
    const QRectF tile(0, 0, 34, 30);
    const QSizeF table = tool.shape() == TerrainShape::Area ? QSizeF(255, 170) : QSizeF(420, 280);
    const FieldFrame frame(field, centredAt(tile.center(), table));
    return painted(tile.size(), 2, [&](QPainter& painter) {
        fillRounded(painter, tile, 4, mapInk::paper);
        painter.setClipRect(tile.adjusted(1, 1, -1, -1));
        for (int piece = 0; piece < count(field.terrain); ++piece)
            drawPiece(painter, frame, field, piece);
        if (tool.kind == PlanItem::Kind::Objective)
            drawArt(painter, "flag", squareAt(tile.center(), 22), theme::blackInk);
        if (tool.kind == PlanItem::Kind::SetUp)
            outlineRounded(painter, tile.adjusted(4, 8, -4, -8), 0,
                           QPen(lookOfEdge(tool.edge).ink, 1.6, Qt::DotLine));
    });
}

} // namespace galloper
