#pragma once

#include "core/battle/events/figures.h"
#include "core/battle/questions/ask.h"
#include "core/battle/questions/inputs.h"

namespace galloper {

/// Applies the rules to what a seat does. Either it refuses and nothing has changed, or the battle has
/// evolved by the events that it added to `record`. A side may not act for another, nor the room use a secret
/// card.
Refused decide(Battle& battle, Seat seat, const Input& input, Events* record = nullptr,
               Pacing pacing = Pacing::Straight);
/// The same for a study of the odds, which plays every seat and keeps only the figures.
Refused decide(Battle& battle, const Input& input, Tally& tally);
/// It already knows that a card is asked for, and asking again would cost it a tenth of its time.
Refused decide(Battle& battle, const AskCard& asked, const TurnCard& input, Tally& tally);

/// Lays the piles on an empty table.
void setUp(Battle& battle, Events* record = nullptr);

} // namespace galloper
