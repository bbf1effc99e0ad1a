#pragma once

#include "tests/support/sparring.h"

namespace galloper::sparring {

/// Those that a side has units in.
ZoneSet zonesHeldBy(const Battle& battle, SideId side);
/// What the partner does with one move of a unit. Like the opponent, it does not advance once it is
/// exhausted.
solo::Order simpleOrderFor(const Battle& battle, Partner partner, UnitId unit, int movesSpent);

} // namespace galloper::sparring
