#pragma once

#include "core/activation/rule_set.h"

namespace galloper {

/// The side's own, or else the usual one.
int numberFor(const RuleSet& rules, SideId side, SideNumber::Of number, int usual);
/// The form, with the side's own numbers in it.
forms::Form formFor(const RuleSet& rules, forms::Form form, SideId side);
/// Each number that these rules have, and so could give a side of its own, with its usual value.
std::map<SideNumber::Of, int> numbersIn(const RuleSet& rules);

} // namespace galloper
