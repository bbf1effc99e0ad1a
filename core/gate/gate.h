#pragma once

#include "core/battle/requests/requests.h"

namespace galloper {

/// The lines that a request adds to the game's record, or why it adds none.
using Decision = std::variant<std::vector<Entry>, Refusal>;

/// The one way into a battle. It checks that the request is `who`'s to make, applies the rules, and adds all
/// that follows to the same step. Nothing changes until the entries are entered.
Decision submit(const Game& game, const Who& who, const Request& request);
/// Several moves as one step, so that one undo takes them back. If any is refused, all are.
Decision submitTogether(const Game& game, const Who& who, const Requests& requests);

template <class Keeper>
const Game& gameIn(Keeper& keeper) {
    if constexpr (std::is_same_v<Keeper, Game>)
        return keeper;
    else
        return keeper.game();
}

/// Submits a request to a Game, or to a Record of one, and enters what comes of it.
Refused submitTo(auto& keeper, const Who& who, const Request& request) {
    const Decision decision = submit(gameIn(keeper), who, request);
    if (const auto* refusal = std::get_if<Refusal>(&decision))
        return *refusal;
    for (const Entry& entry : std::get<std::vector<Entry>>(decision))
        keeper.enter(entry);
    return std::nullopt;
}

} // namespace galloper
