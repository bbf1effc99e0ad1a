#pragma once

#include "ui/paper/document.h"
#include "ui/words/rules/bench.h"

namespace galloper {

/// A rule set's rules, cards, odds and sample turns. With nothing to compare it with, its own odds are worked
/// out.
Document deckWriteUp(const RuleSet& rules, const Forces& forces, std::vector<Tested> compared);
/// A page for each side, with a box for each strength point.
Document rosterSheets(const Account& account);
Document rulesReference(const RuleSet& rules, const Forces& forces);

} // namespace galloper
