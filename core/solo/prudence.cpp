#include "core/solo/prudence.h"

namespace galloper::solo {

namespace {

struct Venture {
    const Situation& situation;
    const Fighter& unit;
    const Option& option;
    const ZoneState& here;
    Zone heading;
    const ZoneState& there;
    bool isDesperate = false;
    bool canStrike = false;

    bool is(Verb verb) const { return option.order.verb == verb; }
    bool isForAnObjective() const { return there.pointsToTake + there.pointsHeld > 0; }
    /// Its own power, that of friends who are there, and a share of those close by.
    double support() const {
        constexpr double shareOfFriendsCloseBy = 0.4;
        const double own = unit.power();
        const double around =
            situation.friendsAround(heading) - (stepsBetween(heading, unit.zone) == 1 ? own : 0);
        return own + there.friends + (shareOfFriendsCloseBy * around);
    }
};

bool chargesAgainstTheOdds(const Venture& venture) {
    constexpr double leastOddsOfACharge = 0.45;
    constexpr double leastOddsOfAGamble = 0.3;
    constexpr double worthOfAStrongPlace = 1.4;
    const double enemy =
        venture.there.enemies * (venture.situation.map().isStrong(venture.heading) ? worthOfAStrongPlace : 1);
    const bool gambles = venture.isDesperate && venture.there.pointsToTake > 0;
    return venture.is(Verb::Attack) &&
           venture.support() < enemy * (gambles ? leastOddsOfAGamble : leastOddsOfACharge);
}

/// A unit that has lost half its strength only finishes off those who are as weak, or helps its friends.
bool chargesWhenSpent(const Venture& venture) {
    if (!venture.is(Verb::Attack) || !venture.unit.isWeakened || !venture.option.target)
        return false;
    const double worthOfTarget =
        venture.option.target->power() * (venture.situation.map().isStrong(venture.heading) ? 2 : 1);
    const bool helps = venture.there.fightingUnits > 0 && venture.unit.strength > 1;
    return venture.unit.power() < worthOfTarget && !helps;
}

/// Horse keep out of cover while the enemy is at hand, unless to help friends or to finish him off.
bool ridesIntoCover(const Venture& venture) {
    const Fighter& unit = venture.unit;
    if (unit.gait != Gait::Horse || unit.troops == Troops::Dragoons || venture.isDesperate)
        return false;
    const ZoneMap& map = venture.situation.map();
    if (venture.is(Verb::Move))
        return (map.hasCover(venture.heading) || map.has(venture.heading, TerrainKind::Marsh)) &&
               venture.there.stepsToEnemy <= 1 && !venture.isForAnObjective();
    return venture.option.target && map.isClose(venture.heading) && venture.there.fightingUnits == 0 &&
           !venture.option.target->isWeakened;
}

bool chargesPikes(const Venture& venture) {
    const Fighter* target = venture.option.target;
    return venture.is(Verb::Attack) && venture.unit.gait == Gait::Horse &&
           venture.unit.troops != Troops::Armour && target && target->troops == Troops::MeleeFoot &&
           !target->isWeakened && venture.there.fightingUnits == 0 && !venture.isDesperate;
}

/// Guns that have a target stay and fire. They are not dragged sideways for nothing, among trees or houses,
/// or under the enemy's nose.
bool wastesGuns(const Venture& venture) {
    const Situation& situation = venture.situation;
    if (!venture.is(Verb::Move) || venture.unit.troops != Troops::Guns)
        return false;
    ZoneSet others = situation.occupiedZones();
    others.set(situation.map().placeOf(venture.unit.zone), venture.here.friendlyUnits > 1);
    const bool findsATarget = std::ranges::any_of(situation.map().zones(), [&](Zone on) {
        return !situation[on].targets.empty() &&
               canShoot(situation.map(), venture.unit, venture.heading, on) &&
               !isScreened(situation.map(), venture.heading, on, others);
    });
    const bool isIdle = !findsATarget && venture.there.stepsToEnemy >= venture.here.stepsToEnemy &&
                        !venture.isForAnObjective();
    const bool isTooClose = venture.there.menace > venture.here.menace + venture.there.friends;
    return venture.canStrike || isIdle || isTooClose ||
           (situation.map().isClose(venture.heading) && !venture.isForAnObjective());
}

/// Into reach of far more than it and its friends could face.
bool goesAheadAlone(const Venture& venture) {
    constexpr double mostOddsFaced = 1.8;
    constexpr double mostOddsFacedLate = 2.5;
    const double odds = venture.isDesperate ? mostOddsFacedLate : mostOddsFaced;
    return venture.is(Verb::Move) && venture.there.menace > venture.here.menace &&
           venture.there.menace > odds * venture.support();
}

/// Near the enemy, it keeps a friend in the next zone, unless an objective is there for the taking.
bool outrunsItsFriends(const Venture& venture) {
    const Situation& situation = venture.situation;
    const bool isAlone = venture.support() <= venture.unit.power() + 0.01;
    const bool hadFriends =
        venture.here.friendlyUnits > 1 || situation.friendsAround(venture.unit.zone) > 0.01;
    return venture.is(Verb::Move) && isAlone && hadFriends && !venture.isForAnObjective() &&
           venture.there.stepsToEnemy <= 2 && venture.there.stepsToEnemy < venture.here.stepsToEnemy;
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
    return venture.is(Verb::Move) && venture.canStrike && venture.here.stepsToEnemy == 1 &&
           venture.there.menace >= venture.here.menace && venture.there.stepsToEnemy == 1 &&
           venture.heading.row == venture.unit.zone.row && !venture.isForAnObjective();
}

bool abandonsAnObjective(const Venture& venture) {
    return venture.is(Verb::Move) && venture.here.pointsHeld > venture.there.pointsToTake &&
           venture.here.friendlyUnits == 1 &&
           venture.situation.enemyMovesTo(venture.unit.zone) <= venture.situation.map().field().pace;
}

/// Only the spent and the badly outnumbered break off, and not to another place where they would be charged.
bool breaksOffForNothing(const Venture& venture) {
    constexpr double oddsThatOverwhelm = 2;
    const bool mustGo = venture.unit.isWeakened || venture.unit.isDisordered ||
                        venture.unit.fire > venture.unit.melee ||
                        (venture.here.targets.empty() ? venture.here.menace : venture.here.enemies) >
                            oddsThatOverwhelm * venture.here.friends;
    const bool goesSideways = venture.heading.row == venture.unit.zone.row;
    return venture.is(Verb::Withdraw) &&
           (!mustGo || (goesSideways && venture.there.menace > 0 && venture.there.fightingUnits == 0));
}

bool joinsACrowd(const Venture& venture) {
    const int room = venture.situation.roomInAZone() - (venture.unit.gait == Gait::Foot ? 0 : 1);
    return venture.is(Verb::Move) && venture.there.friendlyUnits >= room;
}

bool countermarches(const Venture& venture) {
    return venture.is(Verb::Move) && venture.heading == venture.situation.cameFrom(venture.unit.id) &&
           venture.there.pointsToTake == 0;
}

} // namespace

bool isRash(const Situation& situation, const Fighter& unit, const Option& option, double desperation,
            bool canStrike) {
    static constexpr std::array follies{
        chargesAgainstTheOdds, chargesWhenSpent,  ridesIntoCover,     chargesPikes,  wastesGuns,
        goesAheadAlone,        outrunsItsFriends, leadsWithTheWeak,   turnsItsFlank, abandonsAnObjective,
        joinsACrowd,           countermarches,    breaksOffForNothing};
    constexpr double desperate = 0.65;
    const Zone heading = headingOf(option.order);
    if (unit.gait == Gait::Aircraft)
        return false;
    // On its last point, a unit in a melee only defends itself.
    if (heading == unit.zone)
        return option.order.verb == Verb::Attack && unit.isWeakened && unit.strength <= 1 &&
               option.target->strength > 1;
    const Venture venture{
        situation, unit, option, situation[unit.zone], heading, situation[heading], desperation >= desperate,
        canStrike};
    return std::ranges::any_of(follies, [&](auto commits) { return commits(venture); });
}

} // namespace galloper::solo
