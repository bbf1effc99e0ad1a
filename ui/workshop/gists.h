#pragma once

#include "core/activation/rule_set.h"

#include <QStringList>

namespace galloper {

// What is switched on under each of the workshop's headings, in a word or two apiece. Some may be empty.

QStringList activationGist(const RuleSet& rules);
QStringList sequenceGist(const RuleSet& rules);
QStringList commandGist(const RuleSet& rules);
QStringList frictionGist(const RuleSet& rules);
QStringList rosterGist(const RuleSet& rules);
QStringList battleGist(const RuleSet& rules);

} // namespace galloper
