#include "core/scenario/scenario.h"

#include "core/match.h"

#include <algorithm>

namespace galloper::solo {

namespace {

using Fault = ScenarioProblem::Why;

std::optional<ScenarioProblem> problemInPart(const Scenario& scenario, Edge edge) {
    const Part& part = scenario[edge];
    int all = 0;
    int held = 0;
    for (const Objective& objective : scenario.objectives) {
        all += objective.points;
        held += objective.heldBy == edge ? objective.points : 0;
    }
    if (part.winsWith && (*part.winsWith > all || *part.winsWith <= held))
        return ScenarioProblem{*part.winsWith > all ? Fault::PointsOutOfReach : Fault::WonAtTheStart, edge};
    int late = 0;
    for (int place = 0; place < count(part.reinforcements); ++place) {
        const Arrival& arrival = part.reinforcements[place].arrival;
        late += part.reinforcements[place].percent;
        if (arrival.on == Arrival::On::Turn && scenario.lastTurn &&
            arrival.number > *scenario.lastTurn + scenario.lastTurnDie)
            return ScenarioProblem{Fault::ComesTooLate, edge, place};
        if (arrival.on == Arrival::On::Roll && arrival.number > usualDie)
            return ScenarioProblem{Fault::NotOnTheDie, edge, place};
        if (late >= 100)
            return ScenarioProblem{Fault::NobodyStarts, edge, place};
    }
    return std::nullopt;
}

} // namespace

Battlefield battlefieldOf(const Scenario& scenario) {
    Battlefield field = scenario.battlefield.value_or(Battlefield{});
    if (field.picture.empty())
        field.picture = scenario.picture;
    return field;
}

std::vector<TablePoint> objectivePointsOf(const Scenario& scenario) {
    std::vector<TablePoint> points;
    points.reserve(scenario.objectives.size());
    for (const Objective& objective : scenario.objectives)
        points.push_back({objective.across, objective.down});
    return points;
}

std::optional<ScenarioProblem> problemIn(const Scenario& scenario) {
    if (count(scenario.objectives) > mostObjectives)
        return ScenarioProblem{Fault::TooManyObjectives};
    for (const Edge edge : bothEdges)
        if (const std::optional<ScenarioProblem> problem = problemInPart(scenario, edge))
            return problem;
    const bool ends = scenario.lastTurn || scenario.exhaustionLoses || scenario[Edge::Near].winsWith ||
                      scenario[Edge::Far].winsWith;
    return ends ? std::nullopt : std::optional(ScenarioProblem{Fault::CannotEnd});
}

SideId Mission::sideAt(Edge edge) const {
    return (edge == Edge::Near) == (nearSide == SideId::Red) ? SideId::Red : SideId::Black;
}

std::optional<Edge> Mission::edgeOf(const Forces& forces, SideId side) const {
    for (const Edge edge : bothEdges)
        if (sideAt(edge) == teamOf(forces, side))
            return edge;
    return std::nullopt;
}

std::vector<std::optional<SideId>> firstHolders(const Mission& mission) {
    std::vector<std::optional<SideId>> holders;
    for (const Objective& objective : mission.scenario->objectives)
        holders.push_back(objective.heldBy ? std::optional(mission.sideAt(*objective.heldBy)) : std::nullopt);
    return holders;
}

int scoreOf(const Mission& mission, SideId side) {
    int score = 0;
    for (int place = 0; place < count(mission.holders); ++place)
        score += mission.holders[place] == side ? mission.scenario->objectives[place].points : 0;
    return score;
}

Mission asKnownTo(Mission mission, const Forces& forces, std::optional<SideId> side) {
    const std::optional<Edge> own = side ? mission.edgeOf(forces, *side) : std::nullopt;
    Scenario known = *mission.scenario;
    for (const Edge edge : bothEdges) {
        if (edge == own)
            continue;
        known[edge].secret.clear();
        known[edge].reinforcements.clear();
    }
    mission.scenario = std::move(known);
    const auto isKnown = [&](UnitId unit) {
        return forces[unit].arrived || (side && areAllies(forces, *side, sideOf(forces, unit)));
    };
    // A group that is still a secret keeps its place, by which the rolls name the others.
    for (LateGroup& group : mission.lateGroups)
        if (std::ranges::none_of(group.units, isKnown))
            group = {};
    return mission;
}

bool fits(const Mission& mission, const Forces& forces) {
    const auto groupFits = [&](const LateGroup& group) {
        return std::ranges::all_of(group.units, [&](UnitId unit) { return forces.has(unit); });
    };
    return mission.holders.size() == mission.scenario->objectives.size() &&
           count(mission.holders) <= mostObjectives &&
           std::ranges::all_of(mission.holders,
                               [](std::optional<SideId> side) { return side <= SideId::Black; }) &&
           std::ranges::all_of(mission.lateGroups, groupFits);
}

} // namespace galloper::solo
