#pragma once

#include "core/forces/forces.h"

namespace galloper {

/// A place on a side's board. Dice lie there until they are spent on what it says.
struct Ability {
    std::string name;
    std::string text;
    int needs = 1; ///< What each of its dice must show.
    int dice = 1;
    int moreDice = 0; ///< If it buys any, its own are spent at once. That may be done once in a go.
    bool outOfTurn = false;
    bool operator==(const Ability&) const = default;
};

/// They lie on an ability, or on a unit that waits to act.
struct PlacedDice {
    SideId side = SideId::Red;
    std::optional<int> ability; ///< A place in RuleSet::abilities.
    std::optional<UnitId> unit;
    std::vector<int> pips;
    bool operator==(const PlacedDice&) const = default;
};

} // namespace galloper
