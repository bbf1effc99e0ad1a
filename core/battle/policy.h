#pragma once

#include "core/battle/decide.h"

namespace galloper {

/// The choice made where nobody is there to make it: the most activations, then the unit that has waited
/// longest. Nothing, where the question is one for a card or a die.
std::optional<Input> usualChoice(const Battle& battle, const Ask& ask);

/// The cards of a hand that cover a cost with the least waste, keeping events where it can.
std::optional<std::vector<Card>> cheapestPayment(const RuleSet& rules, const std::vector<Card>& hand,
                                                 int cost);

} // namespace galloper
