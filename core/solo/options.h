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

/// Foot need two moves to reach an enemy or an objective in a zone that touches theirs only at a corner.
bool isAcrossACorner(const Fighter& unit, Zone zone);

Way wayOf(Verb verb);
/// Where the order takes it, or starts it towards.
Zone headingOf(const Order& order);

} // namespace galloper::solo
