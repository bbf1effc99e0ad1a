#pragma once

#include "core/gate/gate.h"

#include <functional>

namespace galloper {

/// Plays with nobody at the table until so many turns are over. `play` submits one request to the game.
Refused dealTurns(const Game& game, int turns, const std::function<Refused(const Request&)>& play);

/// The same into a Game, or into a Record of one.
Refused dealTurns(auto& keeper, int turns) {
    return dealTurns(gameIn(keeper), turns,
                     [&](const Request& request) { return submitTo(keeper, theHost, request); });
}

} // namespace galloper
