#pragma once

#include "ui/prompts/choice.h"

namespace galloper {

/// Spends the dice that lie on a side's ability, or places some there, if either can be done now.
std::optional<Response> clickingAbility(const Audience& audience, SideId side, int ability);
/// Picks up a die in hand, if there is any choice.
std::optional<Response> clickingDie(const Audience& audience, int pips);

} // namespace galloper
