#pragma once

#include "core/battle/state/tabletop.h"

namespace galloper {

// What a battle's meters show.

int valueOf(const Tabletop& table, const MeterId& id);
/// How far it has come from its start.
int stepsOn(const Tabletop& table, const MeterId& id);
/// Each that there is of a counter: the battle's one, or one for each side, command or unit.
std::vector<MeterId> metersAt(const Tabletop& table, int place);
/// The one that a unit comes under: its own, its command's, its side's or the battle's.
MeterId meterOver(const Tabletop& table, int place, UnitId unit);
std::optional<SideId> sideOf(const Forces& forces, const MeterId& id);
/// How much harder the meters make a unit's tests.
int hindranceOf(const Tabletop& table, UnitId unit);
/// Where the meters would stand under other rules. A counter of the same name keeps its value.
MeterValues metersUnder(const RuleSet& rules, const Tabletop& table);

} // namespace galloper
