#include "core/solo/goals.h"

#include "core/battle/rules/setting_down.h"
#include "core/solo/appraisal.h"
#include "core/solo/diversions.h"

#include <cmath>
#include <map>
#include <numeric>

namespace galloper::solo {

namespace {

/// An objective, and the force that it would take.
struct Errand {
    Goal goal;
    double worth = 0;
    double powerNeeded = 0;
    std::vector<std::pair<double, int>> nearest; ///< The moves that each unit needs, with its place.
    double powerSent = 0;
    bool isServed = false;
};

/// Those who would go, and how good a use of them it would be.
struct Detachment {
    std::vector<int> units;
    double power = 0;
    double merit = 0;
};

const Wing& wingOfFighter(const Situation& situation, const Fighter& unit) {
    return ownOpponent(situation.view()).wings[*unit.wing];
}

/// From 0 to 1, how near a zone lies to the part of the front where the plan puts the main effort.
double favourOfPlan(const Situation& situation, Zone zone) {
    const Battlefield& field = situation.map().field();
    const double across = (seenFrom(field, situation.edge(), zone).column + 0.5) / field.columns;
    double favour = 0;
    for (const Position position : mainEffortOf(ownOpponent(situation.view())))
        favour = std::max(favour, 1 - (2 * std::abs(across - shareAcross(position))));
    return favour;
}

/// The enemy cannot be everywhere. It is 1 for the objective that draws him most.
double shareOfAttention(const Situation& situation, Zone objective) {
    const auto drawOf = [&](Zone zone) {
        return situation.enemyPowerNear(zone) * (situation[zone].pointsHeld + situation[zone].pointsToTake);
    };
    double most = 0;
    for (const Zone zone : situation.objectiveZones())
        most = std::max(most, drawOf(zone));
    return most > 0 ? drawOf(objective) / most : 0;
}

Errand errandFor(const Situation& situation, int place) {
    // An assault wants to outnumber all who can come to help, and by more if it need not be made at all.
    constexpr double oddsWhenBehind = 2.1;
    constexpr double oddsWhenAhead = 2.4;
    constexpr double oddsForAnEmptyPlace = 1.7;
    constexpr double oddsToHold = 0.8;
    constexpr double oddsToThrowOut = 1.3;

    constexpr double pullOfPlan = 0.18;
    constexpr double worthOfMoreWhenAhead = 0.5;
    constexpr double helpOfCover = 0.4;
    const View& view = situation.view();
    const Zone zone = situation.objectiveZones()[place];
    const ZoneState& state = situation[zone];
    const double points = view.mission->scenario->objectives[place].points;
    const double enemy = situation.enemyPowerNear(zone);
    const double cover = situation.map().isStrong(zone) ? helpOfCover : 0;
    if (holds(view, place)) {
        constexpr double leastRisk = 0.25;
        const double risk =
            riskTo(situation, zone) * (wouldLoseTheBattle(view, place) ? 1 : situation.weightOfObjectives());
        // A small risk is not worth a march, but whoever is there stays while the enemy is close.
        const bool isClose =
            state.friends > 0 && situation.enemyMovesTo(zone) <= 2 * situation.map().field().pace;
        // A side that is behind cannot spare more than one unit for a place that is not about to be attacked.
        const bool needsOnlyAPicket =
            leadOf(view) < 0 && situation.enemyMovesTo(zone) > situation.map().field().pace;
        return {{Goal::To::Guard, zone, place},
                risk < leastRisk && state.enemies == 0 && !isClose ? 0 : points * riskTo(situation, zone),
                needsOnlyAPicket
                    ? 0
                    : std::max(oddsToHold * enemy * shareOfAttention(situation, zone) / (1 + cover),
                               oddsToThrowOut * state.enemies)};
    }
    const bool isAhead = leadOf(view) > 0;
    const double oddsOfAnAssault = isAhead ? oddsWhenAhead : oddsWhenBehind;
    return {{Goal::To::Take, zone, place},
            points * (1 + (pullOfPlan * favourOfPlan(situation, zone))) *
                (isAhead ? worthOfMoreWhenAhead : 1),
            (state.targets.empty() && !isAhead ? oddsForAnEmptyPlace : oddsOfAnAssault) *
                (enemy + (cover * state.enemies))};
}

/// A unit counts as nearer to the objective that it or its wing is making for, so that it keeps to its
/// purpose.
double marchTo(const Situation& situation, const Fighter& unit, const Goal& goal) {
    constexpr double pullOfWing = 0.6;
    constexpr double pullOfItsLastOrder = 0.5;
    constexpr double reluctanceOfTheUnfit = 1.5;
    constexpr double reluctanceToRideIn = 2.5;
    const double moves =
        situation.movesBetween(unit.zone, goal.zone, unit.gait) / situation.map().field().pace;
    double reluctance = canAttack(unit.troops) && !shunsMelee(unit.troops) ? 0 : reluctanceOfTheUnfit;
    if (needsOpenGround(unit.troops) && situation.map().isClose(goal.zone))
        reluctance = reluctanceToRideIn;
    const double resolve = goal.objective && unit.makingFor == goal.objective ? pullOfItsLastOrder : 0;
    return moves + reluctance + pullOfItsLastOrder - resolve +
           (goal.objective && wingOfFighter(situation, unit).intent.objective == goal.objective ? 0
                                                                                                : pullOfWing);
}

bool canArrive(const Situation& situation, const Fighter& unit, Zone zone) {
    constexpr double hopeOfMoreMoves = 1.3;
    constexpr double movesInHand = 0.5;
    const double moves = situation.movesBetween(unit.zone, zone, unit.gait);
    return situation.map().costBetween(unit.zone, zone, unit.gait) != noWay &&
           moves <= (hopeOfMoreMoves * situation.movesLeft()) + movesInHand;
}

/// Troops do not march past an objective that is still to be won, for a farther one that is worth no more.
bool isOutOfItsWay(const Situation& situation, const Fighter& unit, const Goal& goal) {
    const bool isSwift = unit.gait == Gait::Horse && situation.map().field().horseSteps > 1;
    constexpr double zonesOfASwiftDetour = 3;
    const double zonesOfADetour = isSwift ? zonesOfASwiftDetour : 2;
    constexpr double zonesOfTurningAbout = 0.5;
    const auto zonesTo = [&](Zone zone) {
        return std::max(zonesApart(unit.zone, zone),
                        situation.movesBetween(unit.zone, zone, unit.gait) / situation.map().field().pace);
    };
    // Horse are no use against houses or trees, so they do not ride far to them.
    const bool isNoPlaceForIt = needsOpenGround(unit.troops) && situation.map().isClose(goal.zone) &&
                                !situation[goal.zone].targets.empty();
    if (goal.to == Goal::To::Take && isNoPlaceForIt && stepsBetween(unit.zone, goal.zone) > 2)
        return true;
    return goal.to == Goal::To::Take && std::ranges::any_of(situation.objectiveZones(), [&](Zone nearer) {
               const ZoneState& there = situation[nearer];
               const int atStake = there.pointsToTake + (there.menace > there.friends ? there.pointsHeld : 0);
               const bool isMakingForIt =
                   unit.makingFor && situation.objectiveZones()[*unit.makingFor] == nearer;
               return atStake >= situation[goal.zone].pointsToTake &&
                      zonesTo(nearer) + (isMakingForIt && !isSwift ? zonesOfTurningAbout : zonesOfADetour) <=
                          zonesTo(goal.zone);
           });
}

Detachment detachmentFor(const Situation& situation, const Errand& errand,
                         const std::vector<std::optional<Goal>>& goals) {
    // However small the force, it costs activations to send it.
    constexpr double costOfAnErrand = 3.5;
    constexpr double costOfEachMove = 0.55;
    // So that it does not turn its columns about for next to nothing.
    constexpr double worthOfKeepingOn = 0.6;
    double keepingOn = 0;
    Detachment sent;
    double cost = costOfAnErrand;
    for (const auto& [moves, place] : errand.nearest) {
        if (goals[place])
            continue;
        const double power = situation.own()[place].power();
        sent.units.push_back(place);
        sent.power += power;
        keepingOn += situation.own()[place].makingFor == errand.goal.objective ? power : 0;
        cost += power * (1 + (costOfEachMove * moves));
        if (sent.power >= errand.powerNeeded)
            break;
    }
    const double odds = sent.power >= errand.powerNeeded ? 1 : sent.power / errand.powerNeeded;
    // A force that is too small to take a place is thrown away, unless the battle is lost without it.
    constexpr double hopeless = 0.8;
    const bool isWorthTrying = errand.goal.to == Goal::To::Guard || odds >= hopeless || situation.isBehind();
    sent.merit =
        sent.units.empty() || !isWorthTrying
            ? 0
            : errand.worth * odds * odds * odds * (1 + (worthOfKeepingOn * keepingOn / sent.power)) / cost;
    return sent;
}

/// In points, if all the errands that have been served succeed.
int leadAfter(const Situation& situation, const std::vector<Errand>& errands) {
    const Mission& mission = *situation.view().mission;
    int lead = leadOf(situation.view());
    for (const Errand& errand : errands)
        if (const int place = *errand.goal.objective; errand.isServed && errand.goal.to == Goal::To::Take)
            lead += mission.scenario->objectives[place].points * (mission.holders[place] ? 2 : 1);
    return lead;
}

void serveErrands(const Situation& situation, std::vector<Errand>& errands,
                  std::vector<std::optional<Goal>>& goals) {
    for (std::size_t round = 0; round < errands.size(); ++round) {
        Errand* best = nullptr;
        Detachment chosen;
        for (Errand& errand : errands) {
            if (errand.isServed)
                continue;
            if (Detachment sent = detachmentFor(situation, errand, goals); sent.merit > chosen.merit) {
                best = &errand;
                chosen = std::move(sent);
            }
        }
        if (!best)
            return;
        // Rather than make a second assault that is too weak, they add their weight to the first, if that
        // would win.
        const bool isAttacking = std::ranges::any_of(errands, [&](const Errand& errand) {
            return errand.isServed && errand.goal.to == Goal::To::Take &&
                   situation[errand.goal.zone].enemies > 0;
        });
        constexpr double leastShareOfASecondAssault = 0.4;
        const double enough =
            best->powerNeeded * (leadAfter(situation, errands) > 0 ? 1 : leastShareOfASecondAssault);
        if (best->goal.to == Goal::To::Take && isAttacking && chosen.power < enough) {
            best->worth = 0;
            continue;
        }
        best->isServed = true;
        best->powerSent = chosen.power;
        for (const int place : chosen.units)
            goals[place] = best->goal;
    }
}

/// A side that is behind puts its spare units into the attack.
Errand* errandToJoin(const Situation& situation, std::vector<Errand>& errands, const Fighter& unit) {
    constexpr double movesOfNoMatter = 2;
    constexpr double pullOfAttack = 3.8;
    Errand* best = nullptr;
    double most = 0;
    for (Errand& errand : errands) {
        if (!errand.isServed || (errand.goal.to == Goal::To::Guard && errand.powerNeeded == 0) ||
            !canArrive(situation, unit, errand.goal.zone) || isOutOfItsWay(situation, unit, errand.goal))
            continue;
        const double want = errand.worth * (errand.powerNeeded + 1) / (errand.powerSent + 1) *
                            (errand.goal.to == Goal::To::Take && situation.isBehind() ? pullOfAttack : 1) /
                            (movesOfNoMatter + marchTo(situation, unit, errand.goal));
        if (want > most) {
            most = want;
            best = &errand;
        }
    }
    return best;
}

/// The enemy that a wing should fall on: near, weakly supported, and where the plan would have it.
std::optional<Zone> weakSpotFor(const Situation& situation, Zone from, Gait gait) {
    constexpr double movesForTheWholeArmy = 3;
    constexpr double movesForThePlan = 1;
    double all = 0;
    for (const Zone zone : situation.map().zones())
        all += situation[zone].enemies;
    std::optional<std::pair<double, Zone>> best;
    for (const Zone zone : situation.map().zones()) {
        if (situation[zone].targets.empty())
            continue;
        const bool isCutOff = situation.map().costBetween(from, zone, gait) == noWay;
        const double moves = isCutOff ? 2.0 * (mostZonesAcross + stepsBetween(from, zone))
                                      : situation.movesBetween(from, zone, gait);
        const double strength = situation.enemyPowerNear(zone) * (situation.map().isStrong(zone) ? 1.5 : 1);
        const std::pair trouble(moves + (movesForTheWholeArmy * strength / std::max(1.0, all)) -
                                    (movesForThePlan * favourOfPlan(situation, zone)),
                                zone);
        best = std::min(best.value_or(trouble), trouble);
    }
    return best ? std::optional(best->second) : std::nullopt;
}

/// With no objective for it, a wing goes by its stance.
Goal goalOfWing(const Situation& situation, int place) {
    const Zone centre = *situation.centreOf(place);
    const Wing& wing = ownOpponent(situation.view()).wings[place];
    if (wing.intent.stance < Stance::Hold)
        if (const std::optional<Zone> spot = weakSpotFor(situation, centre, Gait::Foot))
            return {Goal::To::Engage, *spot};
    return {Goal::To::Wait, centre};
}

/// A command goes where most of it is wanted. Only a unit that is close to an objective that it is to take or
/// guard is left to that. A command that is most of the army has to divide.
void keepCommandsWhole(const Situation& situation, std::vector<Goal>& goals) {
    constexpr double mostOfTheArmy = 0.67;
    constexpr double movesOfADetour = 2;
    const std::vector<Fighter>& units = situation.own();
    const std::size_t wings = ownOpponent(situation.view()).wings.size();
    if (wings == 1)
        return;
    const auto isDetailed = [&](int place) {
        return goals[place].objective &&
               situation.movesBetween(units[place].zone, goals[place].zone, units[place].gait) <=
                   movesOfADetour * situation.map().field().pace;
    };
    std::vector<std::map<Goal, double>> wanted(wings);
    std::vector<int> sizes(wings);
    for (int place = 0; place < count(units); ++place) {
        wanted[*units[place].wing][goals[place]] += units[place].power();
        ++sizes[*units[place].wing];
    }
    for (int place = 0; place < count(units); ++place) {
        const int wing = *units[place].wing;
        const Goal& most =
            std::ranges::max_element(wanted[wing], {}, [](const auto& one) { return one.second; })->first;
        if (sizes[wing] <= mostOfTheArmy * count(units) && !isDetailed(place) &&
            !isOutOfItsWay(situation, units[place], most) && canArrive(situation, units[place], most.zone))
            goals[place] = most;
    }
}

} // namespace

double riskTo(const Situation& situation, Zone objective) {
    constexpr double riskForEachMove = 0.35;
    const double moves = situation.enemyMovesTo(objective);
    if (moves > (2 * situation.movesLeft()) + 2)
        return 0;
    return std::pow(riskForEachMove, std::max(0.0, (moves / situation.map().field().pace) - 1));
}

std::vector<Goal> goalsFor(const Situation& situation) {
    const std::vector<Fighter>& units = situation.own();
    std::vector<std::optional<Goal>> goals(units.size());
    for (int place = 0; place < count(units); ++place)
        if (const Fighter& unit = units[place];
            isKeptBack(ownOpponent(situation.view()), wingOfFighter(situation, unit)))
            goals[place] = {Goal::To::Wait, *situation.centreOf(*unit.wing)};

    std::vector<Errand> errands;
    for (int objective = 0; objective < count(situation.objectiveZones()); ++objective) {
        Errand& errand = errands.emplace_back(errandFor(situation, objective));
        for (int place = 0; place < count(units); ++place)
            if (const Fighter& unit = units[place];
                canArrive(situation, unit, errand.goal.zone) && unit.gait != Gait::Aircraft &&
                !isOutOfItsWay(situation, unit, errand.goal) && unit.troops != Troops::Wagons)
                errand.nearest.emplace_back(marchTo(situation, unit, errand.goal), place);
        std::ranges::sort(errand.nearest);
    }
    serveErrands(situation, errands, goals);

    std::vector<std::optional<Goal>> ofWings(ownOpponent(situation.view()).wings.size());
    std::vector<Goal> all;
    all.reserve(units.size());
    for (int place = 0; place < count(units); ++place) {
        const Fighter& unit = units[place];
        if (goals[place]) {
            all.push_back(*goals[place]);
        } else if (Errand* errand = errandToJoin(situation, errands, unit)) {
            errand->powerSent += unit.power();
            all.push_back(errand->goal);
        } else {
            if (!ofWings[*unit.wing])
                ofWings[*unit.wing] = goalOfWing(situation, *unit.wing);
            all.push_back(*ofWings[*unit.wing]);
        }
    }
    keepCommandsWhole(situation, all);
    divert(situation, all);
    return all;
}

} // namespace galloper::solo
