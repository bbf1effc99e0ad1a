#include "core/battle/state/secret_strength.h"

#include <algorithm>

namespace galloper {

std::optional<int> secretStrengthOf(const solo::Opponents& opponents, const Forces& forces, UnitId unit) {
    if (!hasSecretStrength(opponents, forces, unit))
        return std::nullopt;
    const std::optional<solo::Intentions>& intentions =
        opponentFor(opponents, sideOf(forces, unit))->intentions;
    if (!intentions)
        return std::nullopt;
    const auto diced = std::ranges::find(intentions->strengths, unit, &solo::DicedStrength::unit);
    if (diced == intentions->strengths.end())
        return std::nullopt;
    return std::min(diced->strength, mostStrength);
}

bool hasSecretStrength(const solo::Opponents& opponents, const Forces& forces, UnitId unit) {
    const solo::Opponent* opponent = opponentFor(opponents, sideOf(forces, unit));
    return opponent && opponent->secretStrengths && commands(*opponent, forces, forces[unit].command);
}

} // namespace galloper
