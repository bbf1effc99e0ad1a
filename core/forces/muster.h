#pragma once

#include "core/forces/forces.h"

#include <functional>

namespace galloper {

struct GeneralDismissed {
    GeneralId general{};
    bool operator==(const GeneralDismissed&) const = default;
};

/// One change to the forces. A side, general, command or unit replaces the one with its id, or is added.
using Change = std::variant<Side, General, Command, Unit, GeneralDismissed>;
using Changes = std::vector<Change>;

/// Whether everything that the change refers to exists, and its numbers are within the limits.
bool fits(const Forces& forces, const Change& change);
/// Whether the forces could have been built from changes that fit.
bool isSound(const Forces& forces);
void amend(Forces& forces, const Change& change);

/// Puts a general in a post. Whoever held it takes the post that he left.
Changes appoint(const Forces& forces, GeneralId general, const Post& post);
/// The same, for a general who may not yet be on the muster.
Changes appoint(Forces forces, const General& general, const Post& post);
Changes transfer(const Forces& forces, const std::vector<UnitId>& units, CommandId to);
/// Strikes a command off. Its units join the side's first other command, and its general the reserve.
Changes disband(const Forces& forces, CommandId command);

using UnitNamer = std::function<std::string(SideId side, int number)>;
/// Forces that nobody has described: one command a side, with so many units in it.
Forces plainForces(const std::vector<int>& unitCounts, const UnitNamer& name);

} // namespace galloper
