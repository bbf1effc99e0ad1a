#pragma once

#include "core/gate/step_builder.h"

namespace galloper {

/// Dices a strength for each unit of an opponent that keeps them secret, unless it has one already. So it
/// also sees to units that have been mustered since, or listed at quite another strength.
void diceSecretStrengths(StepBuilder& step);

} // namespace galloper
