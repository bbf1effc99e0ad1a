#pragma once

#include "core/campaign/map.h"

class QWidget;

namespace galloper {

class CampaignSession;

/// Asks for a stand, battery or general to add, proposing an area.
void askForTroops(QWidget* parent, CampaignSession& session, campaign::AreaId area);
/// Asks for changes to the powers and the rules of the open campaign.
void askForTerms(QWidget* parent, CampaignSession& session);

} // namespace galloper
