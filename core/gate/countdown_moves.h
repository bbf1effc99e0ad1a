#pragma once

#include "core/gate/moves.h"

namespace galloper {

enum class Pace { OneStick, AllSticks };

/// Galloper answers a side's question: it picks a posture, rolls the die or draws sticks.
Move advanceCountdown(const Game& game, SideId side, Pace pace);
/// The obvious next thing. It leaves postures to the players, and real dice too.
Move pressCountdown(const Game& game);
/// Rolls the depletion dice for each of the defender's units. What they do is for the players' own rules to
/// say.
Move rollDepletion(const Game& game);

} // namespace galloper
