#include "core/battle/game/solo_secrets.h"

#include "core/battle/state/secret_strength.h"

#include <map>

namespace galloper {
namespace {

/// Each turn that is played out and is not the last rules out one face of the die.
void hideLastTurn(View& view) {
    if (!view.mission || !view.mission->lastTurn || !view.mission->scenario->lastTurn || view.result.ended)
        return;
    const solo::Scenario& scenario = *view.mission->scenario;
    const int earliest = std::max(*scenario.lastTurn + 1, turnInPlay(view));
    const int latest = *scenario.lastTurn + scenario.lastTurnDie;
    const bool hasFallen = turnInPlay(view) > *view.mission->lastTurn;
    if (hasFallen || earliest >= latest)
        return;
    view.earliestLastTurn = earliest;
    view.scenariosLastTurn = view.mission->lastTurn = latest;
}

Morale moraleAgainst(int secret, const Unit& unit) {
    if (isLost(unit))
        return Morale::Broken;
    return 2 * unit.lost >= secret ? Morale::Shaken : Morale::Steady;
}

void showMorale(const solo::Opponent& opponent, View& view) {
    view.morale.resize(view.forces->units.size());
    for (const auto& [unit, strength] : opponent.intentions->strengths)
        view.morale[static_cast<std::size_t>(unit)] = moraleAgainst(strength, (*view.forces)[unit]);
}

void showTrueStrengths(const solo::Opponent& opponent, View& view) {
    Forces forces = *view.forces;
    for (const auto& [unit, strength] : opponent.intentions->strengths)
        forces.units[static_cast<std::size_t>(unit)].strength = std::min(strength, mostStrength);
    view.forces = std::move(forces);
}

/// One that comes when it is called must be there to be clicked.
bool isSecretReinforcement(const View& view, const Unit& unit) {
    if (!view.mission || !isWaiting(unit) || unit.arrival->on == Arrival::On::ChanceCard)
        return false;
    const solo::Opponent* opponent = opponentFor(view.opponents, sideOf(*view.forces, unit.id));
    return opponent && !opponent->intentions && commands(*opponent, *view.forces, unit.command);
}

} // namespace

void showSoloSecrets(const Battle& battle, View& view) {
    hideLastTurn(view);
    for (const solo::Opponent& opponent : battle.opponents) {
        if (!opponent.secretStrengths)
            continue;
        if (view.result.ended)
            showTrueStrengths(opponent, view);
        else if (view.seat != opponentsSeat(opponent.side))
            showMorale(opponent, view);
    }
}

void recountLosses(TurnLog& turn, const View& view) {
    if (std::ranges::none_of(view.opponents, &solo::Opponent::secretStrengths))
        return;
    std::map<UnitId, const LossRecorded*> lastLosses;
    for (Remark& remark : turn.remarks) {
        const auto* loss = std::get_if<LossRecorded>(&remark.event);
        if (!loss || !hasSecretStrength(view.opponents, *view.forces, loss->unit))
            continue;
        Unit before{.strength = strengthOf((*view.forces)[loss->unit])};
        if (const LossRecorded* last = std::exchange(lastLosses[loss->unit], loss)) {
            before.lost = last->lost;
            before.removed = last->removed;
        } else if (turn.forces && (*turn.forces)->has(loss->unit)) {
            before.lost = (**turn.forces)[loss->unit].lost;
            before.removed = (**turn.forces)[loss->unit].removed;
        }
        remark.strengthBefore = strengthLeft(before);
    }
}

bool isUnseen(const View& view, UnitId unit) {
    return isUnderMarker(view, unit) || isSecretReinforcement(view, (*view.forces)[unit]);
}

bool isUnseen(const View& view, CommandId command) {
    if (!opponentFor(view.opponents, (*view.forces)[command].side))
        return false;
    const std::vector<UnitId> units = unitsOf(*view.forces, command);
    return !units.empty() && std::ranges::all_of(units, [&](UnitId unit) { return isUnseen(view, unit); });
}

bool hasUnseenUnits(const View& view, SideId side) {
    const auto isHidden = [&](const Unit& unit) {
        return sideOf(*view.forces, unit.id) == side && isUnseen(view, unit.id);
    };
    return opponentFor(view.opponents, side) && std::ranges::any_of(view.forces->units, isHidden);
}

std::optional<Morale> moraleOf(const View& view, UnitId unit) {
    return view.morale.empty() ? std::nullopt : view.morale[static_cast<std::size_t>(unit)];
}

bool isStrengthSecret(const View& view, SideId side) {
    const solo::Opponent* opponent = opponentFor(view.opponents, side);
    return (opponent && opponent->secretStrengths && !opponent->intentions) || hasUnseenUnits(view, side);
}

std::map<UnitId, std::optional<int>> listedStrengthsIn(const Game& game) {
    std::map<UnitId, std::optional<int>> listed;
    if (std::ranges::none_of(game.battle().opponents, &solo::Opponent::secretStrengths))
        return listed;
    const Forces mustered = forcesForRefight(game);
    for (const Unit& unit : mustered.units)
        if (secretStrengthOf(game.battle().opponents, mustered, unit.id))
            listed[unit.id] = unit.strength;
    return listed;
}

} // namespace galloper
