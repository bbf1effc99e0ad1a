#pragma once

#include "core/battle/requests/requests.h"
#include "core/chance/weights.h"
#include "core/solo/tactician.h"

namespace galloper::solo {

/// One for each wing, in the zones given. About a third are dummies, which stand where real troops might.
std::vector<Blind> markersFor(const std::vector<Wing>& wings, const std::vector<Zone>& zones,
                              const std::vector<Zone>& setUp, const Dice& dice);

/// A marker moves once each unit under it has been activated for that, at the pace of the slowest. Dummies
/// move about as often as the others.
void moveMarkers(Tactician& tactician, const std::vector<UnitId>& activated, const Dice& dice,
                 OrderUnits& given);

/// With each marker seen that is next to the enemy, or whose units are about to fight or to take an
/// objective.
Opponent withMarkersSeen(const Tactician& tactician, const std::vector<UnitId>& activated);

} // namespace galloper::solo
