#include "core/solo/appraisal.h"
#include "core/solo/venture.h"

namespace galloper::solo {

namespace {

/// Friends elsewhere in the zone are no help against an enemy whom nobody has pinned.
bool leadsTheWay(const Venture& venture) {
    return venture.there.fightingUnits == 0 || venture.option.target->attackers == 0;
}

bool chargesAgainstTheOdds(const Venture& venture) {
    constexpr double leastOddsOfACharge = 0.4;
    constexpr double leastOddsOfAGamble = 0.3;
    constexpr double worthOfAStrongPlace = 1.4;
    const double enemy =
        venture.there.enemies * (venture.situation.map().isStrong(venture.heading) ? worthOfAStrongPlace : 1);
    const bool gambles = venture.isDesperate && venture.there.pointsToTake > 0;
    // On its own, it wants about an even fight, and friends nearby do not make up for a crowd.
    constexpr double leastOddsAlone = 0.75;
    constexpr double mostFacedAlone = 2.3;
    const bool isAlone = venture.there.fightingUnits == 0 && venture.here.fightingUnits == 1 && !gambles;
    return venture.is(Verb::Attack) &&
           (venture.support() < enemy * (gambles ? leastOddsOfAGamble : leastOddsOfACharge) ||
            (isAlone && (venture.support() < venture.there.enemies * leastOddsAlone ||
                         venture.there.enemies > mostFacedAlone * venture.unit.power())));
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

/// Horse lead the way against steady foot only in pairs and for an objective, and never against pikes.
bool chargesSteadyFoot(const Venture& venture) {
    const Fighter* target = venture.option.target;
    if (!venture.is(Verb::Attack) || venture.unit.gait != Gait::Horse ||
        venture.unit.troops == Troops::Armour || target->gait != Gait::Foot || shunsMelee(target->troops) ||
        target->isWeakened || !leadsTheWay(venture))
        return false;
    const bool isALastThrow = venture.isALastThrow() && venture.there.pointsToTake > 0;
    return !isALastThrow && (target->troops == Troops::MeleeFoot ||
                             ((venture.here.fightingUnits == 1 || !venture.isForAnObjective()) &&
                              venture.unit.power() < 1.5 * target->power()));
}

/// Horse do not lead the way up a hill at fresh foot, unless they are far stronger or it is the last throw.
bool chargesUphill(const Venture& venture) {
    constexpr double leastOddsUphill = 2;
    const Fighter* target = venture.option.target;
    const bool mustBeTried =
        venture.unit.troops == Troops::Armour || (venture.isALastThrow() && venture.there.pointsToTake > 0);
    return venture.is(Verb::Attack) && venture.unit.gait == Gait::Horse && target->gait == Gait::Foot &&
           !target->isWeakened && venture.situation.map().isStrong(venture.heading) && leadsTheWay(venture) &&
           venture.support() < (mustBeTried ? 1 : leastOddsUphill) * venture.there.enemies;
}

/// Those who would sooner shoot close only with guns, or with the spent. But fire alone takes no ground, so a
/// firing line storms an objective at good odds, and joins a fight for one.
bool chargesWithShooters(const Venture& venture) {
    constexpr double oddsToStorm = 2;
    const Fighter* target = venture.option.target;
    const ZoneState& there = venture.there;
    if (venture.is(Verb::Move))
        return shunsMelee(venture.unit.troops) && isAShooter(venture.unit) && !there.targets.empty();
    if (!venture.is(Verb::Attack) || !isAShooter(venture.unit))
        return false;
    const bool isEasyPrey = (target->isWeakened && !target->foe &&
                             (!shunsMelee(venture.unit.troops) || there.pointsToTake > 0)) ||
                            standsBehindTheLine(target->troops);
    const bool joinsIn = there.fightingUnits > 0 && (venture.isDesperate || venture.isForAnObjective());
    const bool storms =
        there.pointsToTake > 0 &&
        there.friends + venture.situation.friendsAround(venture.heading) >= oddsToStorm * there.enemies;
    if (venture.unit.troops == Troops::Dragoons && !isEasyPrey && !target->isWeakened && leadsTheWay(venture))
        return true;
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

/// Foot that can fire do not run at horse in the open, who would ride them down or ride away.
bool chargesHorseOnFoot(const Venture& venture) {
    const Fighter* target = venture.option.target;
    return venture.is(Verb::Attack) && venture.unit.gait == Gait::Foot && venture.unit.fire > 0 &&
           target->gait == Gait::Horse && venture.there.fightingUnits == 0 && !venture.isForAnObjective();
}

/// An army that is ahead, and a hit or two from exhaustion, starts no fight that it need not.
bool risksTheBattle(const Venture& venture) {
    constexpr int hitsOfOneFight = 2;
    const View& view = venture.situation.view();
    if (!venture.is(Verb::Attack) || venture.there.fightingUnits > 0 || venture.there.pointsHeld > 0 ||
        leadOf(view) <= 0)
        return false;
    const std::optional<int> point = exhaustedAt(view, *view.seat.side);
    return point && ownStrength(view).left - *point <= hitsOfOneFight;
}

/// It does not join a fight that is as good as won, when it is wanted somewhere else.
bool pilesOn(const Venture& venture) {
    return venture.is(Verb::Attack) && venture.heading != venture.goal.zone &&
           venture.there.fightingUnits >= 2 && venture.there.hasAFightAsGoodAsWon();
}

} // namespace

bool isARashCharge(const Venture& venture) {
    static constexpr std::array follies{chargesAgainstTheOdds, chargesWhenSpent,    chargesSteadyFoot,
                                        chargesUphill,         chargesWithShooters, chargesBeforeFiring,
                                        chargesHorseOnFoot,    risksTheBattle,      pilesOn};
    return std::ranges::any_of(follies, [&](auto commits) { return commits(venture); });
}

} // namespace galloper::solo
