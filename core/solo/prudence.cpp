#include "core/solo/prudence.h"

#include "core/solo/venture.h"

namespace galloper::solo {

namespace {

/// On its last point a unit only defends itself, but a fresh one does not look on at a fight that its side
/// can win, or at friends who need its help, nor wait to be struck, nor hang back. Nobody fires past an enemy
/// who is at hand.
bool isRashToStay(const Situation& situation, const Fighter& unit, const Option& option,
                  const Alternatives& instead) {
    constexpr double oddsToPressOn = 0.9;
    const ZoneState& here = situation[unit.zone];
    if (option.order.verb == Verb::Attack)
        return unit.isWeakened && unit.strength <= 1 && option.target->strength > 1;
    const bool shouldGetAway = instead.canGetAway && here.enemies == 0 && here.pointsHeld == 0;
    if (option.order.verb == Verb::Shoot) {
        const bool firesOverTheirHeads =
            instead.nearestShot <= 1 && stepsBetween(unit.zone, *option.order.aim) > 1;
        const bool lingers = instead.mustMarchNow && stepsBetween(unit.zone, *option.order.aim) > 1;
        return firesOverTheirHeads || lingers ||
               (shouldGetAway && unit.strength <= 1 && canAttack(unit.troops));
    }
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

/// Troops that have a shot take it, rather than queue behind friends who have a fight well in hand.
bool crowdsIn(const Fighter& unit, const Option& option, const Alternatives& instead) {
    return option.order.verb == Verb::Attack && instead.nearestShot != noWay &&
           unit.foe != option.target->id && option.target->attackers >= (option.target->isWeakened ? 2 : 3);
}

bool hasJustTimeToArrive(const Situation& situation, const Briefed& briefed) {
    const Fighter& unit = briefed.unit;
    const double spare =
        situation.movesLeft() - situation.movesBetween(unit.zone, briefed.goal.zone, unit.gait);
    return situation.isBehind() && briefed.goal.to == Goal::To::Take && canAttack(unit.troops) &&
           !unit.isWeakened && spare > -0.5 && spare < 1;
}

bool canGoStraight(const Situation& situation, const Briefed& briefed, const std::vector<Option>& options) {
    const Fighter& unit = briefed.unit;
    return std::ranges::any_of(options, [&](const Option& option) {
        const Zone heading = headingOf(option.order);
        const bool isNoPlaceForIt = heading != briefed.goal.zone &&
                                    ((unit.gait != Gait::Foot && situation.map().isClose(heading)) ||
                                     (needsOpenGround(unit.troops) && isBadForHorse(situation, heading)));
        return heading != unit.zone && !isNoPlaceForIt &&
               (heading == briefed.goal.zone || hasRoomFor(situation, unit, heading)) &&
               (heading == briefed.goal.zone || situation[heading].targets.empty()) &&
               isStraightOn(situation, unit, briefed.goal, heading);
    });
}

bool commitsAFolly(const Venture& venture) {
    return isARashCharge(venture) || isARashMarch(venture);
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
        return crowdsIn(unit, option, instead) ||
               (heading == unit.zone
                    ? isRashToStay(situation, unit, option, instead)
                    : commitsAFolly({situation, unit, briefed.goal, option, situation[unit.zone], heading,
                                     situation[heading], isDesperate, instead, briefed.company}));
    };
    for (const Option& option : options)
        if (option.order.verb == Verb::Shoot)
            instead.nearestShot = std::min(instead.nearestShot, stepsBetween(unit.zone, *option.order.aim));
    instead.canGoStraight = canGoStraight(situation, briefed, options);
    for (const Option& option : options) {
        if (!option.target || isRash(option))
            continue;
        const ZoneState& there = situation[option.target->zone];
        instead.canStrike = true;
        instead.canHelp = instead.canHelp || (option.order.verb == Verb::Attack && there.friendlyUnits > 0 &&
                                              there.friends < oddsThatNeedNoHelp * there.enemies);
    }
    // These are judged before the rules that ask for them apply.
    Alternatives marches;
    for (const Option& option : options) {
        const Zone heading = headingOf(option.order);
        if (option.order.verb != Verb::Move || isRash(option))
            continue;
        marches.mustMarchNow = marches.mustMarchNow || stepsBetween(heading, briefed.goal.zone) <
                                                           stepsBetween(unit.zone, briefed.goal.zone);
        marches.leastMenace = std::min(marches.leastMenace, situation[heading].menace);
        const bool isNoWorse =
            situation[heading].menace <= std::max(situation[unit.zone].menace, unit.power()) ||
            (situation[heading].enemies > 0 && situation[heading].enemies <= 2 * unit.power());
        marches.canAdvance =
            marches.canAdvance || (situation.rowsGained(unit.zone, heading) > 0 && isNoWorse);
    }
    instead.leastMenace = marches.leastMenace;
    instead.canAdvance = marches.canAdvance;
    instead.mustMarchNow = marches.mustMarchNow && hasJustTimeToArrive(situation, briefed);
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
