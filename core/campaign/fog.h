#pragma once

#include "core/campaign/orders.h"

namespace galloper::campaign {

/// The powers whose players are looking. They are shown only what each of them may know. With none, it is the
/// umpire, who knows everything.
using Onlookers = std::vector<Power>;
inline const Onlookers theUmpire;

/// Whether anything is hidden from them. The fog lifts when the war ends.
bool isFoggy(const Campaign& campaign, const Onlookers& onlookers);
/// Whether they may know all about a power.
bool sharesSecrets(const Campaign& campaign, const Onlookers& onlookers, Power power);

/// A campaign as some onlookers may know it. It is all that the map, a printed map and the computer player
/// read. Whatever can be asked of a campaign can be asked of it, but only `viewFor` makes one, so the truth
/// cannot be given in its place.
class CampaignView : public Campaign {
public:
    const Onlookers& onlookers() const { return onlookers_; }
    bool isInFog() const { return isFoggy(*this, onlookers_); }
    bool knowsAllOf(Power power) const { return sharesSecrets(*this, onlookers_, power); }
    /// For each area.
    const std::vector<bool>& inSight() const { return inSight_; }

private:
    friend CampaignView viewFor(const Campaign& truth, const Onlookers& onlookers,
                                std::span<const Dispatches> heard);
    CampaignView(const Campaign& truth, Onlookers onlookers);

    Onlookers onlookers_;
    std::vector<bool> inSight_;
};

/// Troops that are out of sight keep their names only if they are in the news that the onlookers have
/// `heard`.
CampaignView viewFor(const Campaign& truth, const Onlookers& onlookers,
                     std::span<const Dispatches> heard = {});
/// What they learn of some news that took the campaign from one state to the next.
Dispatches newsFor(const Campaign& before, const Campaign& after, Dispatches news,
                   const Onlookers& onlookers);
/// Those who have something to do: the people in a fight, or else the one whose go it is. Empty while only
/// the computer has.
Onlookers wantedAtTheMap(const Campaign& campaign);

} // namespace galloper::campaign
