#pragma once

#include "core/activation/rule_set.h"

namespace galloper {

// Common changes to a rule set. Each returns false, and changes nothing, where it would mean nothing.

/// Replaces the numbered cards' values. Give one list for all sides, or one for each.
bool setValues(RuleSet& rules, const std::vector<std::vector<int>>& values, int sides);
/// Sets the copies of each numbered card. Give one count for all sides, or one for each.
bool setCopies(RuleSet& rules, const std::vector<int>& copies, int sides);
/// Sets how many jokers or stop cards each pile has.
bool setJokers(RuleSet& rules, int jokers);
bool setRunCap(RuleSet& rules, int cards);
bool setDiminish(RuleSet& rules, int floor);
bool setScale(RuleSet& rules, const std::string& id);
bool setDie(RuleSet& rules, int faces);

/// Gives each side its own line for a card that they all had, so that their copies can differ.
void splitBySide(RuleSet& rules, int line, int sides);
/// The stars of a general of this grade, as near to the usual three as it allows.
int typicalStars(const Grade& grade);

} // namespace galloper
