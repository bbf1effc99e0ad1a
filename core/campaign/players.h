#pragma once

#include "core/campaign/computer.h"

namespace galloper::campaign {

// Each makes a go's marches, and leaves the marching open.

void marchCautiously(Campaign& campaign, Dispatches* news);
void marchStrongly(Campaign& campaign, const Dice& dice, Dispatches* news);

} // namespace galloper::campaign
