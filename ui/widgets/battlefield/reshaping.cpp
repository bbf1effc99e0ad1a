#include "ui/widgets/battlefield/reshaping.h"

#include "core/battlefield/crossings.h"
#include "core/match.h"
#include "ui/art/battlefield_art.h"
#include "ui/art/terrain/outlines.h"

namespace galloper {

namespace {

constexpr int leastSide = 4;
constexpr qreal reachOfAClick = 9;

/// Each of an area's handles, as halves of its width and depth from its centre.
constexpr std::array<std::pair<int, int>, 8> areaHandles{
    {{-1, -1}, {1, -1}, {1, 1}, {-1, 1}, {0, -1}, {1, 0}, {0, 1}, {-1, 0}}};

QPolygonF pixelsOf(const FieldFrame& frame, const std::vector<TablePoint>& path) {
    QPolygonF line;
    for (const TablePoint point : path)
        line << frame.pixelOf(point);
    return line;
}

/// The smallest wins, so that a wood on a hill can be picked. Nothing, if the pixel misses it.
std::optional<qreal> bulkUnder(const FieldFrame& frame, const FieldPlan& plan, PlanItem item, QPointF pixel) {
    const Footprint footprint = footprintOf(plan, item);
    if (footprint.shape == TerrainShape::Area) {
        const QRectF box = frame.boxOf(footprint.patch);
        const QSizeF size = item.kind == PlanItem::Kind::SetUp ? box.size() + frame.box().size() : box.size();
        return box.contains(pixel) ? std::optional(size.width() * size.height()) : std::nullopt;
    }
    if (footprint.shape == TerrainShape::Path) {
        const QPolygonF course = courseOf(frame, plan.field.terrain[item.place]);
        const qreal away = distanceBetween(nearestOn(course, pixel).at, pixel);
        return away <= reachOfAClick ? std::optional(away) : std::nullopt;
    }
    const qreal away = distanceBetween(frame.pixelOf(footprint.patch.centre), pixel);
    const bool isOnItsFlag = item.kind == PlanItem::Kind::Objective &&
                             boxOfObjective(frame, marksOf(plan.objectives)[item.place]).contains(pixel);
    const qreal reach = (item.kind == PlanItem::Kind::Arrival ? 3 : 2) * reachOfAClick;
    return away <= reach || isOnItsFlag ? std::optional(away - frame.box().width()) : std::nullopt;
}

/// Douglas and Peucker's way: keeps the point that strays furthest, and does the same on each side of it.
void addBendsBetween(const QPolygonF& stroke, int first, int last, qreal leeway, QPolygonF& bends) {
    std::optional<int> furthest;
    qreal most = leeway;
    for (int place = first + 1; place < last; ++place) {
        const qreal away =
            distanceBetween(nearestOn({stroke[first], stroke[last]}, stroke[place]).at, stroke[place]);
        if (away > most) {
            most = away;
            furthest = place;
        }
    }
    if (!furthest)
        return;
    addBendsBetween(stroke, first, *furthest, leeway, bends);
    bends << stroke[*furthest];
    addBendsBetween(stroke, *furthest, last, leeway, bends);
}

TablePoint runOffTheEdge(TablePoint end) {
    constexpr int near = 6;
    int& nearer = std::abs(end.across - 50) >= std::abs(end.down - 50) ? end.across : end.down;
    if (std::abs(nearer - 50) >= 50 - near)
        nearer = nearer < 50 ? 0 : 100;
    return end;
}

} // namespace

std::optional<PlanItem> itemAt(const FieldFrame& frame, const FieldPlan& plan,
                               const std::vector<PlanItem>& items, QPointF pixel) {
    std::optional<PlanItem> found;
    qreal least = std::numeric_limits<qreal>::max();
    for (const PlanItem item : items) {
        if (const std::optional<qreal> bulk = bulkUnder(frame, plan, item, pixel); bulk && *bulk <= least) {
            least = *bulk;
            found = item;
        }
    }
    return found;
}

QPolygonF handlesOf(const FieldFrame& frame, const Footprint& footprint) {
    QPolygonF handles = pixelsOf(frame, footprint.path);
    for (int end = 1; end < count(footprint.path) && count(footprint.path) < mostPathPoints; ++end)
        handles << (handles[end - 1] + handles[end]) / 2;
    if (footprint.shape == TerrainShape::Area) {
        const QRectF box = frame.boxOf(footprint.patch).intersected(frame.box());
        for (const auto& [across, down] : areaHandles)
            handles << box.center() + QPointF(across * box.width() / 2, down * box.height() / 2);
    }
    return handles;
}

std::optional<int> handleAt(const FieldFrame& frame, const Footprint& footprint, QPointF pixel) {
    const QPolygonF handles = handlesOf(frame, footprint);
    const auto away = [&](QPointF handle) { return distanceBetween(handle, pixel); };
    const auto nearest = std::ranges::min_element(handles, {}, away);
    if (nearest == handles.end() || away(*nearest) > reachOfAClick)
        return std::nullopt;
    return static_cast<int>(nearest - handles.begin());
}

Footprint withHandleAt(const FieldFrame& frame, Footprint footprint, int handle, QPointF pixel) {
    if (footprint.shape == TerrainShape::Path) {
        if (const int bends = count(footprint.path); handle >= bends)
            footprint.path.insert(footprint.path.begin() + (handle - bends + 1), frame.pointAt(pixel));
        else
            footprint.path[handle] = frame.pointAt(pixel);
        return footprint;
    }
    const auto [across, down] = areaHandles[handle];
    const QPointF fixed = handlesOf(frame, footprint)[(handle / 4 * 4) + ((handle + 2) % 4)];
    const Patch stretched = areaBetween(frame.pointAt(fixed), frame.pointAt(pixel)).patch;
    if (across != 0) {
        footprint.patch.centre.across = stretched.centre.across;
        footprint.patch.width = stretched.width;
    }
    if (down != 0) {
        footprint.patch.centre.down = stretched.centre.down;
        footprint.patch.depth = stretched.depth;
    }
    return footprint;
}

Footprint movedBy(Footprint footprint, int across, int down) {
    const auto move = [](TablePoint& point, int right, int lower) {
        point = {std::clamp(point.across + right, 0, 100), std::clamp(point.down + lower, 0, 100)};
    };
    if (footprint.shape != TerrainShape::Path)
        move(footprint.patch.centre, across, down);
    for (int place = 0; place < count(footprint.path); ++place) {
        // An end that runs off the table slides along that edge.
        TablePoint& point = footprint.path[place];
        const bool isAnEnd = place == 0 || place + 1 == count(footprint.path);
        const bool isOnASide = isAnEnd && point.across % 100 == 0;
        const bool isOnAnEdge = isAnEnd && !isOnASide && point.down % 100 == 0;
        move(point, isOnASide ? 0 : across, isOnAnEdge ? 0 : down);
    }
    return footprint;
}

Footprint stretchedBy(Footprint footprint, int width, int depth) {
    if (footprint.shape == TerrainShape::Area) {
        footprint.patch.width = std::clamp(footprint.patch.width + width, leastSide, 100);
        footprint.patch.depth = std::clamp(footprint.patch.depth + depth, leastSide, 100);
    }
    return footprint;
}

Footprint areaBetween(TablePoint corner, TablePoint opposite) {
    return {TerrainShape::Area,
            {{(corner.across + opposite.across) / 2, (corner.down + opposite.down) / 2},
             std::max(leastSide, std::abs(corner.across - opposite.across)),
             std::max(leastSide, std::abs(corner.down - opposite.down))}};
}

Footprint pathOfStroke(const FieldFrame& frame, const QPolygonF& stroke) {
    QPolygonF bends;
    for (qreal leeway = frame.box().width() / 110; bends.isEmpty() || count(bends) > mostPathPoints;
         leeway *= 2) {
        bends = {stroke.front()};
        addBendsBetween(stroke, 0, count(stroke) - 1, leeway, bends);
        bends << stroke.back();
    }
    Footprint line{TerrainShape::Path};
    for (const QPointF bend : bends)
        line.path.push_back(frame.pointAt(bend));
    line.path.front() = runOffTheEdge(line.path.front());
    line.path.back() = runOffTheEdge(line.path.back());
    return line;
}

TablePoint snappedToRiver(const FieldFrame& frame, const Battlefield& field, TablePoint point) {
    const QPointF put = frame.pixelOf(point);
    std::optional<QPointF> nearest;
    for (const Terrain& river : field.terrain) {
        if (!isOnRiver(point, river))
            continue;
        const QPointF bank = nearestOn(pixelsOf(frame, river.path), put).at;
        if (!nearest || distanceBetween(bank, put) < distanceBetween(*nearest, put))
            nearest = bank;
    }
    return nearest ? frame.pointAt(*nearest) : point;
}

} // namespace galloper
