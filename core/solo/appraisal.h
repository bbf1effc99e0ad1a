#pragma once

#include "core/solo/armies.h"

namespace galloper::solo {

// How things stand, as the opponent reads them from the view of its own seat.

/// The one whose seat the view is. It must have one.
const Opponent& ownOpponent(const View& view);
/// The scenario's, the one that it was given, or the one that the countdown gave it.
SideRole roleOf(const View& view);
/// Those that it commands, on the table or not.
std::vector<UnitId> unitsUnder(const Assignment& assignment, const Forces& forces);

Strength ownStrength(const View& view);
Strength enemyStrength(const View& view);
std::vector<SideId> enemiesOf(const Forces& forces, SideId side);

/// How often, on average, each of its units has acted, leaving out the last few activations. Under some
/// rules that is several times a turn.
int roundsPlayed(const View& view, int leftOut = 0);

/// Its points less the enemy's. 0 with no scenario.
int leadOf(const View& view);
bool holds(const View& view, int objective);
/// Whether the enemy would have the points that win at once, if he took that too.
bool wouldLoseTheBattle(const View& view, int objective);
/// Whether it would lose, or fail in its attack, if the battle ended now.
bool isBehind(const View& view);

/// About how many more each of its units will get, by how often they have acted so far.
double movesLeft(const View& view);

/// Where the plan puts its weight. There is always one.
std::vector<Position> mainEffortOf(const Opponent& opponent);
/// A reserve, or the main effort of a feint or a counter-attack, until it is sent in.
bool isKeptBack(const Opponent& opponent, const Wing& wing);

} // namespace galloper::solo
