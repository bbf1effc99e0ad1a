#pragma once

#include "core/battle/game/view.h"

#include <map>

namespace galloper::solo {

/// A zone for each unit of the opponent's wings, where its side may set up. Each wing stands together in its
/// own part of the front, on the best ground there, and a second line forms behind a full first one. Each
/// objective that the side holds has a guard.
std::map<UnitId, Zone> linesFor(const View& view, const Opponent& opponent,
                                const std::vector<Position>& main);

} // namespace galloper::solo
