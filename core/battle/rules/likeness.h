#pragma once

#include "core/battle/state/battle.h"

namespace galloper::forms {

// What a form can tell the bench, to make its work smaller. Both hold only for the usual choices.

/// A number that is the same for two cards of a pile only if no rule can tell them apart for the rest of the
/// turn. A die that is to be placed is asked about as a card with its side and number. Nothing, where the
/// form does not say.
std::optional<int> kindOfCard(const Tabletop& table, const Card& card);
/// Simpler rules whose turns have just the same odds, if there are any.
std::optional<RuleSet> sameOddsAs(const RuleSet& rules);

} // namespace galloper::forms
