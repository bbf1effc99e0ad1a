#pragma once

#include "core/solo/opponent.h"

namespace galloper {

/// The hits that break a unit, where the opponent has diced that in secret. Nothing, for any other unit, and
/// in a view that may not know it.
std::optional<int> secretStrengthOf(const solo::Opponents& opponents, const Forces& forces, UnitId unit);
/// Whether a unit's strength is diced in secret. Everyone knows that much.
bool hasSecretStrength(const solo::Opponents& opponents, const Forces& forces, UnitId unit);

} // namespace galloper
