#pragma once

#include "core/files/campaign_file.h"

namespace galloper {

/// The name under which the script takes a fight to the table. Release 0.2 saved it with its folder.
inline constexpr const char* scriptedFightsFile = "/home/player/battles/table-battle.galloper";

/// The Script's move in a campaign, for its players and its umpire. Returns whether the rules allowed it.
bool playScripted(CampaignRecord& record, int move);

} // namespace galloper
