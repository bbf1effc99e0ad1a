#include "tests/support/random_campaign.h"

#include "core/files/disk.h"

namespace galloper {

using namespace campaign;

std::optional<March> randomMarch(Whim& whim, const Campaign& war, Place army) {
    Troops troops = bestArmyAt(war, army);
    if (whim.oneIn(4))
        std::erase_if(troops, [&](TroopId) { return whim.oneIn(2); });
    const std::vector<AreaId> areas = destinationsOf(war, troops);
    return areas.empty() ? std::nullopt : std::optional(March{troops, whim.of(areas)});
}

QByteArray smallMapText() {
    return readFile(dataFile("formats/v1/strait.galloper-map"));
}

} // namespace galloper
