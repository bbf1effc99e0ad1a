#pragma once

#include "core/campaign/orders.h"

namespace galloper::campaign {

/// The powers whose players are looking. They are shown only what each of them may know. With none, it is the
/// umpire, who knows everything.
using Onlookers = std::vector<Power>;

/// Whether anything is hidden from them. The fog lifts when the war ends.
bool isFoggy(const Campaign& campaign, const Onlookers& onlookers);
/// Whether they may know all about a power.
bool sharesSecrets(const Campaign& campaign, const Onlookers& onlookers, Power power);
/// For each area. A power sees around its troops, capitals and towns, and all that its allies see.
std::vector<bool> areasInSight(const Campaign& campaign, const Onlookers& onlookers);
/// The campaign as they may know it. It is all that the map, a printed map and the computer player read.
Campaign viewFor(Campaign campaign, const Onlookers& onlookers);
/// What they learn of some news that took the campaign from one state to the next.
Dispatches newsFor(const Campaign& before, const Campaign& after, Dispatches news,
                   const Onlookers& onlookers);
/// Those who have something to do: the people in a fight, or else the one whose go it is. Empty while only
/// the computer has.
Onlookers wantedAtTheMap(const Campaign& campaign);

} // namespace galloper::campaign
