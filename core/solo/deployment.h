#pragma once

#include "core/battle/game/view.h"
#include "core/battle/requests/requests.h"
#include "core/chance/weights.h"

namespace galloper::solo {

/// A new opponent, with its generals' temperaments diced.
Opponent newOpponent(const Assignment& assignment, const Forces& forces, const Dice& dice);

// The view is that of the opponent's own seat.

struct PlanChance {
    Plan plan;
    int weight = 0;
};
/// The table's weights for its role. Attacks are likelier the stronger it is, and the bolder its commander.
std::vector<PlanChance> planChances(const View& view);

struct Deployment {
    Opponent opponent;
    std::vector<TroopsMoved> places;
};
/// With a plan picked, and its commands and markers set out for it.
Deployment deployed(const View& view, const Dice& dice);
/// With a wing and a place for any of its units that have come on to the table since, and without those that
/// have left its command.
Deployment withLatecomers(const View& view);

} // namespace galloper::solo
