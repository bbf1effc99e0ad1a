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

/// What a click on one of its dots does, counted from 1: that one and those after it are lost, or come back.
Input clickingDot(const View& view, const Unit& unit, int dot);

/// The loss that has just been entered, and whom it is put down to.
struct LossPrompt {
    QString text;
    std::optional<Choice> nobody;
};
std::optional<LossPrompt> lossFor(const Audience& audience);
/// Puts that loss down to this unit, if it could be.
std::optional<Choice> causeFor(const Audience& audience, UnitId unit);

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
    Choices sections;
    std::vector<MeterKeys> meters;
    Choice remove;
    bool takesOrders = false;
};
UnitActions actionsFor(const Audience& audience, UnitId id);

} // namespace galloper
