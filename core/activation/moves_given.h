#pragma once

#include "core/activation/rule_set.h"

namespace galloper {

/// That the result of a test, known by its name, gives a unit.
int movesGivenBy(const RuleSet& rules, const std::string& result);
/// Roughly, for one activation. It is 1 unless the rules' results give more.
double usualMovesIn(const RuleSet& rules);

} // namespace galloper
