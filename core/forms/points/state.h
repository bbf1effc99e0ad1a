#pragma once

#include "core/activation/card.h"

namespace galloper::forms::points {

struct PoolState {
    std::vector<int> dice; ///< Rolled, and not yet played.
    bool wasKept = false;
    bool keepsGo = false;
    bool endsTurn = false;
    bool operator==(const PoolState&) const = default;
};

/// A side's card that units may still act on.
struct FaceUp {
    Card card;
    int since = 0; ///< Tabletop::cardsTurned, once it had been turned.
    bool operator==(const FaceUp&) const = default;
};

struct ContestState {
    int points = 0; ///< What is left to the side whose go it is.
    int pointsWon = 0;
    int pointsCounted = 0; ///< Towards a limit.
    BySide<int> rolled;
    BySide<int> pointsOwed;
    BySide<std::optional<FaceUp>> faceUp;
    bool operator==(const ContestState&) const = default;
};

} // namespace galloper::forms::points
