#include "core/campaign/outlook.h"
#include "core/campaign/players.h"
#include "core/match.h"

#include <algorithm>
#include <set>

namespace galloper::campaign {

namespace {

struct WeighedMarch {
    March march;
    double gain = 0;
};

/// The parts of an army that are worth marching: the best of it, its horse, each stand, and its general.
std::set<TroopIds> detachmentsAt(const CampaignView& view, Place place) {
    TroopIds ready = troopsAt(view, view.go.power, place);
    std::erase_if(ready, [&](TroopId id) { return !view[id].mayMarch(); });
    const std::optional<TroopId> general = generalOf(view, ready);
    std::set<TroopIds> parts{bestArmyAt(view, place)};
    const auto offer = [&](TroopIds troops) {
        parts.insert(troops);
        if (general)
            troops.insert(troops.begin(), *general);
        parts.insert(std::move(troops));
    };
    TroopIds horse;
    for (const TroopId id : ready) {
        if (view[id].arm == Arm::Cavalry && count(horse) < view.settings().armyStands)
            horse.push_back(id);
        if (isStand(view[id].arm))
            offer({id});
    }
    offer(horse);
    offer({});
    parts.erase(TroopIds());
    return parts;
}

std::optional<WeighedMarch> bestMarchAt(const CampaignView& view, const Outlook& outlook, Place place,
                                        const Dice& dice) {
    // Gains that differ by less than this are a tie.
    constexpr double alike = 1e-6;
    const double staying = outlook.value();
    std::vector<WeighedMarch> best;
    for (const TroopIds& troops : detachmentsAt(view, place)) {
        for (March march{troops}; const AreaId area : destinationsOf(view, troops)) {
            march.to = area;
            const double gain = outlook.value(&march) - staying;
            if (!best.empty() && gain > best.front().gain + alike)
                best.clear();
            if (gain > alike && (best.empty() || gain > best.front().gain - alike))
                best.push_back({march, gain});
        }
    }
    if (best.empty())
        return std::nullopt;
    return best.size() == 1 ? best.front() : best[dice(count(best))];
}

} // namespace

/// It tries every march of every useful part of each army, and makes the one that most improves its outlook.
/// The army with most to gain goes first, since under activation by groups the last must stay. Each march is
/// chosen afresh, as those before it have changed the map. The dice settle ties.
void marchStrongly(const CampaignView& view, const Dice& dice, const MakeMarch& make) {
    const Outlook outlook(view);
    std::vector<std::pair<double, Place>> armies;
    for (const Place place : armiesOf(view, view.go.power))
        armies.emplace_back(bestMarchAt(view, outlook, place, dice).value_or(WeighedMarch{}).gain, place);
    std::ranges::stable_sort(armies, std::greater(), &std::pair<double, Place>::first);
    for (const auto& [gain, place] : armies)
        for (auto choice = bestMarchAt(view, outlook, place, dice); choice && make(choice->march);)
            choice = bestMarchAt(view, outlook, place, dice);
}

} // namespace galloper::campaign
