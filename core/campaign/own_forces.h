#pragma once

#include "core/campaign/campaign.h"
#include "core/forces/army.h"

namespace galloper::campaign {

/// Two stars for a rating of 60, and one more for each ten.
int starsFor(int rating);
/// Nothing for a ship, which has no place in an army.
std::optional<Arm> armOf(UnitType type);
/// Whether an army has a stand, and no more of any arm than a power may have.
bool fitsCampaign(const Army& army);

/// Each unit as a stand or battery, and each general, all in play. A stand has two figures for each point of
/// strength. Where that would give any more than twelve, all are scaled alike, so that the strongest has
/// twelve.
OwnForces forcesFrom(const ByPower<std::optional<Army>>& armies);
/// The same units and generals, without their names or past, for another power.
Army matchFor(Army army);

struct Mismatch {
    Power stronger = Power::Alpha;
    Power weaker = Power::Alpha;
    ByPower<int> figures; ///< With the stands that have yet to muster.
};
/// Where one power has half as many figures again as another.
std::optional<Mismatch> mismatchIn(const Terms& terms, const OwnForces& own);

} // namespace galloper::campaign
