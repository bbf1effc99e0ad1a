#pragma once

#include "ui/workshop/rule_bound.h"

namespace galloper {

// The lists of the rules, each edited in place.

// grade_table.cpp
QWidget* newGradeTable(RuleDraft& draft);
// meter_table.cpp
QWidget* newMeterTable(const RuleBound& bound);
// side_number_table.cpp
QWidget* newSideNumberTable(const RuleBound& bound);
// tables.cpp
QWidget* newAbilityTable(const RuleBound& bound);
QWidget* newActionTable(const RuleBound& bound, const RuleLens<std::vector<Action>>& list);
QWidget* newStateTable(const RuleBound& bound);
QWidget* newOrderTable(const RuleBound& bound);
QWidget* newModifierTable(const RuleBound& bound, const RuleLens<std::vector<Modifier>>& list,
                          const QString& heading);
QWidget* newResultTable(const RuleBound& bound, const RuleLens<std::vector<ResultLine>>& list);
QWidget* newBlunderTable(const RuleBound& bound, const RuleLens<std::vector<ResultLine>>& list);
/// It has a column for each of the things that a unit may try.
QWidget* newTargetTable(const RuleBound& bound, const RuleLens<std::vector<TargetRow>>& list,
                        const std::function<QStringList(const RuleSet&)>& attempts);

/// "Any type", and then each.
QStringList pickedTypeNames();

} // namespace galloper
