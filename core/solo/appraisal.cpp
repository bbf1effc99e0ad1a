#include "core/solo/appraisal.h"

namespace galloper::solo {

namespace {

std::optional<Edge> ownEdge(const View& view) {
    return view.mission ? view.mission->edgeOf(*view.forces, *view.seat.side) : std::nullopt;
}

} // namespace

const Opponent& ownOpponent(const View& view) {
    return *opponentFor(view.opponents, *view.seat.side);
}

SideRole roleOf(const View& view) {
    if (const std::optional<Edge> edge = ownEdge(view))
        return (*view.mission->scenario)[*edge].role;
    if (const std::optional<SideRole> given = ownOpponent(view).role)
        return *given;
    if (const std::optional<Onset>& onset = view.countdown.onset)
        return areAllies(*view.forces, onset->attacker, *view.seat.side) ? SideRole::Attack
                                                                         : SideRole::Defend;
    return SideRole::Meet;
}

std::vector<UnitId> unitsUnder(const Assignment& assignment, const Forces& forces) {
    std::vector<UnitId> units = unitsOf(forces, assignment.side);
    std::erase_if(units, [&](UnitId unit) { return !commands(assignment, forces, forces[unit].command); });
    return units;
}

Strength strengthOf(const Forces& forces, const std::vector<UnitId>& units) {
    Strength strength;
    for (const UnitId unit : units) {
        strength.whole += strengthOf(forces[unit]);
        strength.left += isLost(forces[unit]) ? 0 : strengthLeft(forces[unit]);
    }
    return strength;
}

Strength ownStrength(const View& view) {
    const TeamStrength team = teamStrength(*view.forces, *view.seat.side);
    return {team.whole, team.left};
}

std::vector<SideId> enemiesOf(const Forces& forces, SideId side) {
    std::vector<SideId> enemies;
    std::ranges::copy_if(forces.sideIds(), std::back_inserter(enemies),
                         [&](SideId other) { return !areAllies(forces, side, other); });
    return enemies;
}

Strength enemyStrength(const View& view) {
    std::vector<UnitId> units;
    for (const SideId side : enemiesOf(*view.forces, *view.seat.side))
        std::ranges::copy(unitsOf(*view.forces, side), std::back_inserter(units));
    return strengthOf(*view.forces, units);
}

int enemyActivationsIn(const View& view) {
    int activations = 0;
    for (const SideId side : enemiesOf(*view.forces, *view.seat.side))
        activations += view.log.totals[side].activations;
    return activations;
}

int roundsPlayed(const View& view, int leftOut) {
    const SideId side = *view.seat.side;
    return (view.log.totals[side].activations - leftOut) / std::max(1, count(unitsOf(*view.forces, side)));
}

int leadOf(const View& view) {
    if (!ownEdge(view))
        return 0;
    const SideId own = teamOf(*view.forces, *view.seat.side);
    return scoreOf(*view.mission, own) - scoreOf(*view.mission, opponentOf(own));
}

bool holds(const View& view, int objective) {
    return view.mission->holders[objective] == teamOf(*view.forces, *view.seat.side);
}

std::optional<int> objectiveFor(const View& view, Position position, Aim aim) {
    const std::optional<Edge> edge = ownEdge(view);
    if (!edge)
        return std::nullopt;
    // From the far edge, the picture is upside down.
    const auto turned = [&](int percent) { return edge == Edge::Near ? percent : 100 - percent; };
    const int across = position == Position::Left ? 20 : position == Position::Right ? 80 : 50;
    std::optional<std::tuple<bool, int, int>> best;
    for (int place = 0; const Objective& objective : view.mission->scenario->objectives) {
        const int depth = 100 - turned(objective.down);
        // An attacker takes the nearest first, and a defender meets him there.
        const int way = std::abs(turned(objective.across) - across) +
                        (aim == Aim::Take ? depth : 100 - depth) - (5 * objective.points);
        const std::tuple merit(holds(view, place) != (aim == Aim::Guard), way, place);
        best = std::min(best.value_or(merit), merit);
        ++place;
    }
    return best ? std::optional(std::get<2>(*best)) : std::nullopt;
}

} // namespace galloper::solo
