#include "core/solo/appraisal.h"
#include "core/solo/venture.h"

namespace galloper::solo {

namespace {

/// Horse keep out of cover while the enemy is at hand, unless to finish him off.
bool ridesIntoCover(const Venture& venture) {
    const Fighter& unit = venture.unit;
    if (!needsOpenGround(unit.troops))
        return false;
    // They do not walk up to a defended place and halt there, however short the time.
    if (venture.is(Verb::Move) && !venture.there.targets.empty())
        return venture.situation.map().isStrong(venture.heading);
    if (venture.isDesperate)
        return false;
    if (venture.is(Verb::Move))
        return isBadForHorse(venture.situation, venture.heading) && !venture.isForAnObjective();
    const Fighter* target = venture.option.target;
    return target && venture.situation.map().isClose(venture.heading) &&
           venture.there.friends < venture.there.enemies - (target->isWeakened ? target->power() + 0.01 : 0);
}

/// Guns that have a target stay and fire. They are not dragged sideways for nothing, among trees or houses,
/// or under the enemy's nose.
bool wastesGuns(const Venture& venture) {
    const Situation& situation = venture.situation;
    if (!venture.is(Verb::Move) || venture.unit.troops != Troops::Guns)
        return false;
    const bool seeksATarget =
        (venture.goal.to == Goal::To::Fire || !venture.instead.canGoStraight) && venture.nearsItsGoal();
    const bool isIdle = !seeksATarget && !situation.bestTargetFrom(venture.unit, venture.heading) &&
                        venture.there.stepsToEnemy >= venture.here.stepsToEnemy &&
                        !venture.isForAnObjective();
    const bool isTooClose = venture.there.menace > venture.here.menace + venture.there.friends ||
                            (situation.rowsGained(venture.unit.zone, venture.heading) > 0 &&
                             !situation.isBehindTheFront(venture.heading));
    return venture.instead.canStrike || isIdle || isTooClose ||
           (situation.map().isClose(venture.heading) && !venture.isForAnObjective());
}

/// Into reach of far more than it and its friends could face.
bool goesAheadAlone(const Venture& venture) {
    constexpr double mostOddsFaced = 1.8;
    constexpr double mostOddsFacedLate = 2.5;
    constexpr double mostOddsFacedWhenAhead = 1.2;
    double odds = venture.isDesperate ? mostOddsFacedLate : mostOddsFaced;
    if (leadOf(venture.situation.view()) > 0 && venture.there.pointsHeld == 0)
        odds = mostOddsFacedWhenAhead;
    return venture.is(Verb::Move) && !venture.isALastThrow() && venture.there.menace > venture.here.menace &&
           venture.there.menace > odds * venture.support();
}

/// Whether horse that halted there would be shot at, with nobody whom they could soundly charge next.
bool isOnlyATarget(const Venture& venture) {
    const Situation& situation = venture.situation;
    const ZoneMap& map = situation.map();
    bool isUnderFire = false;
    for (const ZoneStep& step : map.stepsFrom(venture.heading, Gait::Aircraft)) {
        const ZoneState& beside = situation[step.to];
        if (beside.targets.empty())
            continue;
        const Fighter& enemy = situation.enemies()[beside.targets.front()];
        const bool isSteadyFoot = enemy.gait == Gait::Foot && !enemy.isWeakened && !shunsMelee(enemy.troops);
        const bool isTooStrong =
            map.isStrong(step.to) || enemy.troops == Troops::MeleeFoot || venture.support() < beside.enemies;
        if (beside.fightingUnits > 0 || !isSteadyFoot || !isTooStrong)
            return false;
        isUnderFire = isUnderFire || canShoot(map, enemy, step.to, venture.heading);
    }
    return isUnderFire;
}

/// Horse cannot answer fire, so they neither join a firing line that has foot enough, nor halt before one or
/// before a crowd.
bool parksHorseUnderFire(const Venture& venture) {
    const ZoneState& there = venture.there;
    if (!venture.is(Verb::Move) || venture.unit.gait != Gait::Horse || isAShooter(venture.unit) ||
        !there.targets.empty() || there.menace <= venture.here.menace)
        return false;
    constexpr double mostOddsAlone = 1.5;
    const bool isAlone = there.fightingUnits == 0 &&
                         there.menace > mostOddsAlone * (venture.unit.power() + venture.company) &&
                         there.menace > venture.support();
    return (there.fightingUnits > 1 && !venture.isDesperate) ||
           (!venture.isForAnObjective() && (isAlone || isOnlyATarget(venture)));
}

/// Near the enemy, it keeps a friend in the next zone, unless an objective is there for the taking.
bool outrunsItsFriends(const Venture& venture) {
    const Situation& situation = venture.situation;
    const bool isAlone = venture.support() <= venture.unit.power() + 0.01;
    const bool hadFriends =
        venture.here.friendlyUnits > 1 || situation.friendsAround(venture.unit.zone) > 0.01;
    return venture.is(Verb::Move) && isAlone && hadFriends && !venture.isALastThrow() &&
           !venture.isForAnObjective() && venture.there.stepsToEnemy <= 2 &&
           venture.there.stepsToEnemy < venture.here.stepsToEnemy;
}

/// Guns, wagons, shot and spent units do not lead the way into the enemy's reach.
bool leadsWithTheWeak(const Venture& venture) {
    const Fighter& unit = venture.unit;
    constexpr double mostOddsForShot = 1.5;
    const bool areShotInTheOpen = shunsMelee(unit.troops) &&
                                  !venture.situation.map().isStrong(venture.heading) &&
                                  venture.there.menace > mostOddsForShot * venture.support();
    const bool isUnscreened =
        (standsBehindTheLine(unit.troops) || areShotInTheOpen) && venture.there.fightingUnits == 0;
    const bool isSpent =
        unit.isWeakened && (unit.strength <= 1 || venture.there.friends < venture.there.menace);
    const bool takesALastChance = venture.isDesperate && venture.there.pointsToTake > 0;
    return venture.is(Verb::Move) && (isUnscreened || isSpent) && !takesALastChance &&
           venture.there.stepsToEnemy <= venture.here.stepsToEnemy && venture.there.menace > unit.power();
}

/// With the enemy in front of it, it does not march off along his line.
bool turnsItsFlank(const Venture& venture) {
    const bool runsTheGauntlet =
        venture.there.menace > venture.support() && stepsBetween(venture.heading, venture.goal.zone) > 1;
    return venture.is(Verb::Move) && (venture.instead.canStrike || runsTheGauntlet) &&
           venture.here.stepsToEnemy == 1 && venture.there.menace >= venture.here.menace &&
           venture.there.stepsToEnemy == 1 && venture.heading.row == venture.unit.zone.row &&
           !venture.isForAnObjective();
}

bool turnsAwayFromATarget(const Venture& venture) {
    const bool isToTheRescue = venture.goal.to == Goal::To::Guard && venture.nearsItsGoal();
    return venture.is(Verb::Move) && venture.instead.canStrike && venture.here.stepsToEnemy == 1 &&
           venture.there.stepsToEnemy > 1 && !venture.isForAnObjective() && !isToTheRescue &&
           !venture.unit.isWeakened;
}

bool leavesFriendsInTheLurch(const Venture& venture) {
    const bool isNeededThere =
        venture.there.pointsToTake > 0 || (venture.there.pointsHeld > 0 && venture.there.menace > 0);
    return venture.is(Verb::Move) && venture.instead.canHelp && !isNeededThere;
}

/// Troops march straight for where they are wanted. They turn aside only for an objective, or where the
/// straight way is barred, and guns for a target.
bool wanders(const Venture& venture) {
    const Situation& situation = venture.situation;
    const Fighter& unit = venture.unit;
    const bool isWanted =
        venture.there.pointsToTake > 0 || (venture.there.pointsHeld > 0 && venture.there.menace > 0);
    if (!venture.is(Verb::Move) || isWanted || (unit.heading == venture.heading && venture.nearsItsGoal()) ||
        (unit.troops == Troops::Guns && situation.bestTargetFrom(unit, venture.heading)))
        return false;
    return venture.instead.canGoStraight ? !isStraightOn(situation, unit, venture.goal, venture.heading)
                                         : !venture.nearsItsGoal();
}

/// It does not file along its own line while it could go forward. Nor are slow guns dragged along it for a
/// target, which will have gone by then.
bool shufflesSideways(const Venture& venture) {
    const Situation& situation = venture.situation;
    if (!venture.is(Verb::Move) || venture.heading.row != venture.unit.zone.row || venture.isForAnObjective())
        return false;
    if (venture.unit.troops == Troops::Guns)
        return (situation.map().field().pace > 1 || stepsBetween(venture.unit.zone, venture.heading) > 1) &&
               venture.here.stepsToEnemy <= venture.unit.range + 1;
    return venture.instead.canAdvance && venture.there.targets.empty();
}

/// On its way to somewhere else, it does not halt under the enemy's nose if it need not.
bool haltsInPassing(const Venture& venture) {
    constexpr double shareWorthATurn = 0.5;
    return venture.is(Verb::Move) && stepsBetween(venture.heading, venture.goal.zone) > 1 &&
           !venture.isForAnObjective() && venture.there.menace > venture.support() &&
           venture.instead.leastMenace < shareWorthATurn * venture.there.menace;
}

/// With the last move of the battle, it goes only for an objective or the enemy, and only if it will get
/// there.
bool marchesTooLate(const Venture& venture) {
    constexpr double lastMove = 0.75;
    const bool arrives = venture.option.order.to == venture.heading && venture.isForAnObjective();
    return venture.is(Verb::Move) && venture.situation.movesLeft() < lastMove &&
           venture.situation.view().rules->oncePerTurn && !arrives;
}

/// Foot do not work their way round behind a fight.
bool slipsBehindTheEnemy(const Venture& venture) {
    const Situation& situation = venture.situation;
    if (!venture.is(Verb::Move) || venture.unit.gait == Gait::Horse || venture.isForAnObjective() ||
        !venture.there.targets.empty() || situation.rowsGained(venture.unit.zone, venture.heading) <= 0)
        return false;
    const Zone behind{venture.heading.column, venture.heading.row - situation.rowsGained({}, {0, 1})};
    return situation[behind].enemies > 0;
}

bool abandonsAnObjective(const Venture& venture) {
    if (venture.is(Verb::Withdraw))
        return venture.here.pointsHeld > 0 && canAttack(venture.unit.troops) &&
               (venture.here.fightingUnits == 1 || !venture.unit.isWeakened) && !venture.unit.isDisordered;
    const bool isVital = venture.goal.zone == venture.unit.zone && venture.goal.objective &&
                         wouldLoseTheBattle(venture.situation.view(), *venture.goal.objective);
    const int movesOfWarning = isVital ? 3 : 1;
    return (venture.is(Verb::Move) || (isVital && venture.is(Verb::Attack))) &&
           venture.here.pointsHeld > venture.there.pointsToTake && venture.here.friendlyUnits == 1 &&
           venture.situation.enemyMovesTo(venture.unit.zone) <=
               movesOfWarning * venture.situation.map().field().pace;
}

/// Only the spent and the badly outnumbered break off, and not to another place where they would be charged.
bool breaksOffForNothing(const Venture& venture) {
    constexpr double oddsThatOverwhelm = 2;
    const ZoneState& here = venture.here;
    // Fresh troops who are not yet in contact count on their neighbours, and stand worse odds.
    constexpr double oddsThatDriveOff = 3;
    const bool canStand = here.targets.empty() && canAttack(venture.unit.troops);
    const double mostFaced =
        canStand ? oddsThatDriveOff * (here.friends + venture.situation.friendsAround(venture.unit.zone))
                 : oddsThatOverwhelm * here.friends;
    const bool isOverwhelmed = (here.targets.empty() ? here.menace : here.enemies) > mostFaced;
    const bool mustGo = venture.unit.isWeakened || venture.unit.isDisordered || isOverwhelmed ||
                        (isAShooter(venture.unit) && here.pointsToTake == 0);
    const bool goesSideways = venture.heading.row == venture.unit.zone.row;
    return venture.is(Verb::Withdraw) &&
           (!mustGo || (goesSideways && (venture.unit.foe ||
                                         (venture.there.menace > 0 && venture.there.fightingUnits == 0))));
}

/// Its figures are already part of the way across, so a zone that is level with its own now lies behind them.
bool givesUpItsStep(const Venture& venture) {
    const Fighter& unit = venture.unit;
    return venture.is(Verb::Move) && unit.heading && unit.movesSpent > 0 && !venture.isForAnObjective() &&
           (venture.situation.rowsGained(*unit.heading, venture.heading) < 0 ||
            stepsBetween(*unit.heading, venture.heading) > 1);
}

/// On its last point, a unit marches only to take or guard an objective.
bool marchesWhenSpent(const Venture& venture) {
    return venture.is(Verb::Move) && venture.unit.isWeakened && venture.unit.strength <= 1 &&
           !venture.isForAnObjective();
}

/// With the enemy coming on, foot do not sidle off an objective.
bool stepsOffAnObjective(const Venture& venture) {
    return venture.is(Verb::Move) && venture.unit.gait == Gait::Foot && venture.here.pointsHeld > 0 &&
           venture.here.stepsToEnemy <= 2 && venture.heading.row == venture.unit.zone.row &&
           !venture.isForAnObjective() && venture.there.stepsToEnemy >= venture.here.stepsToEnemy;
}

bool joinsACrowd(const Venture& venture) {
    return venture.is(Verb::Move) && venture.there.targets.empty() &&
           !hasRoomFor(venture.situation, venture.unit, venture.heading);
}

/// It does not go back to where it has just come from, and a spent unit that has fallen back does not advance
/// again.
bool countermarches(const Venture& venture) {
    const Situation& situation = venture.situation;
    const std::optional<Zone> cameFrom = situation.cameFrom(venture.unit.id);
    if (!venture.is(Verb::Move) || !cameFrom || venture.there.pointsToTake > 0)
        return false;
    return venture.heading == cameFrom ||
           (venture.unit.isWeakened && situation.rowsGained(*cameFrom, venture.unit.zone) < 0 &&
            situation.rowsGained(venture.unit.zone, venture.heading) > 0);
}

} // namespace

bool hasRoomFor(const Situation& situation, const Fighter& unit, Zone zone) {
    const ZoneState& there = situation[zone];
    if (unit.troops == Troops::Guns)
        return there.friendlyUnits <= situation.roomInAZone();
    const bool makesASecondRank =
        (unit.gait == Gait::Foot && !shunsMelee(unit.troops)) || there.stepsToEnemy > 1;
    return there.fightingUnits < situation.roomInAZone() - (makesASecondRank ? 0 : 1);
}

bool isStraightOn(const Situation& situation, const Fighter& unit, const Goal& goal, Zone heading) {
    constexpr double longestDetour = 0.45;
    return zonesApart(unit.zone, heading) + zonesApart(heading, goal.zone) <=
               zonesApart(unit.zone, goal.zone) + longestDetour &&
           situation.movesRound(heading, goal.zone, unit.gait) <=
               situation.movesRound(unit.zone, goal.zone, unit.gait);
}

bool isBadForHorse(const Situation& situation, Zone zone) {
    return (situation.map().hasCover(zone) || situation.map().has(zone, TerrainKind::Marsh)) &&
           situation[zone].stepsToEnemy <= 1;
}

bool isARashMarch(const Venture& venture) {
    static constexpr std::array follies{ridesIntoCover,          wastesGuns,
                                        goesAheadAlone,          parksHorseUnderFire,
                                        outrunsItsFriends,       leadsWithTheWeak,
                                        turnsItsFlank,           turnsAwayFromATarget,
                                        leavesFriendsInTheLurch, wanders,
                                        shufflesSideways,        haltsInPassing,
                                        marchesTooLate,          slipsBehindTheEnemy,
                                        abandonsAnObjective,     breaksOffForNothing,
                                        givesUpItsStep,          marchesWhenSpent,
                                        stepsOffAnObjective,     joinsACrowd,
                                        countermarches};
    return std::ranges::any_of(follies, [&](auto commits) { return commits(venture); });
}

} // namespace galloper::solo
