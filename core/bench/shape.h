#pragma once

#include "core/battle/state/battle.h"

namespace galloper {

// The bench's short cuts each hold only for some rules. These say which, by listing what the short cut was
// written for. A rule that is not listed makes them false, and the real rules are then walked or simulated in
// full.

/// Whether no rule reads the history that a walk forgets in order to merge its branches.
bool isStudied(const RuleSet& rules);
/// Whether the rules themselves leave the table as they found it when a turn ends.
bool resetsItself(const RuleSet& rules);
/// Whether two sides share one pile whose order alone decides the turn, as solve() needs.
bool canSolve(const Battle& start);
/// Whether two sides turn their own piles alternately until a stop card, as solveTwinPiles() needs.
bool hasTwinPiles(const Battle& start);
/// Whether two sides each play one card from a hand that one pile has filled, as solveKeptHands() needs.
bool hasKeptHands(const Battle& start);
/// Whether something other than the dice is sure to end a turn, so that a walk could finish.
bool isBounded(const RuleSet& rules);

} // namespace galloper
