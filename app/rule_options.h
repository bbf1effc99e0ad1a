#pragma once

#include "app/call.h"
#include "core/activation/rule_set.h"

namespace galloper {

/// Adds RULES and the options that adjust it.
void addRuleOptions(Call& call);
/// Adds the options that describe the forces.
void addForceOptions(Call& call);

/// The rule set that the first word names, as the options adjust it.
RuleSet rulesFrom(const Call& call);
Forces forcesFrom(const Call& call, const RuleSet& rules);
/// Throws if the forces cannot play under the rules.
void checkPlayable(const Call& call, const RuleSet& rules, const Forces& forces);

} // namespace galloper
