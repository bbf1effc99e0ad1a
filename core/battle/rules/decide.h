#pragma once

#include "core/battle/events/figures.h"
#include "core/battle/questions/ask.h"
#include "core/battle/questions/inputs.h"

namespace galloper {

/// Applies the rules to an input, whoever gave it: the gate has seen to that. Either it refuses and nothing
/// has changed, or the battle has evolved by the events that it added to `record`.
Refused decide(Battle& battle, const Input& input, Events* record = nullptr,
               Pacing pacing = Pacing::Straight);
/// The same for a study of the odds, which keeps only the figures.
Refused decide(Battle& battle, const Input& input, Tally& tally);
/// It already knows that a card is asked for, and asking again would cost it a tenth of its time.
Refused decide(Battle& battle, const AskCard& asked, const TurnCard& input, Tally& tally);

/// Lays the piles on an empty table.
void setUp(Battle& battle, Events* record = nullptr);

/// Puts the rolls for late units in the queue: whether they come, if a turn has just ended, and where. It is
/// called once a move has run its course, so that they never come between a card and what follows from it.
void callLateUnits(Battle& battle, bool turnHasEnded, Events& record);
bool hasLateUnitsToCall(const Battle& battle, bool turnHasEnded);

/// Gives a solo battle its battlefield, sets down the players' units that are on none, and has their
/// sections follow their zones. It too is called once a move has run its course.
void keepSketch(Battle& battle, Events& record);

/// For each objective, the team that stands alone on it.
using Occupiers = std::vector<std::optional<SideId>>;
Occupiers occupiersIn(const Battle& battle);
/// Hands over each objective that a side has come to stand alone on. One that the players have handed back
/// stays as they said, until its occupiers change.
void passObjectives(Battle& battle, const Occupiers& before, Events& record);

} // namespace galloper
