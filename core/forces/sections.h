#pragma once

#include "core/forces/forces.h"

namespace galloper {

inline constexpr std::array allSections{Flank::Left, Flank::Centre, Flank::Right};

/// "Left wing", "Linker Flügel", "Aile gauche", "Ala izquierda". Any, where the name does not say.
Flank sectionNamed(const std::string& name);
bool isNamedAsReserve(const std::string& name);

/// Whether a card for one flank, or for several, is for a section.
bool covers(Flank flank, Flank section);
/// 1, 2 or 3. A card for any part of the table counts as for one.
int sectionsIn(Flank flank);

/// Where each of a side's units stands, by its id. One that the player has not placed goes by its command.
std::vector<Flank> sectionsOf(const Forces& forces, SideId side);

} // namespace galloper
