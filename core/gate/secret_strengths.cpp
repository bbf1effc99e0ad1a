#include "core/gate/secret_strengths.h"

#include <map>

namespace galloper {
namespace {

/// How far either way a secret strength may be: about a third, and as likely above as below.
int spreadAround(int listed) {
    return std::min({(listed + 2) / 3, listed - 1, mostStrength - listed});
}

/// Its listed strength may have been raised since it was hit, so only an unhurt unit's is compared.
bool stillSuits(int secret, const Unit& unit) {
    if (isLost(unit))
        return true;
    if (unit.lost > 0)
        return secret > unit.lost;
    return std::abs(secret - strengthOf(unit)) <= spreadAround(strengthOf(unit));
}

int dicedStrengthFor(const Unit& unit, const Dice& dice) {
    if (isLost(unit))
        return strengthOf(unit);
    const int spread = spreadAround(strengthOf(unit));
    return std::max(strengthOf(unit) - spread + dice((2 * spread) + 1), unit.lost + 1);
}

std::vector<solo::DicedStrength> strengthsFor(const solo::Opponent& opponent, const Forces& forces,
                                              const Dice& dice) {
    if (!opponent.secretStrengths)
        return {};
    std::map<UnitId, int> known;
    for (const auto& [unit, strength] : opponent.intentions->strengths)
        known[unit] = strength;
    std::vector<solo::DicedStrength> strengths;
    for (const Unit& unit : forces.units) {
        if (unit.struckOff || !commands(opponent, forces, unit.command))
            continue;
        const auto had = known.find(unit.id);
        const bool keepsIt = had != known.end() && stillSuits(had->second, unit);
        strengths.push_back({unit.id, keepsIt ? had->second : dicedStrengthFor(unit, dice)});
    }
    return strengths;
}

} // namespace

void diceSecretStrengths(StepBuilder& step) {
    for (int place = 0; place < count(step.game().battle().opponents); ++place) {
        const Battle& battle = step.game().battle();
        const solo::Opponent& opponent = battle.opponents[place];
        // A stream of their own, so that they change no card, and none of the opponent's choices.
        std::vector<solo::DicedStrength> strengths =
            strengthsFor(opponent, *battle.forces,
                         step.dice({Stream::Kind::Opponent, mostSides + indexOf(opponent.side)}));
        if (strengths == opponent.intentions->strengths)
            continue;
        solo::Opponent changed = opponent;
        changed.intentions->strengths = std::move(strengths);
        step.happen({OpponentChanged{std::move(changed)}});
    }
}

} // namespace galloper
