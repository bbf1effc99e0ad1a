#pragma once

#include "core/parts/action.h"
#include "core/parts/roll.h"

#include <optional>
#include <variant>
#include <vector>

/// The form in which a side rolls for what it has to spend.
namespace galloper::forms::points {

/// The roll is a number of points, and each unit that acts costs one.
struct Budget {
    int dice = 1;
    int die = usualDie;
    bool average = false;
    bool eachCommand = false;
    bool gradesBonus = false;
    std::vector<Modifier> modifiers;
    bool operator==(const Budget&) const = default;
};

/// What the dice of a pool that show these numbers do.
struct Face {
    enum class Does { Activates, StepsMeter, KeepsGo, Nothing };
    int from = 1;
    int to = 1;
    std::string name;
    Does does = Does::Activates;
    std::string meter;
    bool operator==(const Face&) const = default;
};

/// Each die is read alone, or added to others, and only the dice end the turn.
struct Pool {
    int dice = 5;
    int die = usualDie;
    std::vector<Face> faces;
    int addUpTo = 0;       ///< 0 where dice cannot be added.
    int keepOn = 2;        ///< So many dice that keep the go are needed to do so.
    int endOn = 3;         ///< And so many end the turn. At 0 none do either, and each side has one go.
    int fewerWhenKept = 0; ///< Dice left out in a go that was kept.
    bool operator==(const Pool&) const = default;
};

/// All roll, and the winner spends the difference on his own deck. A tie ends the turn.
struct Contest {
    int die = 20;
    bool gradesDie = false;
    int cardCost = 1;
    int unitCost = 1;
    std::optional<int> limit; ///< No roll gives more than is left of so many, and then they start afresh.
    bool losersToo = false;   ///< The others have the same points afterwards.
    bool operator==(const Contest&) const = default;
};

struct Settings {
    std::variant<Budget, Pool, Contest> kind;
    bool operator==(const Settings&) const = default;
};

} // namespace galloper::forms::points
