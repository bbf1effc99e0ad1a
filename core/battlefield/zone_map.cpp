#include "core/battlefield/zone_map.h"

#include "core/battlefield/crossings.h"
#include "core/match.h"

#include <algorithm>
#include <cmath>
#include <complex>
#include <queue>

namespace galloper {

namespace {

using ExactPoint = std::complex<double>;

ExactPoint exactly(TablePoint point) {
    return {static_cast<double>(point.across), static_cast<double>(point.down)};
}

/// A hair off the true centre, so that a river that is drawn through it leaves the zone on one bank.
ExactPoint exactCentreOf(const Battlefield& field, Zone zone) {
    return {(100 * (zone.column + 0.5) / field.columns) + 0.00137,
            100 - (100 * (zone.row + 0.5) / field.rows) + 0.00291};
}

bool isLeftOf(ExactPoint point, ExactPoint from, ExactPoint to) {
    return std::imag(std::conj(to - from) * (point - from)) > 0;
}

bool linesCross(ExactPoint from, ExactPoint to, ExactPoint start, ExactPoint end) {
    return isLeftOf(start, from, to) != isLeftOf(end, from, to) &&
           isLeftOf(from, start, end) != isLeftOf(to, start, end);
}

double distanceToPath(ExactPoint point, const std::vector<TablePoint>& path) {
    double nearest = noWay;
    for (int end = 1; end < count(path); ++end) {
        const ExactPoint start = exactly(path[end - 1]);
        const ExactPoint along = exactly(path[end]) - start;
        const double share = std::real(std::conj(along) * (point - start)) / std::max(1.0, std::norm(along));
        nearest = std::min(nearest, std::abs(start + (std::clamp(share, 0.0, 1.0) * along) - point));
    }
    return nearest;
}

std::vector<Zone> neighboursOf(const Battlefield& field, Zone zone) {
    std::vector<Zone> neighbours;
    for (int row = zone.row - 1; row <= zone.row + 1; ++row)
        for (int column = zone.column - 1; column <= zone.column + 1; ++column)
            if (const Zone next{column, row}; next != zone && isOn(field, next))
                neighbours.push_back(next);
    return neighbours;
}

/// The least cost from one zone to each, without going on from any of `stops` or spending over `most`.
std::vector<int> costsFrom(const ZoneMap& map, Zone from, Gait gait, const ZoneSet& stops, int most) {
    using Reached = std::pair<int, Zone>;
    std::vector<int> costs(map.zones().size(), noWay);
    std::priority_queue<Reached, std::vector<Reached>, std::greater<>> open;
    costs[map.placeOf(from)] = 0;
    for (open.emplace(0, from); !open.empty();) {
        const auto [cost, zone] = open.top();
        open.pop();
        if (cost > costs[map.placeOf(zone)] || (zone != from && stops[map.placeOf(zone)]))
            continue;
        for (const ZoneStep& step : map.stepsFrom(zone, gait)) {
            if (int& known = costs[map.placeOf(step.to)];
                cost + step.cost < known && cost + step.cost <= most) {
                known = cost + step.cost;
                open.emplace(known, step.to);
            }
        }
    }
    return costs;
}

std::vector<Zone> zonesToSetUpIn(const ZoneMap& map, Edge edge) {
    const Battlefield& field = map.field();
    const std::vector<Patch>& patches = field.setUp[static_cast<int>(edge)];
    ZoneSet allowed;
    for (const Patch& patch : patches)
        for (const Zone zone : zonesUnder(field, patch))
            allowed.set(map.placeOf(zone));
    std::vector<Zone> zones;
    for (const Zone zone : map.zones()) {
        const bool isAlongTheEdge = seenFrom(field, edge, zone).row < std::max(1, field.rows / 4);
        if ((patches.empty() ? isAlongTheEdge : allowed[map.placeOf(zone)]) && map.canStand(zone, Gait::Foot))
            zones.push_back(zone);
    }
    return zones;
}

} // namespace

bool isOnRiver(TablePoint point, const Terrain& piece) {
    // A bridge is dropped by hand, and may miss its river by this much of the table.
    constexpr double leeway = 6;
    return piece.kind == TerrainKind::River && distanceToPath(exactly(point), piece.path) <= leeway;
}

ZoneMap::ZoneMap(Battlefield field) : field_(std::move(field)) {
    for (int row = 0; row < field_.rows; ++row)
        for (int column = 0; column < field_.columns; ++column)
            zones_.push_back({column, row});
    kinds_.resize(zones_.size());
    roads_.resize(zones_.size());
    barred_.resize(zones_.size());
    inSight_.resize(zones_.size());
    markAreas();
    for (const Terrain& piece : field_.terrain) {
        if (piece.kind == TerrainKind::Road)
            markRoad(piece);
        if (piece.kind == TerrainKind::River)
            markRiver(piece);
    }
    openCrossings();
    for (const Gait gait : allGaits)
        findWays(gait);
    for (const Zone from : zones_)
        for (const Zone to : zones_)
            inSight_[placeOf(from)][placeOf(to)] = hasLineOfSight(from, to);
    for (const Edge edge : bothEdges)
        setUp_[static_cast<int>(edge)] = zonesToSetUpIn(*this, edge);
}

void ZoneMap::markAreas() {
    for (const Terrain& piece : field_.terrain) {
        if (shapeOf(piece.kind) != TerrainShape::Area)
            continue;
        hasLake_ = hasLake_ || piece.kind == TerrainKind::Lake;
        for (const Zone zone : zonesUnder(field_, piece.patch))
            kinds_[placeOf(zone)] |= 1U << static_cast<unsigned>(piece.kind);
    }
}

void ZoneMap::markRoad(const Terrain& road) {
    for (int end = 1; end < count(road.path); ++end) {
        const TablePoint from = road.path[end - 1];
        const TablePoint to = road.path[end];
        const int length = std::max({1, std::abs(to.across - from.across), std::abs(to.down - from.down)});
        int last = placeOf(zoneAt(field_, from));
        for (int along = 0; along <= length; ++along) {
            const int place =
                placeOf(zoneAt(field_, {from.across + ((to.across - from.across) * along / length),
                                        from.down + ((to.down - from.down) * along / length)}));
            kinds_[place] |= 1U << static_cast<unsigned>(TerrainKind::Road);
            roads_[last].set(place);
            roads_[place].set(last);
            last = place;
        }
    }
}

void ZoneMap::markRiver(const Terrain& river) {
    for (const Zone zone : zones_)
        for (const Zone next : neighboursOf(field_, zone))
            for (int end = 1; next > zone && end < count(river.path); ++end)
                if (linesCross(exactCentreOf(field_, zone), exactCentreOf(field_, next),
                               exactly(river.path[end - 1]), exactly(river.path[end]))) {
                    barred_[placeOf(zone)].set(placeOf(next));
                    barred_[placeOf(next)].set(placeOf(zone));
                }
}

void ZoneMap::openCrossings() {
    std::vector<std::pair<Zone, Zone>> straightSteps;
    for (const Zone zone : zones_)
        for (const Zone next : {Zone{zone.column + 1, zone.row}, Zone{zone.column, zone.row + 1}})
            if (isOn(field_, next) && isBarred(zone, next))
                straightSteps.emplace_back(zone, next);
    for (const Terrain& piece : field_.terrain) {
        const ExactPoint at = exactly(piece.patch.centre);
        const auto isRiverHere = [&](const Terrain& river) { return isOnRiver(piece.patch.centre, river); };
        crossings_.emplace_back();
        if (shapeOf(piece.kind) != TerrainShape::Point || straightSteps.empty() ||
            std::ranges::none_of(field_.terrain, isRiverHere))
            continue;
        const auto [one, other] = std::ranges::min(straightSteps, {}, [&](const std::pair<Zone, Zone>& step) {
            // On a line of the grid, it leads from the zone that it is named in.
            const Zone own = zoneAt(field_, piece.patch.centre);
            const ExactPoint middle =
                (exactCentreOf(field_, step.first) + exactCentreOf(field_, step.second)) / 2.0;
            return std::abs(middle - at) * (step.first == own || step.second == own ? 0.9 : 1);
        });
        barred_[placeOf(one)].reset(placeOf(other));
        barred_[placeOf(other)].reset(placeOf(one));
        crossings_.back() = {one, other};
    }
}

// With no lake drawn, the whole table may be the sea.
bool ZoneMap::canStand(Zone zone, Gait gait) const {
    if (gait == Gait::Aircraft)
        return true;
    if (gait == Gait::Ships)
        return hasLake_ ? has(zone, TerrainKind::Lake) : !isStrong(zone) && !has(zone, TerrainKind::Marsh);
    return !has(zone, TerrainKind::Lake) && (gait != Gait::Guns || !has(zone, TerrainKind::Marsh));
}

bool ZoneMap::isBarred(Zone one, Zone other) const {
    return barred_[placeOf(one)][placeOf(other)];
}

std::optional<std::pair<Zone, Zone>> ZoneMap::crossingAt(int terrain) const {
    return crossings_[terrain];
}

std::optional<int> ZoneMap::costOfStep(Zone from, Zone to, Gait gait) const {
    if (gait == Gait::Aircraft)
        return costOfAMove / 2;
    if (!canStand(to, gait) || isBarred(from, to))
        return std::nullopt;
    if (gait == Gait::Ships)
        return costOfAMove;
    const bool isMounted = gait == Gait::Horse;
    const int steps = isMounted ? field_.horseSteps : 1;
    if (roads_[placeOf(from)][placeOf(to)])
        return costOfAMove / (steps + 1);
    const int inTheOpen = costOfAMove / steps;
    const bool isSlow = has(to, TerrainKind::Marsh) || (isMounted && isClose(to));
    return isSlow ? 2 * inTheOpen : inTheOpen;
}

void ZoneMap::findWays(Gait gait) {
    for (const Zone zone : zones_) {
        std::vector<ZoneStep>& steps = steps_[static_cast<int>(gait)].emplace_back();
        for (const Zone next : neighboursOf(field_, zone))
            if (const std::optional<int> cost = costOfStep(zone, next, gait))
                steps.push_back({next, *cost});
    }
    for (const Zone zone : zones_)
        for (const int cost : costsFrom(*this, zone, gait, {}, noWay))
            costs_[static_cast<int>(gait)].push_back(static_cast<std::int16_t>(cost));
}

// Woods, towns and hills hide what lies beyond them. Troops on a hill see, and are seen, over all but hills.
bool ZoneMap::hasLineOfSight(Zone from, Zone to) const {
    const bool isHigh = has(from, TerrainKind::Hill) || has(to, TerrainKind::Hill);
    const int steps = stepsBetween(from, to);
    for (int step = 1; step < steps; ++step) {
        // A line that runs between two zones may pass through either on the real table.
        const auto blocks = [&](double nudge) {
            const auto along = [&](int start, int end) {
                return static_cast<int>(std::lround(start + (1.0 * (end - start) * step / steps) + nudge));
            };
            const Zone between{along(from.column, to.column), along(from.row, to.row)};
            return has(between, TerrainKind::Hill) || (!isHigh && isClose(between));
        };
        if (blocks(-0.2) || blocks(0.2))
            return false;
    }
    return true;
}

std::vector<Zone> reachOf(const ZoneMap& map, Zone from, Gait gait, const ZoneSet& stops, int spent) {
    const int oneMove = costOfAMove / map.field().pace;
    std::vector<int> costs = costsFrom(map, from, gait, stops, oneMove);
    for (const ZoneStep& step : map.stepsFrom(from, gait))
        if (step.cost <= (spent + 1) * oneMove)
            costs[map.placeOf(step.to)] = step.cost;
    std::vector<Zone> reached;
    for (const Zone zone : map.zones())
        if (zone != from && costs[map.placeOf(zone)] != noWay)
            reached.push_back(zone);
    return reached;
}

std::optional<TablePoint> crossingBetween(const ZoneMap& map, Zone from, Zone to, Gait gait) {
    const auto leadsOver = [&](Zone bank, Zone otherBank) {
        return map.costBetween(from, bank, gait) + map.costBetween(bank, otherBank, gait) +
                   map.costBetween(otherBank, to, gait) ==
               map.costBetween(from, to, gait);
    };
    for (int place = 0; gait != Gait::Aircraft && place < count(map.field().terrain); ++place)
        if (const std::optional<std::pair<Zone, Zone>> banks = map.crossingAt(place);
            banks && (leadsOver(banks->first, banks->second) || leadsOver(banks->second, banks->first)))
            return map.field().terrain[place].patch.centre;
    return std::nullopt;
}

std::vector<BattlefieldProblem> problemsIn(const ZoneMap& map, const std::vector<TablePoint>& objectives) {
    using enum BattlefieldProblem::Why;
    const Battlefield& field = map.field();
    std::vector<BattlefieldProblem> problems;
    for (int place = 0; place < count(field.terrain); ++place)
        if (shapeOf(field.terrain[place].kind) == TerrainShape::Point && !map.crossingAt(place))
            problems.push_back({CrossingOnNoRiver, place});
    for (const Edge edge : bothEdges) {
        const std::vector<Zone>& start = map.setUpZones(edge);
        if (start.empty())
            problems.push_back({NowhereToSetUp, 0, edge});
        for (int place = 0; !start.empty() && place < count(objectives); ++place)
            if (std::ranges::all_of(start, [&](Zone from) {
                    return map.costBetween(from, zoneAt(field, objectives[place]), Gait::Foot) == noWay;
                }))
                problems.push_back({ObjectiveOutOfReach, place, edge});
    }
    return problems;
}

} // namespace galloper
