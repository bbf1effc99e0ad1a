#pragma once

#include "core/solo/situation.h"

namespace galloper::solo {

/// An order that a unit could carry out.
struct Option {
    Order order;
    const Fighter* target = nullptr;
    bool hasAMoveLeft = false; ///< Of its activation, in which to strike from there.
};

/// All that it could do with one move, beginning with staying where it is. None crosses what it cannot,
/// passes through the enemy, or shoots into a melee. An engaged unit can only fight on or fall back.
std::vector<Option> optionsFor(const Situation& situation, const Fighter& unit);

/// The moves that it still needs for a step that it can make. With short moves a corner takes longer to
/// cross, and foot need two to reach an objective there, or an enemy whom no friends are fighting.
int movesToEnter(const Situation& situation, const Fighter& unit, Zone next);

Way wayOf(Verb verb);
/// Where the order takes it, or starts it towards.
Zone headingOf(const Order& order);

} // namespace galloper::solo
