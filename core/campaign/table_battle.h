#pragma once

#include "core/battle/game/game.h"
#include "core/campaign/orders.h"

namespace galloper::campaign {

// A fight on the map, as a battle for the card table and back.

/// The earlier power is Red.
SideId sideFor(const Combat& combat, Power power);

/// What the table needs that the campaign has no words for.
struct TableNames {
    std::function<Side(Power)> side; ///< Its name and colours.
    std::function<std::string(const Troop&)> troop;
    std::function<std::string(const Troop&, int number)> part; ///< One of a stand's units.
    std::function<std::vector<std::string>(const Troop&)> honours;
};

/// The two armies of the fight in hand. Each stand is a command, with a unit for every so many figures,
/// weaker by its share of hits. With no such number, it is one unit whose strength is the markers that would
/// destroy it.
Forces forcesForTable(const Campaign& campaign, std::optional<int> figuresAUnit, const TableNames& names);
/// Those of the fight that the computer plays, for the opponent to command.
std::vector<solo::Assignment> computersSides(const Campaign& campaign);
/// The winner and losses of a battle that has been ended. A stand loses the same share as its units did, and
/// is destroyed only if they all were. The defender wins a draw.
TableResult resultOf(const Campaign& campaign, const Game& battle);

} // namespace galloper::campaign
