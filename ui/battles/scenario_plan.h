#pragma once

#include "ui/widgets/battlefield/field_plan.h"

class QWidget;

namespace galloper {

/// What the battlefield's editor shows of a scenario.
FieldPlan planOf(const solo::Scenario& scenario);
void applyPlan(solo::Scenario& scenario, const FieldPlan& plan);

// Each opens a small table, and changes the scenario when that is kept.
void editObjectivesOf(QWidget* parent, EditedValue<solo::Scenario>& draft);
void editReinforcementsOf(QWidget* parent, EditedValue<solo::Scenario>& draft, Edge edge);

} // namespace galloper
