#include "core/campaign/ground.h"

#include <algorithm>

namespace galloper::campaign {

void tell(Dispatches* news, Dispatch dispatch) {
    if (news)
        news->push_back(std::move(dispatch));
}

Place placeIn(const Campaign& campaign, AreaId area) {
    if (!campaign.atlas()[area].sea)
        return {area};
    int berth = 1;
    while (
        std::ranges::any_of(campaign.troops, [&](const Troop& troop) { return troop.place.berth == berth; }))
        ++berth;
    return {area, berth};
}

void takeArea(Campaign& campaign, AreaId area, Power power, Dispatches* news) {
    if (!campaign.isFriendly(power, area))
        campaign.holders[static_cast<int>(area)] = power;
    for (const Power enemy : campaign.powers()) {
        const TroopIds beaten =
            campaign.areAllies(power, enemy) ? TroopIds() : troopsAt(campaign, enemy, {area});
        if (beaten.empty())
            continue;
        const AreaId refuge = refugeOf(campaign, beaten);
        tell(news, Marched{beaten, area, refuge, true});
        for (const TroopId id : beaten) {
            campaign[id].place = {refuge};
            campaign[id].readiness = Troop::Readiness::Idle;
            campaign[id].boundFor.reset();
        }
    }
}

void takeIfUnopposed(Campaign& campaign, const TroopIds& troops, Dispatches* news) {
    const Power power = campaign[troops.front()].power;
    const AreaId area = campaign[troops.front()].place.area;
    if (!campaign.atlas()[area].sea && standsIn(campaign, troops) > 0 &&
        standsIn(campaign, enemiesAt(campaign, power, area)) == 0)
        takeArea(campaign, area, power, news);
}

void removeTroop(Troop& troop) {
    troop.fate = Troop::Fate::Removed;
    troop.readiness = Troop::Readiness::Idle;
    troop.boundFor.reset();
}

} // namespace galloper::campaign
