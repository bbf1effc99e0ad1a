#pragma once

#include "core/activation/rule_set.h"

#include <functional>

class QWidget;

namespace galloper {

class Session;

/// Asks which rules the open battle should change to, and, once it has begun, when.
void askToChangeRules(QWidget* parent, Session& session, std::vector<RuleSet> offered,
                      const RuleSet& proposed, const std::function<void()>& changed = {});

/// Offers the usual house rules as switches, which take effect at once.
void askForHouseRules(QWidget* parent, Session& session, const std::function<void()>& changed);

} // namespace galloper
