#pragma once

#include "core/solo/considerations.h"

namespace galloper::solo {

/// What else the unit could soundly do.
struct Alternatives {
    bool canStrike = false;
    int nearestShot = noWay; ///< In steps.
    bool canGoStraight = false;
    bool canCloseUp = false;    ///< On a goal that is some way off.
    bool canAdvance = false;    ///< Towards the enemy's edge, and into no great danger.
    double leastMenace = noWay; ///< Where any sound march ends.
    bool canGetAway = false;    ///< From where it is threatened, to where it would be much less so.
    bool mustMarchNow = false;  ///< Its side is behind, and it has just time to reach its objective.
    bool canHelp = false;       ///< By a charge, friends who have not got the better of their fight.
};

/// An order that would take a unit out of its zone, with all that it is judged by.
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

/// In rash_charges.cpp.
bool isARashCharge(const Venture& venture);

// In rash_marches.cpp.
bool isARashMarch(const Venture& venture);
/// Near the enemy, horse and archers are of no use in a second rank. Guns find a gap.
bool hasRoomFor(const Situation& situation, const Fighter& unit, Zone zone);
bool isStraightOn(const Situation& situation, const Fighter& unit, const Goal& goal, Zone heading);
bool isBadForHorse(const Situation& situation, Zone zone);

} // namespace galloper::solo
