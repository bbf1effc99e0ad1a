#pragma once

#include "core/battle/game/view.h"

namespace galloper {

// What is kept from a seat, both as its view is made and as it is told of events.

/// A person and Galloper may share a side, and neither sees what the other holds.
template <class State>
bool holdsFor(const State& state, Seat seat, Player player) {
    return speaksFor(seat, player) &&
           seat.isOpponent == opponentPlays(state.opponents, *state.forces, player.side, player.command);
}

/// In solo play Galloper holds a person's secret cards too, and he may not peek.
template <class State>
bool mayPeek(const State& state, Seat seat, SideId side) {
    const std::optional<BlunderRules>& rules = state.rules->blunders;
    return rules && holdsFor(state, seat, {side}) && (seat.isOpponent || !rules->solo);
}

/// A posture that is still secret reads as neutral.
Countdown seenCountdown(const Countdown& countdown, Seat seat);
/// Takes out of a turn's record whatever the view's seat may not know.
void screen(TurnLog& turn, const View& view);

} // namespace galloper
