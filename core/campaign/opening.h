#pragma once

#include "core/campaign/campaign.h"
#include "core/chance/generator.h"
#include "core/history/entries.h"

namespace galloper::campaign {

struct Holding {
    AreaId area{};
    std::optional<Power> power;
    bool operator==(const Holding&) const = default;
};

/// How a campaign began. It carries all that the rules set up, so that laying it out runs none.
struct Opening {
    std::string title;
    Time at;
    Seed seed = 0;
    Map map;
    Terms terms;
    std::vector<Troop> troops;
    std::vector<Holding> holdings;
    std::vector<EmptyShip> ships;
};
Opening openingOf(std::string title, const Campaign& start, Seed seed);

/// Whether it is safe to lay out. The campaign that it gives may still not be sound.
bool canLayOut(const Opening& opening);
Campaign layOut(const Opening& opening);

} // namespace galloper::campaign
