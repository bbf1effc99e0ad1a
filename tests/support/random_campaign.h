#pragma once

#include "core/files/campaign_file.h"
#include "tests/support/random_play.h"

namespace galloper {

/// Some troops of an army, to somewhere that they may go. Nothing, if those picked can go nowhere.
std::optional<campaign::March> randomMarch(Picker& picker, const campaign::Campaign& war,
                                           campaign::Place army);
/// With the usual powers, of which the computer may play one.
campaign::Opening campaignOn(const campaign::Map& map, const campaign::Settings& settings = {},
                             std::optional<campaign::Power> computer = {}, Seed seed = 1);
/// A patchwork of towns, roads and sea lanes, with so many capitals.
campaign::Map randomMap(Picker& picker, int powers);
campaign::Terms randomTerms(Picker& picker, const campaign::Map& map);
/// Mostly a march or a press, and sometimes anything else that  a player might try.
campaign::CampaignRequest randomRequest(Picker& picker, const campaign::Campaign& war);
/// Submits a request as the host. Returns whether it was allowed.
bool asHost(CampaignRecord& record, const campaign::CampaignRequest& request, Time at = now());
/// Seven areas in a row: Alpha's capital, a sea, and then land as far as Sigma's capital.
QByteArray smallMapText();

} // namespace galloper
