#pragma once

#include "core/battle/view.h"

namespace galloper::solo {

// The view is that of the opponent's own seat.

/// Starts the wing's reckoning of distance afresh.
void setContact(const View& view, Wing& wing, Contact contact);
/// With its contact moved on by the marches that have been made, and by losses to some of its units.
Opponent withContactMovedOn(const View& view, const std::vector<UnitId>& hit);
/// A pause is a turn's end, or the end of a round of activations in a long turn. News is a loss, or an
/// objective that has changed hands, and does not halt a wing that has yet to withdraw.
enum class Occasion { Pause, News };
/// With each wing's stance thought over.
Opponent reviewed(const View& view, Occasion occasion);

} // namespace galloper::solo
