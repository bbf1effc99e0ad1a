#include "core/solo/prudence.h"

#include "core/solo/appraisal.h"

namespace galloper::solo {

namespace {

/// What else the unit could soundly do.
struct Alternatives {
    bool canStrike = false;
    bool canGoStraight = false;
    bool canCloseUp = false; ///< On a goal that is some way off.
    bool canGetAway = false; ///< From where it is threatened, to where it would be much less so.
    bool canHelp = false;    ///< By a charge, friends who have not got the better of their fight.
};

struct Venture {
    const Situation& situation;
    const Fighter& unit;
    const Goal& goal;
    const Option& option;
    const ZoneState& here;
    Zone heading;
    const ZoneState& there;
    bool isDesperate = false;
    Alternatives instead;
    double company = 0;

    bool is(Verb verb) const { return option.order.verb == verb; }
    bool isALastThrow() const {
        return isDesperate && situation.movesLeft() <= 2 * situation.map().field().pace;
    }
    bool isForAnObjective() const { return there.pointsToTake + there.pointsHeld > 0; }
    bool nearsItsGoal() const {
        return situation.movesRound(heading, goal.zone, unit.gait) <
                   situation.movesRound(unit.zone, goal.zone, unit.gait) ||
               zonesApart(heading, goal.zone) < zonesApart(unit.zone, goal.zone);
    }
    /// Its own power, that of friends who are there, and a share of those close by.
    double support() const {
        constexpr double shareOfFriendsCloseBy = 0.48;
        const double own = unit.power();
        const double around =
            situation.friendsAround(heading) - (stepsBetween(heading, unit.zone) == 1 ? own : 0);
        return own + company + there.friends + (shareOfFriendsCloseBy * around);
    }
};

/// Only those who neither shoot nor ride are of use in a second rank. Guns find a gap.
bool hasRoomFor(const Situation& situation, const Fighter& unit, Zone zone) {
    const ZoneState& there = situation[zone];
    if (unit.troops == Troops::Guns)
        return there.friendlyUnits <= situation.roomInAZone();
    return there.fightingUnits <
           situation.roomInAZone() - (unit.gait == Gait::Foot && unit.fire == 0 ? 0 : 1);
}

bool isStraightOn(const Situation& situation, const Fighter& unit, const Goal& goal, Zone heading) {
    constexpr double longestDetour = 0.45;
    return zonesApart(unit.zone, heading) + zonesApart(heading, goal.zone) <=
               zonesApart(unit.zone, goal.zone) + longestDetour &&
           situation.movesRound(heading, goal.zone, unit.gait) <=
               situation.movesRound(unit.zone, goal.zone, unit.gait);
}

bool chargesAgainstTheOdds(const Venture& venture) {
    constexpr double leastOddsOfACharge = 0.4;
    constexpr double leastOddsOfAGamble = 0.3;
    constexpr double worthOfAStrongPlace = 1.4;
    const double enemy =
        venture.there.enemies * (venture.situation.map().isStrong(venture.heading) ? worthOfAStrongPlace : 1);
    const bool gambles = venture.isDesperate && venture.there.pointsToTake > 0;
    // On its own, it wants at least an even fight.
    constexpr double leastOddsAlone = 0.75;
    const bool isAlone = venture.there.fightingUnits == 0 && venture.here.fightingUnits == 1 && !gambles;
    return venture.is(Verb::Attack) &&
           (venture.support() < enemy * (gambles ? leastOddsOfAGamble : leastOddsOfACharge) ||
            (isAlone && venture.support() < venture.there.enemies * leastOddsAlone));
}

/// A unit that has lost half its strength only finishes off those who are as weak, or helps its friends.
bool chargesWhenSpent(const Venture& venture) {
    if (!venture.is(Verb::Attack) || !venture.unit.isWeakened || !venture.option.target)
        return false;
    const double worthOfTarget =
        venture.option.target->power() * (venture.situation.map().isStrong(venture.heading) ? 2 : 1);
    const bool helps = venture.there.fightingUnits > 0 && venture.unit.strength > 1;
    constexpr double mostOddsFacedWhenSpent = 2;
    const bool isSwamped = venture.there.enemies > mostOddsFacedWhenSpent * venture.unit.power();
    return (venture.unit.power() < worthOfTarget || isSwamped) && !helps;
}

bool isBadForHorse(const Situation& situation, Zone zone) {
    return (situation.map().hasCover(zone) || situation.map().has(zone, TerrainKind::Marsh)) &&
           situation[zone].stepsToEnemy <= 1;
}

/// Horse keep out of cover while the enemy is at hand, unless to finish him off.
bool ridesIntoCover(const Venture& venture) {
    const Fighter& unit = venture.unit;
    if (!needsOpenGround(unit.troops) || venture.isDesperate)
        return false;
    if (venture.is(Verb::Move))
        return isBadForHorse(venture.situation, venture.heading) && !venture.isForAnObjective();
    const Fighter* target = venture.option.target;
    return target && venture.situation.map().isClose(venture.heading) &&
           venture.there.friends < venture.there.enemies - (target->isWeakened ? target->power() + 0.01 : 0);
}

bool chargesPikes(const Venture& venture) {
    const Fighter* target = venture.option.target;
    return venture.is(Verb::Attack) && venture.unit.gait == Gait::Horse &&
           venture.unit.troops != Troops::Armour && target && target->troops == Troops::MeleeFoot &&
           !target->isWeakened && venture.there.fightingUnits == 0 && !venture.isDesperate;
}

/// One regiment of horse does not ride up a hill at fresh foot who have friends beside them.
bool chargesUphillAlone(const Venture& venture) {
    const Fighter* target = venture.option.target;
    return venture.is(Verb::Attack) && venture.unit.gait == Gait::Horse && target->gait == Gait::Foot &&
           !target->isWeakened && venture.situation.map().isStrong(venture.heading) &&
           venture.there.fightingUnits == 0 && venture.support() < venture.there.enemies;
}

/// Those who would sooner shoot close only with guns, or with the spent. But fire alone takes no ground, so a
/// firing line storms an objective at good odds, and joins a fight for one.
bool chargesWithShooters(const Venture& venture) {
    constexpr double oddsToStorm = 2;
    const Fighter* target = venture.option.target;
    if (!venture.is(Verb::Attack) || !isAShooter(venture.unit))
        return false;
    const ZoneState& there = venture.there;
    const bool isEasyPrey = (target->isWeakened && !target->foe) || standsBehindTheLine(target->troops);
    const bool joinsIn = there.fightingUnits > 0 && (venture.isDesperate || venture.isForAnObjective());
    const bool storms =
        there.pointsToTake > 0 &&
        there.friends + venture.situation.friendsAround(venture.heading) >= oddsToStorm * there.enemies;
    return venture.unit.isWeakened ||
           (!isEasyPrey && (shunsMelee(venture.unit.troops) || (!joinsIn && !storms)));
}

/// Foot that can fire do so first at fresh horse, or at fresh troops in a strong place, unless enough go in
/// together.
bool chargesBeforeFiring(const Venture& venture) {
    constexpr double movesOfALastThrow = 2;
    const Fighter* target = venture.option.target;
    if (!venture.is(Verb::Attack) || venture.unit.fire == 0 || target->isWeakened ||
        2 * target->power() <= venture.unit.power() || !canAttack(target->troops))
        return false;
    const bool isAlone = venture.there.fightingUnits == 0 && venture.here.fightingUnits == 1;
    constexpr double leastOddsUnsoftened = 0.7;
    const bool isOutnumbered =
        venture.there.fightingUnits == 0 && venture.support() < leastOddsUnsoftened * venture.there.enemies;
    return (isAlone || isOutnumbered) && venture.unit.gait == Gait::Foot &&
           venture.situation.movesLeft() > movesOfALastThrow &&
           (target->gait == Gait::Horse || venture.situation.map().isStrong(venture.heading));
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

/// Horse cannot answer fire, so they neither join a firing line that has foot enough, nor halt before one.
bool parksHorseUnderFire(const Venture& venture) {
    const ZoneState& there = venture.there;
    return venture.is(Verb::Move) && venture.unit.gait == Gait::Horse && venture.unit.fire == 0 &&
           there.targets.empty() && there.menace > venture.here.menace && !venture.isDesperate &&
           (there.fightingUnits > 1 || (!venture.isForAnObjective() && isOnlyATarget(venture)));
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

/// Guns, wagons and spent units do not lead the way into the enemy's reach.
bool leadsWithTheWeak(const Venture& venture) {
    const Fighter& unit = venture.unit;
    const bool isUnscreened = standsBehindTheLine(unit.troops) && venture.there.fightingUnits == 0;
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

/// It does not join a fight that is as good as won, when it is wanted somewhere else.
bool pilesOn(const Venture& venture) {
    return venture.is(Verb::Attack) && venture.heading != venture.goal.zone &&
           venture.there.fightingUnits >= 2 && venture.there.hasAFightAsGoodAsWon();
}

/// With the last move of the battle, it goes only for an objective or the enemy.
bool marchesTooLate(const Venture& venture) {
    constexpr double lastMove = 0.75;
    return venture.is(Verb::Move) && venture.situation.movesLeft() < lastMove &&
           venture.situation.view().rules->oncePerTurn && !venture.isForAnObjective() &&
           venture.there.targets.empty();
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
           (!mustGo || (goesSideways && venture.there.menace > 0 && venture.there.fightingUnits == 0));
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

/// On its last point a unit only defends itself, but a fresh one does not look on at a fight that its side
/// can win, or at friends who need its help, nor wait to be struck, nor hang back.
bool isRashToStay(const Situation& situation, const Fighter& unit, const Option& option,
                  const Alternatives& instead) {
    constexpr double oddsToPressOn = 0.9;
    const ZoneState& here = situation[unit.zone];
    if (option.order.verb == Verb::Attack)
        return unit.isWeakened && unit.strength <= 1 && option.target->strength > 1;
    const bool shouldGetAway = instead.canGetAway && here.enemies == 0 && here.pointsHeld == 0;
    if (option.order.verb == Verb::Shoot)
        return shouldGetAway && unit.strength <= 1 && canAttack(unit.troops);
    if (option.order.verb != Verb::Hold)
        return false;
    if (unit.isWeakened)
        return shouldGetAway;
    if (here.enemies > 0) {
        const Fighter* foe = unit.foe ? situation.findEnemy(*unit.foe) : nullptr;
        return instead.canStrike &&
               (here.friends >= oddsToPressOn * here.enemies || (foe && unit.power() >= foe->power()));
    }
    const bool waitsInTheOpen = instead.canStrike && here.menace > 0 && !situation.map().isStrong(unit.zone);
    return (instead.canHelp || instead.canCloseUp || waitsInTheOpen) &&
           (here.pointsHeld == 0 || here.fightingUnits > 1);
}

bool commitsAFolly(const Venture& venture) {
    static constexpr std::array follies{chargesAgainstTheOdds,
                                        chargesWhenSpent,
                                        ridesIntoCover,
                                        chargesPikes,
                                        wastesGuns,
                                        goesAheadAlone,
                                        outrunsItsFriends,
                                        leadsWithTheWeak,
                                        turnsItsFlank,
                                        abandonsAnObjective,
                                        joinsACrowd,
                                        countermarches,
                                        breaksOffForNothing,
                                        chargesWithShooters,
                                        chargesBeforeFiring,
                                        turnsAwayFromATarget,
                                        leavesFriendsInTheLurch,
                                        wanders,
                                        slipsBehindTheEnemy,
                                        pilesOn,
                                        chargesUphillAlone,
                                        marchesTooLate,
                                        parksHorseUnderFire};
    return std::ranges::any_of(follies, [&](auto commits) { return commits(venture); });
}

} // namespace

void dropRashOrders(const Situation& situation, const Briefed& briefed, std::vector<Option>& options) {
    constexpr double desperate = 0.65;
    constexpr double movesOfALastEffort = 4;
    constexpr double oddsThatNeedNoHelp = 1.5;
    const Fighter& unit = briefed.unit;
    const bool isDesperate = desperationOf(situation, briefed) >= desperate &&
                             situation.movesLeft() <= movesOfALastEffort * situation.map().field().pace;
    Alternatives instead;
    const auto isRash = [&](const Option& option) {
        const Zone heading = headingOf(option.order);
        return heading == unit.zone
                   ? isRashToStay(situation, unit, option, instead)
                   : commitsAFolly({situation, unit, briefed.goal, option, situation[unit.zone], heading,
                                    situation[heading], isDesperate, instead, briefed.company});
    };
    instead.canGoStraight = std::ranges::any_of(options, [&](const Option& option) {
        const Zone heading = headingOf(option.order);
        const bool isNoPlaceForIt = heading != briefed.goal.zone &&
                                    ((unit.gait != Gait::Foot && situation.map().isClose(heading)) ||
                                     (needsOpenGround(unit.troops) && isBadForHorse(situation, heading)));
        return heading != unit.zone && !isNoPlaceForIt &&
               (heading == briefed.goal.zone || hasRoomFor(situation, unit, heading)) &&
               (heading == briefed.goal.zone || situation[heading].targets.empty()) &&
               isStraightOn(situation, unit, briefed.goal, heading);
    });
    for (const Option& option : options) {
        if (!option.target || isRash(option))
            continue;
        const ZoneState& there = situation[option.target->zone];
        instead.canStrike = true;
        instead.canHelp = instead.canHelp || (option.order.verb == Verb::Attack && there.friendlyUnits > 0 &&
                                              there.friends < oddsThatNeedNoHelp * there.enemies);
    }
    instead.canCloseUp = briefed.goal.to != Goal::To::Wait &&
                         stepsBetween(unit.zone, briefed.goal.zone) > 1 && !instead.canStrike &&
                         std::ranges::any_of(options, [&](const Option& option) {
                             return option.order.verb == Verb::Move && !isRash(option);
                         });
    instead.canGetAway =
        unit.isWeakened && std::ranges::any_of(options, [&](const Option& option) {
            return option.order.verb == Verb::Withdraw && !isRash(option) &&
                   situation[headingOf(option.order)].menace < situation[unit.zone].menace / 2;
        });
    if (unit.gait != Gait::Aircraft && !std::ranges::all_of(options, isRash))
        std::erase_if(options, isRash);
}

} // namespace galloper::solo
