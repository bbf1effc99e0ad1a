#pragma once

#include "core/parts/pick.h"
#include "core/parts/results.h"
#include "core/parts/roll.h"

/// The form in which a side rolls a pool of dice, and places them on its units and its abilities.
namespace galloper::forms::place {

struct Settings {
    int dice = 8;        ///< Less those that are still on its board.
    bool perUnit = true; ///< No more than one for each unit.
    int die = usualDie;
    Roll::Needs needs = Roll::Needs::AtLeast;
    std::vector<ResultLine> faces;  ///< Only their names.
    std::string targetName;         ///< Under which a unit may have a target of its own.
    std::vector<TargetRow> targets; ///< A unit that has none takes any die.
    bool unitsMayWait = false;      ///< With their dice, to act at any moment of the turn.
    bool operator==(const Settings&) const = default;
};

} // namespace galloper::forms::place
