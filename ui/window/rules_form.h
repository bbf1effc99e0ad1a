#pragma once

#include "core/activation/rule_set.h"

#include <functional>

class QWidget;

namespace galloper {

class Session;

/// Asks which rules the open battle should change to, and, once it has begun, when.
void askToChangeRules(QWidget* parent, Session& session, std::vector<RuleSet> offered,
                      const RuleSet& proposed, const std::function<void()>& changed = {});

} // namespace galloper
