#pragma once

#include "core/forces/forces.h"
#include "core/parts/action.h"
#include "core/parts/roll.h"

#include <variant>

namespace galloper {

// How a play came about, where a card's number does not say. Names are copied from the rules, which may
// change.

/// A side's go in a named phase.
struct PhasePlayed {
    std::string name;
    std::string reminder;
    bool allAtOnce = false;
};

struct UnitsActed {
    std::optional<UnitId> unit;
    std::optional<CommandId> command;
    std::vector<std::string> on; ///< The dice, card or spending that let them.
};

struct PointsRolled {
    std::optional<CommandId> command;
    Roll roll;
    std::vector<int> pips;
};

struct PoolRolled {
    int faces = usualDie;
    std::vector<int> pips;
    bool keepsGo = false;
    bool endsTurn = false;
    bool isUseless = false; ///< None of the dice can be placed.
};

struct ContestRolled {
    std::vector<int> faces; ///< By side.
    std::vector<int> pips;
    int points = 0; ///< 0 for a tie.
};

/// One of a rule set's modifiers, as it counted against a roll.
struct ModifierUsed {
    std::string name;
    int by = 0;
    bool operator==(const ModifierUsed&) const = default;
};

struct UnitTested {
    UnitId unit{};
    Post general; ///< Who rolled, where it was against his rating.
    std::string attempt;
    Roll roll;
    std::vector<int> pips; ///< Empty where a card was turned.
    int score = 0;         ///< The total, the card, or the dice that passed.
    bool eachDie = false;
    bool passed = false;
    bool blunder = false;
    std::string result;
    std::string text;
    std::optional<Stops> stops;
    int others = 0; ///< In its group.
    std::vector<ModifierUsed> modifiers;
};

/// Paid for from a meter.
struct Bought {
    std::string name;
};

using Working =
    std::variant<PhasePlayed, UnitsActed, PointsRolled, PoolRolled, ContestRolled, UnitTested, Bought>;

} // namespace galloper
