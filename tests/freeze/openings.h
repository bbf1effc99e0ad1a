#pragma once

#include "core/files/campaign_file.h"

namespace galloper {

/// For each built-in set, a battle with all the friction, one under other house rules, and a solo one.
std::vector<Opening> battleOpenings();
/// The next battle of a series, with the survivors of this one.
Opening sequelTo(const Game& game);
std::vector<campaign::Opening> campaignOpenings();
/// The battle that decides the fight in hand.
Opening tableBattleOf(const campaign::Campaign& war);

} // namespace galloper
