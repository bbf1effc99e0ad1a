#include "core/solo/considerations.h"

#include "core/solo/appraisal.h"

#include <cmath>

namespace galloper::solo {

namespace {

/// What one consideration makes of an order.
struct Term {
    Reason reason = Reason::Plan;
    double worth = 0;
};

/// The same for all of one unit's options.
struct Weighing {
    const Situation& situation;
    const Fighter& unit;
    Goal goal;
    double desperation = 0; ///< From 0 to 1.
    double caution = 1;     ///< What its own loss counts for, against the enemy's.
    double pointWorth = 0;  ///< Of one point of an objective.
    double company = 0;
    double blowFromHere = 0;
};

double cautionOf(const Briefed& briefed, double desperation) {
    constexpr std::array byTemperament{1.15, 1.0, 0.9, 0.8};
    constexpr std::array byStance{0.9, 1.0, 1.05, 1.4};
    constexpr double thrownToTheWinds = 0.65;
    return byTemperament[static_cast<int>(briefed.temperament)] * byStance[static_cast<int>(briefed.stance)] *
           (1 - (thrownToTheWinds * desperation));
}

/// All the objectives together are worth some units.
double pointWorthIn(const Situation& situation) {
    constexpr double unitsForAllObjectives = 4.5;

    int points = 0;
    for (const Zone zone : situation.map().zones())
        points += situation[zone].pointsHeld + situation[zone].pointsToTake;
    return situation.weightOfObjectives() * unitsForAllObjectives * situation.usualStrength() /
           std::max(1, points);
}

/// Guns and tanks are worth more than their strength.
double worthOfAHitOn(const Fighter& unit) {
    return std::clamp(std::max(unit.melee, 0.8 * unit.fire), 0.9, 1.4);
}

/// Hits beyond what a unit has left are wasted.
double hitsTaken(const Fighter& unit, double hits) {
    return unit.strength * std::tanh(hits / unit.strength);
}

double hitsDealt(const Weighing& weighing, const Option& option) {
    if (!option.target)
        return 0;
    const ZoneMap& map = weighing.situation.map();
    const Zone on = option.target->zone;
    const bool attacks = option.order.verb == Verb::Attack;
    const double hits = attacks ? hitsOfAttack(map, weighing.unit, on) : hitsOfShot(map, weighing.unit, on);
    // On the real table a far target, or one across a corner, may prove to be out of reach.
    constexpr double doubtForEachZone = 0.3;
    const double beyondTheNext = std::max(0.0, zonesApart(weighing.unit.zone, on) - 1);
    const int charge = weighing.unit.gait == Gait::Horse ? 2 : 1;
    const int reach = attacks ? charge : weighing.unit.range;
    return hitsTaken(*option.target, hits / (1 + (doubtForEachZone * beyondTheNext / reach)));
}

/// Without the unit itself.
int othersIn(const Weighing& weighing, Zone zone) {
    return weighing.situation[zone].friendlyUnits - (zone == weighing.unit.zone ? 1 : 0);
}

/// From 0 to 1, how far those in and around a zone outnumber the enemy in it. Somebody has to go in first.
double surplusAround(const Situation& situation, Zone zone) {
    constexpr double oddsWithNoSurplus = 2.5;
    const double odds =
        (situation[zone].friends + situation.friendsAround(zone)) / std::max(1.0, situation[zone].enemies);
    return std::clamp(odds - oddsWithNoSurplus, 0.0, 1.0);
}

/// The hits that it deals, less those that it takes in return. A weakened enemy is worth finishing, since
/// he holds ground and takes activations until he is gone. One who has yet to act is best hit before he does.
Term fighting(const Weighing& weighing, const Option& option) {
    constexpr double shareOnceHeHasActed = 0.9;
    constexpr double worthOfFinishing = 0.4;
    constexpr double shareStruckFirst = 0.6;
    constexpr double worthOfOutnumbering = 0.2;
    constexpr double worthOfNumbers = 1;
    if (!option.target)
        return {};
    const Situation& situation = weighing.situation;
    const Fighter& target = *option.target;
    const double dealt = hitsDealt(weighing, option);
    const double share = dealt / std::max(1.0, target.strength);
    const View& view = situation.view();
    const bool hasActed = view.rules->oncePerTurn && view.turnOpen && actsThisPhase(view, target.id) > 0;
    // As time runs out, hits that are not on the way to the objective count for little.
    constexpr double shareLostToTheClock = 0.8;
    const bool isASideshow = weighing.goal.to == Goal::To::Take && target.zone != weighing.goal.zone &&
                             target.zone != weighing.unit.zone && situation[target.zone].pointsHeld == 0;
    const double gain = (dealt * worthOfAHitOn(target) * (hasActed ? shareOnceHeHasActed : 1) *
                         (isASideshow ? 1 - (shareLostToTheClock * weighing.desperation) : 1)) +
                        (worthOfFinishing * share * share);
    if (option.order.verb == Verb::Shoot) {
        const bool isInTheWay = weighing.goal.to == Goal::To::Take && target.zone == weighing.goal.zone;
        return {isInTheWay ? Reason::PrepareAssault : Reason::BestShot, gain};
    }
    const double taken =
        hitsTaken(weighing.unit, hitsOfDefence(situation.map(), target) * (1 - (shareStruckFirst * share)));
    const bool joinsFriends = othersIn(weighing, target.zone) > 0 && target.zone != weighing.unit.zone;
    return {joinsFriends ? Reason::HelpFriends : Reason::WeakSpot,
            gain - (weighing.caution * taken * worthOfAHitOn(weighing.unit)) +
                (joinsFriends ? worthOfOutnumbering * dealt : 0) +
                (worthOfNumbers * dealt * surplusAround(situation, target.zone))};
}

/// An empty objective is taken by walking on to it. One that the enemy stands on must be cleared, so each hit
/// there is a part of it.
Term takingObjectives(const Weighing& weighing, const Option& option) {
    constexpr double worthOfClearing = 0.5;
    constexpr double worthOfStormingLate = 2;
    constexpr double worthOfDrivingOff = 0.2;
    const Situation& situation = weighing.situation;
    if (!option.target) {
        const ZoneState& there = situation[option.order.to];
        const bool takes = option.order.to != option.order.from && weighing.unit.gait != Gait::Aircraft;
        // It is worth less if it will at once be taken back.
        const double own = weighing.unit.power() + (0.5 * situation.friendsAround(option.order.to));
        const double kept =
            there.pointsToTake > 0 ? own / (own + situation.enemyPowerNear(option.order.to)) : 0;
        return {Reason::TakeObjective, takes ? weighing.pointWorth * there.pointsToTake * kept : 0};
    }
    const ZoneState& there = situation[option.target->zone];
    const double cleared = std::min(1.0, hitsDealt(weighing, option) / std::max(1.0, there.enemies));
    if (there.pointsToTake == 0)
        return {Reason::GuardObjective, weighing.pointWorth * there.pointsHeld * cleared * worthOfDrivingOff};
    // Fire clears a place, but only an attack also stands on it afterwards.
    const double standsOnIt =
        option.order.verb == Verb::Attack ? 1 + (worthOfStormingLate * weighing.desperation) : 0.7;
    return {Reason::TakeObjective,
            weighing.pointWorth * there.pointsToTake * cleared * worthOfClearing * standsOnIt};
}

/// The last unit on an objective does not leave it to the enemy, and an empty one is worth a guard.
Term guardingObjectives(const Weighing& weighing, const Option& option) {
    constexpr double worthOfAGuard = 0.42;
    const auto worthIn = [&](Zone zone) {
        const int points = weighing.situation[zone].pointsHeld;
        if (points == 0 || othersIn(weighing, zone) > 0 || weighing.unit.gait == Gait::Aircraft)
            return 0.0;
        return weighing.pointWorth * points * worthOfAGuard * riskTo(weighing.situation, zone);
    };
    return {Reason::GuardObjective, worthIn(option.order.to) - worthIn(option.order.from)};
}

/// By the way round, where a river or a marsh is in the way. The straight line counts too, since foot
/// must come squarely in front of an enemy to attack him.
double movesToGoal(const Weighing& weighing, Zone from) {
    constexpr double worthOfAStraightLine = 0.33;
    constexpr double movesToComeSquare = 0.5;
    const Situation& situation = weighing.situation;
    const Zone goal = weighing.goal.zone;
    const double straight = zonesApart(from, goal) * situation.map().field().pace;
    if (situation.map().costBetween(weighing.unit.zone, goal, weighing.unit.gait) == noWay)
        return straight;
    const int across = std::abs(from.column - goal.column);
    const bool endsAcrossACorner =
        across > 0 && across == std::abs(from.row - goal.row) && weighing.unit.gait == Gait::Foot &&
        (weighing.goal.to == Goal::To::Take || weighing.goal.to == Goal::To::Engage);
    return situation.movesRound(from, goal, weighing.unit.gait) + (worthOfAStraightLine * straight) +
           (endsAcrossACorner ? movesToComeSquare : 0);
}

Reason reasonToMarch(const Weighing& weighing) {
    switch (weighing.goal.to) {
    case Goal::To::Take:
        return weighing.desperation > 0.7 ? Reason::Gamble : Reason::TakeObjective;
    case Goal::To::Guard:
        return Reason::GuardObjective;
    case Goal::To::Engage:
        return weighing.situation[weighing.goal.zone].friendlyUnits > 0 ? Reason::HelpFriends
                                                                        : Reason::FindRange;
    case Goal::To::Fire:
        return Reason::FindRange;
    case Goal::To::Wait:
        break;
    }
    return Reason::StayTogether;
}

double movesForSlowStep(const Weighing& weighing, Zone to) {
    return movesToEnter(weighing.situation, weighing.unit, to);
}

/// Each move nearer to where it is wanted.
Term marching(const Weighing& weighing, const Option& option) {
    constexpr double worthOfAMove = 0.105;
    constexpr double worthOfHaste = 2.7;
    constexpr double hasteOfARescue = 0.55;
    constexpr double shareWhenWaiting = 0.2;
    const Order& order = option.order;
    const Zone heading = headingOf(order);
    double gained = movesToGoal(weighing, order.from) - movesToGoal(weighing, heading);
    if (heading != order.to)
        gained /= movesForSlowStep(weighing, heading);
    // The last step, on to the enemy, must mostly pay for itself while there is time to shoot first.
    constexpr double shareOfAnAssault = 0.3;
    if (order.verb == Verb::Attack && gained > 0)
        gained *= std::max(shareOfAnAssault, weighing.desperation);

    // Nobody breaks off a fight in order to march somewhere else.
    if (order.verb == Verb::Withdraw)
        gained = std::min(gained, 0.0);
    const bool isWaiting = weighing.goal.to == Goal::To::Wait;
    // Those that wait may stand in line on either side of their general.
    if (isWaiting && stepsBetween(order.from, weighing.goal.zone) <= 1 && gained > 0)
        gained = 0;
    // Friends who are losing an objective cannot wait.
    const bool isToTheRescue =
        weighing.goal.to == Goal::To::Guard && !weighing.situation[weighing.goal.zone].targets.empty();
    const double haste = isToTheRescue ? hasteOfARescue : weighing.desperation;
    const double eagerness = isWaiting ? shareWhenWaiting : 1 + (worthOfHaste * haste);
    return {reasonToMarch(weighing),
            worthOfAMove * std::max(2.0, weighing.unit.strength) * eagerness * gained};
}

/// The enemy's blows are shared among all whom he can reach, so a unit is safest among friends, and in cover.
double hitsFearedIn(const Weighing& weighing, Zone zone) {
    constexpr double shareOfNeighbours = 0.38;
    const Situation& situation = weighing.situation;
    const double own = weighing.unit.power();
    const double beside = situation[zone].friends - (zone == weighing.unit.zone ? own : -weighing.company);
    const double around =
        situation.friendsAround(zone) - (stepsBetween(zone, weighing.unit.zone) == 1 ? own : 0);
    return hitsTaken(weighing.unit, situation[zone].threat * own /
                                        (own + std::max(0.0, beside + (shareOfNeighbours * around)) + 0.01));
}

Term danger(const Weighing& weighing, const Option& option) {
    constexpr double worthOfSafety = 0.24;
    constexpr double fearOfGuns = 1.6;
    constexpr double fearOfTheWeakened = 1.8;
    constexpr double costOfTurningAway = 0.55;
    const Order& order = option.order;
    const Fighter& unit = weighing.unit;
    if (headingOf(order) == order.from)
        return {};
    double saved = hitsFearedIn(weighing, order.from) - hitsFearedIn(weighing, headingOf(order));
    // Most rules give a free blow against troops that break off.
    if (!weighing.situation[order.from].targets.empty())
        saved -= costOfTurningAway * hitsFearedIn(weighing, order.from);
    if (headingOf(order) != order.to)
        saved /= movesForSlowStep(weighing, headingOf(order));
    // Fresh troops do not sidle off merely to be safer.
    if (order.verb == Verb::Move && canAttack(unit.troops) && !unit.isWeakened &&
        order.to.row == order.from.row)
        saved = std::min(saved, 0.0);
    // Those who fall back go away from all the enemy, and not only from those who could charge them now.
    constexpr double costOfEnemiesNearby = 0.05;
    if (order.verb == Verb::Withdraw)
        saved -= costOfEnemiesNearby * weighing.situation.enemyPowerNear(headingOf(order));
    const double fear = (canAttack(unit.troops) ? 1 : fearOfGuns) * (unit.isWeakened ? fearOfTheWeakened : 1);
    return {unit.isWeakened || unit.isDisordered ? Reason::Shaken : Reason::Danger,
            worthOfSafety * weighing.caution * fear * worthOfAHitOn(unit) * saved};
}

double bestShotFrom(const Weighing& weighing, Zone zone) {
    const Fighter* target =
        weighing.unit.fire > 0 ? weighing.situation.bestTargetFrom(weighing.unit, zone) : nullptr;
    return target ? hitsOfShot(weighing.situation.map(), weighing.unit, target->zone) : 0;
}

/// Hills for all, cover for foot, and the open for horse. Guns want something to shoot at.
double groundIn(const Weighing& weighing, Zone zone) {
    constexpr double worthOfStrongGround = 0.07;
    constexpr double costOfWoodsToHorse = 0.13;
    constexpr double worthOfAFieldOfFire = 0.7;
    const Situation& situation = weighing.situation;
    const ZoneMap& map = situation.map();
    const Fighter& unit = weighing.unit;
    if (needsOpenGround(unit.troops) && map.isClose(zone))
        return -costOfWoodsToHorse * unit.strength;
    const double bestShot = isAShooter(unit) ? bestShotFrom(weighing, zone) : 0;
    return (map.isStrong(zone) ? worthOfStrongGround * unit.strength : 0) + (worthOfAFieldOfFire * bestShot);
}

Term ground(const Weighing& weighing, const Option& option) {
    const Order& order = option.order;
    if (order.to == order.from)
        return {};
    // Good ground is no reason to attack those who are on it.
    const double gain = groundIn(weighing, order.to) - groundIn(weighing, order.from);
    if (order.verb == Verb::Attack)
        return {Reason::GoodGround, std::min(0.0, gain)};
    const bool findsRange = isAShooter(weighing.unit) && !weighing.situation.map().isStrong(order.to);
    return {findsRange ? Reason::FindRange : Reason::GoodGround, gain};
}

/// The most that foot or horse could gain by a shot or a charge from a zone, with their next move.
double blowFrom(const Weighing& weighing, Zone zone) {
    const Situation& situation = weighing.situation;
    const ZoneMap& map = situation.map();
    const Fighter& unit = weighing.unit;
    double best = bestShotFrom(weighing, zone);
    for (const Zone on : map.zones()) {
        if (on == zone || situation[on].targets.empty())
            continue;
        const Fighter& weakest = situation.enemies()[situation[on].targets.front()];
        if (isWithinACharge(zone, on, unit.gait) &&
            situation.movesBetween(zone, on, unit.gait) <= map.field().pace)
            best = std::max(best, hitsOfAttack(map, unit, on) - (hitsOfDefence(map, weakest) / 2));
    }
    return best;
}

/// A move is worth a part of the blow that it makes possible.
Term gettingIntoPosition(const Weighing& weighing, const Option& option) {
    constexpr double worthOfANextBlow = 0.45;
    constexpr double shareOfABlowAtOnce = 0.9;
    const Order& order = option.order;
    if (order.verb != Verb::Move || order.to == order.from || weighing.goal.to == Goal::To::Wait)
        return {};
    const bool areGuns = !canAttack(weighing.unit.troops);
    if (option.hasAMoveLeft)
        return {Reason::FindRange, shareOfABlowAtOnce * (areGuns ? bestShotFrom(weighing, order.to)
                                                                 : blowFrom(weighing, order.to))};
    if (areGuns)
        return {};
    return {Reason::FindRange, worthOfANextBlow * (blowFrom(weighing, order.to) - weighing.blowFromHere)};
}

/// A command keeps within reach of its general, but only so many units fit into a zone.
Term keepingOrder(const Weighing& weighing, const Option& option) {
    constexpr double costOfStraying = 0.03;
    constexpr double costOfCrowding = 0.05;
    const Situation& situation = weighing.situation;
    const auto troubleIn = [&](Zone zone) {
        const int strayed = std::max(0, stepsBetween(zone, *situation.centreOf(*weighing.unit.wing)) - 1);
        const double crowded = std::clamp(othersIn(weighing, zone) + 1 - situation.roomInAZone(), 0, 3);
        return (costOfStraying * strayed) + (costOfCrowding * crowded);
    };
    return {Reason::StayTogether,
            weighing.unit.strength * (troubleIn(option.order.from) - troubleIn(option.order.to))};
}

/// A unit is not shuffled about for next to nothing.
Term steadiness(const Weighing& weighing, const Option& option) {
    constexpr double costOfAMarch = 0.005;
    return {Reason::Plan, option.order.verb == Verb::Move ? -costOfAMarch * weighing.unit.strength : 0};
}

/// A disordered unit puts itself in order before it does much else.
Term rallying(const Weighing& weighing, const Option& option) {
    constexpr double worthOfRallying = 0.2;
    return {Reason::Shaken, option.order.verb == Verb::Rally ? worthOfRallying * weighing.unit.strength : 0};
}

Reason reasonToStay(const Weighing& weighing) {
    const Situation& situation = weighing.situation;
    const Zone here = weighing.unit.zone;
    if (!situation[here].targets.empty())
        return Reason::InMelee;
    if (situation[here].pointsHeld > 0)
        return Reason::GuardObjective;
    if (situation.view().sides[*situation.view().seat.side].exhausted)
        return Reason::Exhausted;
    if (weighing.unit.isWeakened)
        return Reason::Shaken;
    if (weighing.goal.to == Goal::To::Guard)
        return Reason::GuardObjective;
    if (situation.map().isStrong(here))
        return Reason::GoodGround;
    if (weighing.goal.to == Goal::To::Wait)
        return Reason::Plan;
    return canAttack(weighing.unit.troops) ? Reason::NeedsSupport : Reason::Plan;
}

} // namespace

double desperationOf(const Situation& situation, const Briefed& briefed) {

    constexpr double movesForAFight = 1.2;
    constexpr double movesOfGrowingHaste = 3;
    if (!situation.isBehind() || briefed.goal.to == Goal::To::Guard || briefed.goal.to == Goal::To::Wait)
        return 0;
    const double march = situation.movesBetween(briefed.unit.zone, briefed.goal.zone, briefed.unit.gait);
    const double spare = situation.movesLeft() - std::min(march, 2.0 * mostZonesAcross) - movesForAFight;
    return std::clamp(1 - (spare / movesOfGrowingHaste), 0.0, 1.0);
}

std::vector<Weighed> weigh(const Situation& situation, const Briefed& briefed,
                           const std::vector<Option>& options) {
    static constexpr std::array considerations{
        fighting, takingObjectives,    guardingObjectives, marching,   danger,
        ground,   gettingIntoPosition, keepingOrder,       steadiness, rallying};
    const double desperation = desperationOf(situation, briefed);
    Weighing weighing{situation,
                      briefed.unit,
                      briefed.goal,
                      desperation,
                      cautionOf(briefed, desperation),
                      pointWorthIn(situation),
                      briefed.company};
    weighing.blowFromHere = blowFrom(weighing, briefed.unit.zone);
    std::vector<Weighed> all;
    all.reserve(options.size());
    for (const Option& option : options) {
        Weighed& weighed = all.emplace_back(Weighed{option.order});
        Term greatest{reasonToStay(weighing)};
        for (const auto consider : considerations) {
            const Term term = consider(weighing, option);
            weighed.worth += term.worth;
            // Nobody charges in order to be safe.
            if (term.worth > greatest.worth && (!option.target || consider != danger))
                greatest = term;
        }
        const bool fightsOn =
            option.target && option.target->id == briefed.unit.foe && briefed.unit.hasMetFoe;
        weighed.order.why = fightsOn ? Reason::InMelee : greatest.reason;
    }
    return all;
}

} // namespace galloper::solo
