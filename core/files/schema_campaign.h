#pragma once

#include "core/campaign/history.h"
#include "core/files/game_file.h"

namespace galloper::campaign {

// How a campaign is saved. A released key or name never changes its meaning.
Names<Power> namesOf(Power);
void fields(Fields& io, Area& area);
void fields(Fields& io, Map& map);
void fields(Fields& io, CampaignStep& step);
void fields(Fields& io, RealDice& dice);
void fields(Fields& io, Opening& opening);

} // namespace galloper::campaign
