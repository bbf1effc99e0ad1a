#pragma once

#include "ui/prompts/choice.h"

namespace galloper {

/// A mark that players switch on a unit, where the rules use it.
struct Badge {
    bool Unit::* mark;
    QString art;
    QString name;
};
std::vector<Badge> badgesIn(const RuleSet& rules);
Input toggling(const Unit& unit, const Badge& badge);
/// What a click on a unit's name does.
Input tickingOff(const Unit& unit);

struct MeterKeys {
    QString name;
    QString text; ///< With what it shows.
    Choices steps;
};

/// All that can be said of a unit in one click. It is worked out only for the unit that is asked about.
struct UnitActions {
    QString strength;
    std::optional<Choice> tick;
    Choices losses;
    std::optional<Choice> restore;
    Choices states;
    std::vector<MeterKeys> meters;
    Choice remove;
    bool takesOrders = false;
};
UnitActions actionsFor(const Audience& audience, UnitId id);

} // namespace galloper
