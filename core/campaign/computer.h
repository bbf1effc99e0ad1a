#pragma once

#include "core/campaign/orders.h"

#include <functional>

namespace galloper::campaign {

/// Gives a number from 0 to one less than its argument.
using Dice = std::function<int(int)>;

/// Spends the points and marches the armies of the side whose go it is, and ends its marching. Every order
/// goes through `decide`, as a player's does.
void playComputer(Campaign& campaign, Skill skill, const Dice& dice, Dispatches* news = nullptr);

} // namespace galloper::campaign
