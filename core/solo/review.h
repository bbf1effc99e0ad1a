#pragma once

#include "core/battle/game/view.h"

namespace galloper::solo {

// The view is that of the opponent's own seat.

/// Starts the wing's reckoning of distance afresh.
void setContact(const View& view, Wing& wing, Contact contact);
/// With its contact moved on by the marches that have been made, and by losses to some of its units.
Opponent withContactMovedOn(const View& view, const std::vector<UnitId>& hit);
/// With each wing's stance thought over.
Opponent reviewed(const View& view);

} // namespace galloper::solo
