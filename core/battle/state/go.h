#pragma once

#include "core/activation/card.h"

namespace galloper {

// What lies before the sides in the forms whose goes take several steps.

/// A side's card that units may still act on.
struct FaceUp {
    Card card;
    int since = 0; ///< Tabletop::cardsTurned, once it had been turned.
    bool operator==(const FaceUp&) const = default;
};

struct GoInHand {
    std::optional<SideId> side; ///< Whose go has begun.
    std::optional<CommandId> command;
    std::optional<UnitId> unit; ///< Named, and yet to act.
    std::optional<int> action;  ///< What it tries, or the order that the card has been given.
    std::vector<int> modifiers; ///< Those that are switched on.
    bool byCommander = false;

    std::vector<int> dice; ///< Rolled, and not yet played.
    bool wasKept = false;
    bool keepsGo = false;
    bool endsTurn = false;

    int points = 0;
    int pointsWon = 0;
    int pointsCounted = 0; ///< Towards a limit.
    BySide<int> rolled;
    BySide<int> pointsOwed;
    BySide<std::optional<FaceUp>> faceUp;

    bool dealt = false;
    bool jokerDealt = false;
    bool operator==(const GoInHand&) const = default;
};

/// One line of the order of play.
struct Placing {
    enum class Is { Waiting, Holding, Done };
    Card card;
    SideId side = SideId::Red;
    std::optional<UnitId> unit; ///< With no command either, the side has yet to say who acts on it.
    std::optional<CommandId> command;
    Is is = Is::Waiting;
    bool operator==(const Placing&) const = default;
};

} // namespace galloper
