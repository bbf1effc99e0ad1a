#pragma once

#include "core/lists/army_list.h"
#include "core/lists/tree.h"

namespace galloper {

// The reader of each kind of list. Nothing outside this folder includes this.

ArmyList readTyped(const QString& text);
ArmyList readArmySheet(const Sheet& sheet, const std::vector<Column>& chosen);
int armyHeaderScore(const Row& row);
ArmyList readBuilder(const Node& root);

/// Adds copies of a unit to a force's command, numbering them. Throws past the limit on units.
void addUnits(Army& army, std::size_t command, const Unit& unit, int copies, int line);

} // namespace galloper
