#include "core/solo/markers.h"

#include "core/solo/appraisal.h"

namespace galloper::solo {

namespace {

/// The neighbour that is nearest to a goal. No marker walks into the enemy, or
/// takes an objective.
std::optional<Zone> stepTowards(const Situation& situation, Zone from, Zone goal, Gait gait) {
    const auto distance = [&](Zone zone) {
        return std::pair(situation.map().costBetween(zone, goal, gait), std::abs(zone.column - goal.column));
    };
    std::optional<Zone> best;
    for (const ZoneStep& step : situation.map().stepsFrom(from, gait))
        if (situation[step.to].targets.empty() && situation[step.to].pointsToTake == 0 &&
            distance(step.to).first < distance(from).first && (!best || distance(step.to) < distance(*best)))
            best = step.to;
    return best;
}

Gait gaitOfWing(const Situation& situation, const Wing& wing) {
    std::optional<Gait> slowest;
    for (const UnitId unit : wing.units)
        if (const Fighter* fighter = situation.find(unit))
            if (!slowest || fighter->gait == Gait::Guns ||
                (fighter->gait == Gait::Foot && slowest != Gait::Guns))
                slowest = fighter->gait;
    return slowest.value_or(Gait::Foot);
}

bool isReadyFor(const Situation& situation, const Wing& wing, Zone from, Zone to) {
    const double moves = std::max(1.0, situation.movesBetween(from, to, gaitOfWing(situation, wing)));
    double lacking = 0;
    for (const UnitId unit : wing.units)
        if (const Fighter* fighter = situation.find(unit))
            lacking += moves - fighter->movesSpent;
    return lacking <= 0;
}

/// A dummy makes for the nearest objective, or else the nearest enemy.
std::optional<Zone> stepOfDummy(const Situation& situation, Zone from) {
    std::vector<Zone> lures = situation.objectiveZones();
    if (lures.empty())
        std::ranges::copy_if(situation.map().zones(), std::back_inserter(lures),
                             [&](Zone zone) { return !situation[zone].targets.empty(); });
    if (lures.empty())
        return std::nullopt;
    const Zone nearest = std::ranges::min(
        lures, {}, [&](Zone zone) { return situation.movesBetween(from, zone, Gait::Foot); });
    return stepTowards(situation, from, nearest, Gait::Foot);
}

void moveDummies(const Situation& situation, const Dice& dice, OrderUnits& given) {
    const std::vector<Blind>& markers = ownOpponent(situation.view()).markers;
    const auto real = static_cast<int>(
        std::ranges::count_if(markers, [](const Blind& marker) { return marker.wing && !marker.seen; }));
    const int moved = count(given.markers);
    for (int place = 0; moved > 0 && place < count(markers); ++place)
        if (const Blind& marker = markers[place]; !marker.wing && !marker.seen && dice(real) < moved)
            if (const std::optional<Zone> to = stepOfDummy(situation, *marker.zone))
                given.markers.push_back({given.side, place, *marker.zone, *to});
    // Their order must not tell which are real.
    std::ranges::sort(given.markers, {}, &MarkerMoved::marker);
}

} // namespace

std::vector<Blind> markersFor(const std::vector<Wing>& wings, const std::vector<Zone>& zones,
                              const std::vector<Zone>& setUp, const Dice& dice) {
    std::vector<Blind> markers;
    markers.reserve(2 * wings.size());
    for (int wing = 0; wing < count(wings); ++wing)
        markers.push_back({.wing = wing, .zone = zones[wing]});
    for (int dummy = 0; dummy < (count(wings) + 1) / 2; ++dummy) {
        std::vector<Zone> free = setUp;
        std::erase_if(free, [&](Zone zone) { return std::ranges::count(markers, zone, &Blind::zone) > 0; });
        markers.push_back({.zone = free.empty() ? zones[dice(count(zones))] : free[dice(count(free))]});
    }
    for (int place = count(markers) - 1; place > 0; --place)
        std::swap(markers[place], markers[dice(place + 1)]);
    std::ranges::stable_sort(markers, {}, &Blind::zone);
    return markers;
}

void moveMarkers(Tactician& tactician, const std::vector<UnitId>& activated, const Dice& dice,
                 OrderUnits& given) {
    const Situation& situation = tactician.situation();
    const Opponent& opponent = ownOpponent(tactician.view());
    for (const UnitId unit : activated) {
        const Fighter& fighter = *situation.find(unit);
        const Wing& wing = opponent.wings[*fighter.wing];
        const auto marker = static_cast<int>(std::ranges::find(opponent.markers, fighter.wing, &Blind::wing) -
                                             opponent.markers.begin());
        const bool hasMoved = std::ranges::count(given.markers, marker, &MarkerMoved::marker) > 0;
        const Zone goal = wing.intent.objective ? situation.objectiveZones()[*wing.intent.objective]
                                                : tactician.goalOf(unit).zone;
        const std::optional<Zone> to =
            hasMoved || isKeptBack(opponent, wing) || tactician.view().sides[given.side].exhausted
                ? std::nullopt
                : stepTowards(situation, fighter.zone, goal, gaitOfWing(situation, wing));
        const Order order{.verb = to ? Verb::Move : Verb::Hold,
                          .from = fighter.zone,
                          .to = fighter.zone,
                          .aim = to,
                          .why = Reason::Plan};
        given.orders.push_back({.unit = unit,
                                .way = wayOf(order.verb),
                                .hidden = true,
                                .stance = wing.intent.stance,
                                .order = order});
        tactician.carryOut(unit, order);
        if (to && isReadyFor(situation, wing, fighter.zone, *to))
            given.markers.push_back({given.side, marker, fighter.zone, *to});
    }
    moveDummies(situation, dice, given);
}

Opponent withMarkersSeen(const Tactician& tactician, const std::vector<UnitId>& activated) {
    const Situation& situation = tactician.situation();
    Opponent opponent = ownOpponent(tactician.view());
    const auto givesItselfAway = [&](UnitId unit, std::optional<int> wing) {
        if (situation.find(unit)->wing != wing)
            return false;
        const Order& order = tactician.bestOrderFor(unit).order;
        const Goal& goal = tactician.goalOf(unit);
        // Guns keep their secret rather than take a long shot.
        const bool fights = order.target && stepsBetween(order.from, *order.aim) <= 2;
        return fights || (goal.to == Goal::To::Take && stepsBetween(order.from, goal.zone) <= 1);
    };
    for (Blind& marker : opponent.markers)
        if (!marker.seen)
            marker.seen =
                situation[*marker.zone].stepsToEnemy <= 1 || std::ranges::any_of(activated, [&](UnitId unit) {
                    return givesItselfAway(unit, marker.wing);
                });
    return opponent;
}

} // namespace galloper::solo
