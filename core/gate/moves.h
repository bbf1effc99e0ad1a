#pragma once

#include "core/battle/game/game.h"
#include "core/battle/rules/decide.h"

namespace galloper {

// What players do, worked out as a step for the game to enter. Here the seeded generator answers the
// battle's questions, except those that the players answer with real cards or dice.

using Move = std::variant<Step, Refusal>;

/// The obvious next thing: a card, a roll, or the usual choice.
Move press(const Game& game);
/// As press(), for a game with nobody at the table.
Move playUnattended(const Game& game);
/// Plays unattended until so many turns are over. Each step goes to `enter`, or else straight into the game.
Refused dealTurns(const Game& game, int turns, const std::function<void(const Step&)>& enter,
                  Move (*play)(const Game&) = playUnattended);
Refused dealTurns(Game& game, int turns);
Move act(const Game& game, const Input& input, Seat seat = theRoom);
/// A card from the real table, with the roll that was made for it, if any.
Move enterRealCard(const Game& game, const Card& card, const std::optional<std::variant<int, Verdict>>& roll);
/// The card that Galloper draws, or the one that came up in a real deck.
Move drawChanceCard(const Game& game, std::optional<int> real = {});
/// A finished battle takes no step until the players have opened it again.
Move unlessOver(const Game& game, Move move);

Move discardTop(const Game& game);
/// The last step's card as a discard, if that step only turned one from a pile. To void the card, undo the
/// step and give this to discardAgain().
std::optional<Discard> discardOfLastCard(const Game& game);
Move discardAgain(const Game& game, const Discard& discard);
/// Gives the undrawn cards a new order, so that a card that was taken back need not come again.
Move shuffleUndrawn(const Game& game);
Move rollHandful(const Game& game, const Handful& dice);

/// Whether the players answer this from the real table.
bool isReal(const PlayOptions& options, const Ask& ask);

} // namespace galloper
