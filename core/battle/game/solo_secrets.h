#pragma once

#include "core/battle/game/view.h"

namespace galloper {

// What a scenario and the opponent keep from a seat: the last turn, strengths, and troops that are not in
// sight.

/// Gives a view that has its opponents and its mission the last turn and the strengths that its seat may
/// know.
void showSoloSecrets(const Battle& battle, View& view);
/// Counts each loss of a unit whose strength was diced from the strength that the view gives it.
void recountLosses(TurnLog& turn, const View& view);

/// Whether the seat is not to know of the unit: it is under a marker, or is among the reinforcements that a
/// scenario gives another seat's opponent.
bool isUnseen(const View& view, UnitId unit);
/// Whether it has units, and all are so.
bool isUnseen(const View& view, CommandId command);
bool hasUnseenUnits(const View& view, SideId side);
/// Set where it is all that the seat is shown of the unit's strength.
std::optional<Morale> moraleOf(const View& view, UnitId unit);
/// Whether the side's whole strength would give something away, or be untrue.
bool isStrengthSecret(const View& view, SideId side);

/// Of the units whose strengths were diced in secret.
std::map<UnitId, std::optional<int>> listedStrengthsIn(const Game& game);

} // namespace galloper
