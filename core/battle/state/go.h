#pragma once

#include "core/forms/state.h"

namespace galloper {

// What lies before the sides in the forms whose goes take several steps.

struct GoInHand {
    std::optional<SideId> side; ///< Whose go has begun.
    std::vector<int> modifiers; ///< Those that are switched on, once for each step.
    std::optional<int>
        order; ///< What the card that is showing has been given: a place in RuleSet::orderChoices.
    forms::State state;
    std::optional<SideId> grouping; ///< The side that is picking units to act as one.
    std::vector<UnitId> group;
    bool operator==(const GoInHand&) const = default;
};

/// Which of a side's units the play that is showing is for.
struct GoFor {
    std::optional<SideId> side;
    Flank flank = Flank::Any;
    std::optional<CommandId> command; ///< Where it is a general's card, pile, hand or roll.
    bool operator==(const GoFor&) const = default;
};

/// What the form shows of a go that is in hand.
struct GoShown {
    struct Points {
        int left = 0;
        int of = 0;
    };
    std::optional<CommandId> command; ///< Whose units are trying.
    std::vector<int> dice;            ///< Rolled, and not yet played.
    int pickedUp = 0;                 ///< What the one of them that is to be placed next shows.
    BySide<Points> points;
    bool spendsPoints = false;
    bool byCommander = false;
    bool dealt = false;
};
GoShown shownOf(const GoInHand& go);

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
