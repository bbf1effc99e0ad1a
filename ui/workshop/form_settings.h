#pragma once

#include "ui/workshop/rule_bound.h"

namespace galloper {

// The workshop's panel for each form. They edit the phase that the draft is showing.

QWidget* newFormChoice(const RuleBound& bound);
/// The settings of whichever form is chosen, and of no other.
QWidget* newFormSettings(const RuleBound& bound);
/// What a form is called in that choice.
QString formName(const forms::Form& form);
/// Has a form that steps a meter go on doing so under its new name.
void followMeter(forms::Form& form, const std::string& was, const std::string& now);

} // namespace galloper
