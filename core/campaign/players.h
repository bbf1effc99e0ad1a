#pragma once

#include "core/campaign/computer.h"
#include "core/campaign/fog.h"

namespace galloper::campaign {

/// Makes a march, and brings the player's view up to date. False if something that he could not see was in
/// the way.
using MakeMarch = std::function<bool(const March&)>;

// Each makes a go's marches from its power's view of the campaign, and leaves the marching open.

void marchCautiously(const CampaignView& view, const MakeMarch& make);
void marchStrongly(const CampaignView& view, const Dice& dice, const MakeMarch& make);

} // namespace galloper::campaign
