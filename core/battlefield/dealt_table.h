#pragma once

#include "core/battlefield/battlefield.h"
#include "core/chance/generator.h"

#include <functional>
#include <map>

namespace galloper {

/// How many pieces of each kind a player can put on his table. A river or road is one that is long enough
/// to cross it.
using OwnedTerrain = std::map<TerrainKind, int>;
OwnedTerrain usualTerrain();

/// Lays out some of the pieces, in place of any terrain and set-up areas that `table` has. Each side has as
/// much strong ground, as far from its edge, and foot can get to every zone but a lake's.
Battlefield dealTable(const std::function<int(int)>& dice, const OwnedTerrain& owned = usualTerrain(),
                      Battlefield table = {});
Battlefield dealTable(Seed seed, const OwnedTerrain& owned = usualTerrain(), Battlefield table = {});

struct DealtObjective {
    TablePoint at;
    int points = 1;
    bool operator==(const DealtObjective&) const = default;
};
/// Three, on the left, in the centre and on the right, with the points as evenly within both sides' reach as
/// the table allows. There is none in a third of the table that one side cannot get to.
std::vector<DealtObjective> fairObjectives(const Battlefield& field);

} // namespace galloper
