#pragma once

#include "core/battle/game/view.h"

namespace galloper::solo {

// How things stand, as the opponent reads them from the view of its own seat.

/// The one whose seat the view is. It must have one.
const Opponent& ownOpponent(const View& view);
/// The scenario's, the one that it was given, or the one that the countdown gave it.
SideRole roleOf(const View& view);
/// Those that it commands, on the table or not.
std::vector<UnitId> unitsUnder(const Assignment& assignment, const Forces& forces);

struct Strength {
    int whole = 0;
    int left = 0;
    double share() const { return whole > 0 ? static_cast<double>(left) / whole : 0; }
};
Strength strengthOf(const Forces& forces, const std::vector<UnitId>& units);
Strength ownStrength(const View& view);
Strength enemyStrength(const View& view);
std::vector<SideId> enemiesOf(const Forces& forces, SideId side);

/// In the whole battle so far.
int enemyActivationsIn(const View& view);

/// How often, on average, each of its units has acted, leaving out the last few activations. Under some
/// rules that is several times a turn.
int roundsPlayed(const View& view, int leftOut = 0);

/// Its points less the enemy's. 0 with no scenario.
int leadOf(const View& view);
bool holds(const View& view, int objective);
/// For a wing in that place: the nearest that it should take, or else guard. A defender looks first for one
/// to guard.
enum class Aim { Take, Guard };
std::optional<int> objectiveFor(const View& view, Position position, Aim aim);

} // namespace galloper::solo
