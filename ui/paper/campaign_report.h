#pragma once

#include "core/campaign/history.h"
#include "ui/paper/document.h"

namespace galloper {

/// The map, who held the resources over time, the battles and the rules.
Document campaignReport(const campaign::History& history);

} // namespace galloper
