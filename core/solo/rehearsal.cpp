#include "core/solo/rehearsal.h"

#include "core/forces/sections.h"
#include "core/solo/goals.h"

#include <cmath>

namespace galloper::solo {

namespace {

View viewWithLines(View view, const Lines& lines) {
    *std::ranges::find(view.opponents, lines.opponent.side, &Opponent::side) = lines.opponent;
    view.sketch->units.growTo(view.forces->units.size());
    for (const auto& [unit, zone] : lines.zones)
        view.sketch->units.toChange(unit).zone = zone;
    return view;
}

bool mayStandIn(const Situation& situation, const Fighter& unit, Zone zone) {
    const ZoneMap& map = situation.map();
    const Forces& forces = *situation.view().forces;
    const Flank named = sectionNamed(forces[forces[unit.id].command].name);
    return std::ranges::count(map.setUpZones(situation.edge()), zone) > 0 && map.canStand(zone, unit.gait) &&
           situation[zone].targets.empty() && !(needsOpenGround(unit.troops) && map.isClose(zone)) &&
           (named == Flank::Any || named == sectionOf(map.field(), situation.edge(), zone));
}

} // namespace

double marchSideways(const View& view, Lines lines) {
    // A wing that bides its time will have to march like any other.
    for (Wing& wing : lines.opponent.wings)
        if (wing.intent.task == Task::MainEffort && !wing.intent.joins)
            wing.intent.joins = wing.position;
    const View rehearsed = viewWithLines(view, lines);
    const Situation situation(rehearsed);
    const std::vector<Goal> goals = goalsFor(situation);
    double squares = 0;
    for (int place = 0; place < count(goals); ++place)
        squares += std::pow(goals[place].zone.column - situation.own()[place].zone.column, 2);
    return std::sqrt(squares / std::max(1, count(goals)));
}

void postGuards(const View& view, Lines& lines) {
    const View rehearsed = viewWithLines(view, lines);
    const Situation situation(rehearsed);
    const std::vector<Goal> goals = goalsFor(situation);
    std::map<Zone, int> standing;
    for (const auto& [unit, zone] : lines.zones)
        ++standing[zone];
    for (int place = 0; place < count(goals); ++place) {
        const Fighter& unit = situation.own()[place];
        const Zone goal = goals[place].zone;
        const bool isTheOnlyGuard = situation[unit.zone].pointsHeld > 0 && standing[unit.zone] == 1;
        if (goals[place].to != Goal::To::Guard || stepsBetween(unit.zone, goal) != 1 ||
            !canAttack(unit.troops) || isTheOnlyGuard || standing[goal] + 1 >= situation.roomInAZone() ||
            !mayStandIn(situation, unit, goal))
            continue;
        --standing[unit.zone];
        ++standing[goal];
        lines.zones[unit.id] = goal;
    }
}

} // namespace galloper::solo
