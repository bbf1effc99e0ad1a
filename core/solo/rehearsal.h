#pragma once

#include "core/battle/game/view.h"

#include <map>

// Before it deploys, the opponent works out where each unit would be wanted if it stood so.
namespace galloper::solo {

/// A plan, and where each unit would stand for it.
struct Lines {
    Opponent opponent;
    std::map<UnitId, Zone> zones;
};

/// The columns that its units would have to cross. Long marches count most.
double marchSideways(const View& view, Lines lines);
/// A unit whose first order would be a step on to an objective that it is to guard is set down there, unless
/// that is full or in another part of the front than its command's name says.
void postGuards(const View& view, Lines& lines);

} // namespace galloper::solo
