#pragma once

#include "core/activation/rule_set.h"

#include <functional>

class QWidget;

namespace galloper {

class Viewer;

/// Asks which rules the open battle should change to, and, once it has begun, when.
void askToChangeRules(QWidget* parent, Viewer& viewer, std::vector<RuleSet> offered, const RuleSet& proposed,
                      const std::function<void()>& changed = {});

/// Offers the usual house rules as switches, which take effect at once.
void askForHouseRules(QWidget* parent, Viewer& viewer, const std::function<void()>& changed);

} // namespace galloper
