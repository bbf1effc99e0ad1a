#include "core/solo/diversions.h"

namespace galloper::solo {

namespace {

bool isFreeToGo(const Situation& situation, const Fighter& unit) {
    const ZoneState& here = situation[unit.zone];
    return canAttack(unit.troops) && here.targets.empty() && (here.pointsHeld == 0 || here.fightingUnits > 1);
}

/// An empty objective is not passed by. One of the units next to it goes for it, unless some unit as near
/// already does.
void seizeWhatIsAtHand(const Situation& situation, std::vector<Goal>& goals) {
    const std::vector<Fighter>& units = situation.own();
    for (int objective = 0; objective < count(situation.objectiveZones()); ++objective) {
        const Goal goal{Goal::To::Take, situation.objectiveZones()[objective], objective};
        if (situation[goal.zone].pointsToTake == 0 || !situation[goal.zone].targets.empty())
            continue;
        std::optional<std::tuple<bool, double, int>> best;
        for (int place = 0; place < count(units); ++place) {
            const Fighter& unit = units[place];
            const bool isFree = isFreeToGo(situation, unit) && goals[place].to != Goal::To::Wait;
            if (!isFree || stepsBetween(unit.zone, goal.zone) > 1 ||
                situation.movesBetween(unit.zone, goal.zone, unit.gait) > 2 * situation.map().field().pace)
                continue;
            const std::tuple rank(goals[place] != goal, zonesApart(unit.zone, goal.zone), place);
            best = std::min(best.value_or(rank), rank);
        }
        if (best)
            goals[std::get<int>(*best)] = goal;
    }
}

/// Friends who are outnumbered in a fight draw the fresh units that are as near to them as to their own goal,
/// or whose own fight is as good as won.
void marchToTheGuns(const Situation& situation, std::vector<Goal>& goals) {
    constexpr double oddsToRestore = 1.3;
    constexpr double movesOfARescue = 2;
    const std::vector<Fighter>& units = situation.own();
    const std::vector<Zone>& objectives = situation.objectiveZones();
    for (const Zone zone : situation.map().zones()) {
        const ZoneState& there = situation[zone];
        if (there.fightingUnits == 0 || there.enemies <= there.friends)
            continue;
        Goal rescue{Goal::To::Engage, zone};
        if (const auto found = std::ranges::find(objectives, zone); found != objectives.end())
            rescue = {there.pointsHeld > 0 ? Goal::To::Guard : Goal::To::Take, zone,
                      static_cast<int>(found - objectives.begin())};
        double power = there.friends;
        for (int place = 0; place < count(units); ++place)
            power += goals[place].zone == zone && units[place].zone != zone ? units[place].power() : 0;
        for (int place = 0; place < count(units) && power < oddsToRestore * there.enemies; ++place) {
            const Fighter& unit = units[place];
            const ZoneState& own = situation[goals[place].zone];
            const double moves = situation.movesBetween(unit.zone, zone, unit.gait);
            const bool isSpare = own.hasAFightAsGoodAsWon() ||
                                 moves < situation.movesBetween(unit.zone, goals[place].zone, unit.gait);
            if (isSpare && isFreeToGo(situation, unit) && !unit.isWeakened &&
                goals[place].to != Goal::To::Wait && moves <= movesOfARescue * situation.map().field().pace) {
                goals[place] = rescue;
                power += unit.power();
            }
        }
    }
}

/// Nobody is sent to guard a place that another unit is about to leave. They change tasks.
void leaveTheGuardInPlace(const Situation& situation, std::vector<Goal>& goals) {
    const std::vector<Fighter>& units = situation.own();
    std::map<Zone, std::vector<int>> leaving;
    for (int place = 0; place < count(units); ++place)
        if (const Fighter& unit = units[place]; situation[unit.zone].pointsHeld > 0 &&
                                                goals[place].zone != unit.zone && canAttack(unit.troops) &&
                                                !unit.heading)
            leaving[unit.zone].push_back(place);
    for (int place = 0; place < count(units); ++place) {
        const auto there = leaving.find(goals[place].zone);
        if (goals[place].to != Goal::To::Guard || units[place].zone == goals[place].zone ||
            there == leaving.end() || there->second.empty() ||
            units[place].gait != units[there->second.back()].gait)
            continue;
        std::swap(goals[place], goals[there->second.back()]);
        there->second.pop_back();
    }
}

/// The nearest safe zone with a field of fire, for guns that have none where they stand.
std::optional<Zone> firingPlaceFor(const Situation& situation, const Fighter& guns) {
    constexpr double mostMoves = 2;
    if (situation[guns.zone].stepsToEnemy > guns.range || situation.bestTargetFrom(guns, guns.zone))
        return std::nullopt;
    std::optional<std::tuple<double, double, Zone>> best;
    for (const Zone zone : situation.map().zones()) {
        const ZoneState& there = situation[zone];
        const double moves = situation.movesBetween(guns.zone, zone, guns.gait);
        if (moves > mostMoves * situation.map().field().pace || !there.targets.empty() ||
            there.menace > there.friends ||
            (situation.rowsGained(guns.zone, zone) > 0 && !situation.isBehindTheFront(zone)) ||
            situation.map().isClose(zone) || !situation.bestTargetFrom(guns, zone))
            continue;
        const std::tuple rank(moves, there.threat, zone);
        best = std::min(best.value_or(rank), rank);
    }
    return best ? std::optional(std::get<Zone>(*best)) : std::nullopt;
}

void findFieldsOfFire(const Situation& situation, std::vector<Goal>& goals) {
    std::map<Zone, std::optional<Zone>> known;
    for (int place = 0; place < count(goals); ++place) {
        const Fighter& unit = situation.own()[place];
        const bool isLastOnAnObjective =
            situation[unit.zone].pointsHeld > 0 && situation[unit.zone].friendlyUnits == 1;
        if (unit.troops != Troops::Guns || goals[place].to == Goal::To::Wait || isLastOnAnObjective)
            continue;
        if (!known.contains(unit.zone))
            known[unit.zone] = firingPlaceFor(situation, unit);
        if (const std::optional<Zone> zone = known[unit.zone])
            goals[place] = {Goal::To::Fire, *zone};
    }
}

} // namespace

void divert(const Situation& situation, std::vector<Goal>& goals) {
    marchToTheGuns(situation, goals);
    seizeWhatIsAtHand(situation, goals);
    leaveTheGuardInPlace(situation, goals);
    findFieldsOfFire(situation, goals);
}

} // namespace galloper::solo
