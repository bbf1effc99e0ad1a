#pragma once

#include "core/battle/state/battle.h"

namespace galloper {

// Which of a side's units a card, a pile, a hand or a roll is for.

/// Where each of a side's units stands, by its id. On a battlefield, that goes by its zone.
std::vector<Flank> sectionsOf(const Forces& forces, SideId side, const std::optional<Sketch>& sketch);

/// Those in play that the card picks, that stand in its sections and that are its general's.
std::vector<UnitId> unitsCalledBy(const Tabletop& table, const Card& card, SideId side,
                                  const std::optional<Sketch>& sketch = {});
/// Whether the card, having no number, is for every unit that it calls.
bool callsAll(const RuleSet& rules, const Card& card);

/// Whether the play that is showing is its side's, and another command's.
bool isAnotherCommands(const Tabletop& table, UnitId unit);
/// Whether the play that is showing is its side's, and for another part of the table.
bool isAnotherSections(const Tabletop& table, UnitId unit);

/// That of the general whose play is showing, or else of the side's commander.
const Grade& gradeInPlay(const Tabletop& table, SideId side);

/// Whether units can act as a group in this phase.
bool hasGroups(const Tabletop& table);
/// Whether a group's units are picked first, and then act together. If not, each is ticked off as it joins.
bool groupsArePicked(const Tabletop& table);

/// How many of a side's units have yet to act in this phase.
int unitsYetToAct(const Tabletop& table, SideId side);

} // namespace galloper
