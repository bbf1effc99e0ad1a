#pragma once

#include "tests/support/random_play.h"

namespace galloper {

/// At least one of every kind: some that are now legal for somebody, and others made up about each side.
Requests everyRequest(Picker& picker, const Game& game);

} // namespace galloper
