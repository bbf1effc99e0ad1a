#pragma once

#include "core/forms/deal/state.h"
#include "core/forms/place/state.h"
#include "core/forms/points/state.h"
#include "core/forms/test/state.h"

#include <variant>

namespace galloper::forms {

/// What a form remembers between the steps of a go. Only that form reads it, and it is empty while there is
/// nothing to remember.
using State = std::variant<std::monostate, points::PoolState, points::ContestState, test::State, deal::State,
                           place::State>;

} // namespace galloper::forms
