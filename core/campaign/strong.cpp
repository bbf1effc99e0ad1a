#include "core/campaign/outlook.h"
#include "core/campaign/players.h"
#include "core/match.h"

#include <algorithm>
#include <set>

namespace galloper::campaign {

namespace {

struct Choice {
    March march;
    double gain = 0;
};

/// The parts of an army that are worth marching: the best of it, its horse, each stand, and its general.
std::set<TroopIds> detachmentsAt(const Campaign& campaign, Place place) {
    TroopIds ready = troopsAt(campaign, campaign.go.power, place);
    std::erase_if(ready, [&](TroopId id) { return !campaign[id].mayMarch(); });
    const std::optional<TroopId> general = generalOf(campaign, ready);
    std::set<TroopIds> parts{bestArmyAt(campaign, place)};
    const auto offer = [&](TroopIds troops) {
        parts.insert(troops);
        if (general)
            troops.insert(troops.begin(), *general);
        parts.insert(std::move(troops));
    };
    TroopIds horse;
    for (const TroopId id : ready) {
        if (campaign[id].arm == Arm::Cavalry && count(horse) < campaign.settings().armyStands)
            horse.push_back(id);
        if (isStand(campaign[id].arm))
            offer({id});
    }
    offer(horse);
    offer({});
    parts.erase(TroopIds());
    return parts;
}

std::optional<Choice> bestChoiceAt(const Campaign& campaign, const Outlook& outlook, Place place,
                                   const Dice& dice) {
    constexpr double alike = 1e-6;
    const double staying = outlook.value();
    std::vector<Choice> best;
    for (const TroopIds& troops : detachmentsAt(campaign, place)) {
        for (March march{troops}; const AreaId area : destinationsOf(campaign, troops)) {
            march.to = area;
            const double gain = outlook.value(&march) - staying;
            if (!best.empty() && gain > best.front().gain + alike)
                best.clear();
            if (gain > alike && (best.empty() || gain > best.front().gain - alike))
                best.push_back({march, gain});
        }
    }
    return best.empty() ? std::nullopt : std::optional(best[best.size() == 1 ? 0 : dice(count(best))]);
}

} // namespace

/// It tries every march of every useful part of each army, and makes the one that most improves its outlook.
/// The army with most to gain goes first, since under activation by groups the last must stay. Each march is
/// chosen afresh, as those before it have changed the map. The dice settle ties.
void marchStrongly(const Campaign& campaign, const Dice& dice, const MakeMarch& make) {
    const Outlook outlook(campaign);
    std::vector<std::pair<double, Place>> armies;
    for (const Place place : armiesOf(campaign, campaign.go.power))
        armies.emplace_back(bestChoiceAt(campaign, outlook, place, dice).value_or(Choice{}).gain, place);
    std::ranges::stable_sort(armies, std::greater(), &std::pair<double, Place>::first);
    for (const auto& [gain, place] : armies)
        for (auto choice = bestChoiceAt(campaign, outlook, place, dice); choice && make(choice->march);)
            choice = bestChoiceAt(campaign, outlook, place, dice);
}

} // namespace galloper::campaign
