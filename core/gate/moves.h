#pragma once

#include "core/battle/requests/requests.h"
#include "core/battle/rules/decide.h"

namespace galloper {

// What a request comes to by itself, once the gate has let it in. Here the seeded generator answers the
// battle's questions, except those that the players answer with real cards or dice.

using Move = std::variant<Step, Refusal>;

/// Refuses what is not `who`'s to ask, and otherwise gives the move. The request must be one that makes a
/// step.
Move admit(const Game& game, const Who& who, const Request& request);
/// The move, and in the same step the rolls for late units and all that the opponent then does.
Move followUp(const Game& game, Move move);

Move act(const Game& game, const Input& input);
/// It stops short of any choice that is not `who`'s to make.
Move press(const Game& game, const Who& who = theHost);
Move playUnattended(const Game& game);
Move moveFor(const Game& game, const EnterCard& entered);
Move moveFor(const Game& game, const EnterListedCard& entered);
Move moveFor(const Game& game, const TurnChanceCard& card);
Move moveFor(const Game& game, const DiscardTop& request);
Move moveFor(const Game& game, const ShuffleUndrawn& request);
Move moveFor(const Game& game, const RollHandful& roll);
Move moveFor(const Game& game, const AskTheDice& question);
/// Discards a card whose turning has just been undone.
Move discardAgain(const Game& game, const Discard& discard);
/// Asks the rolls for late units, and makes those that are not left to real dice.
Move rollForLateUnits(const Game& game, bool turnHasEnded);

// countdown_moves.cpp
Move moveFor(const Game& game, const PressCountdown& request);
Move moveFor(const Game& game, const AdvanceCountdown& advance);
Move moveFor(const Game& game, const RollDepletion& request);

// opponent_moves.cpp
Move moveFor(const Game& game, const ChangeOpposition& change);

Move moveFor(const Game& game, const RevealMarker& reveal);
Move moveFor(const Game& game, const TurnDownOrders& refusal);
/// An opponent's unit whose tick is taken off, or whose order a blunder overrules, has not moved after all.
Move takeBackVoidOrders(const Game& game, const Events& fresh);
/// One that is dragged off an objective on the card that sent it there fell short, and has not taken it.
Move handBackObjectives(const Game& game, const Events& fresh);
Move moveFor(const Game& game, const SetDownUnits& given);
Move moveFor(const Game& game, const AdoptPlan& plan);
Move moveFor(const Game& game, const OrderUnits& given);
Move moveFor(const Game& game, const PlanBlunder& planned);

} // namespace galloper
