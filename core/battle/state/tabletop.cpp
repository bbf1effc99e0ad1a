#include "core/battle/state/tabletop.h"

#include "core/activation/deck.h"
#include "core/activation/side_numbers.h"
#include "core/forces/muster.h"
#include "core/match.h"

#include <algorithm>

namespace galloper {

Display displayOf(const Tabletop& table) {
    return forms::displayOf(table.rules->phases[table.phase].form);
}

const Grade& gradeOf(const Tabletop& table, SideId side) {
    return gradeFor(*table.rules, starsOf(*table.forces, side));
}

int turnInPlay(const Tabletop& table) {
    return table.turnOpen ? table.turn : table.turn + 1;
}

std::optional<int> lastTurnOf(const Tabletop& table) {
    return table.scenariosLastTurn ? table.scenariosLastTurn : table.rules->lastTurn;
}

bool isOutOfTime(const Tabletop& table) {
    return !table.turnOpen && lastTurnOf(table) == table.turn;
}

bool isKnown(const Tabletop& table, const Card& card) {
    const auto has = [&](const auto& id) { return !id || table.forces->has(*id); };
    return has(card.side) && has(card.unit) && has(card.command) &&
           fits(*table.forces, General{.post = card.general}) &&
           (!card.face || (*card.face >= 0 && *card.face < count(table.rules->cards)));
}

int tokensLeft(const Tabletop& table, SideId side) {
    return stepsLeft(meterOf(*table.rules, tokensOf(side)), table.meters[tokensOf(side)]);
}

bool isLastPhase(const Tabletop& table, SideId side) {
    return table.phase + 1 == count(table.rules->phases) &&
           (!playsSideBySide(*table.rules) || sideAfter(*table.forces, side) == table.leader);
}

bool isDone(const Tabletop& table, CommandId command) {
    return std::ranges::count(table.commandsDone, command) > 0;
}

bool isActing(const Tabletop& table, SideId side) {
    return table.turnOpen && table.cardsTurned > table.cardsBeforeTurn &&
           table.sides[side].lastGo == table.cardsTurned;
}

const forms::Form& formOf(const Tabletop& table, SideId side) {
    return table.sideForms.empty() ? table.rules->phases[table.phase].form : table.sideForms[indexOf(side)];
}

bool playsPhase(const Tabletop& table, SideId side) {
    const std::optional<SideId> only = table.rules->phases[table.phase].only;
    return !only || table.sides[*only].team == table.sides[side].team;
}

bool isDown(const Tabletop& table, UnitId unit) {
    const Mark& mark = markOf(table, unit);
    return table.rules->morale && table.dealing.cards == Dealing::Cards::Turned && mark.failed &&
           isOfThisRound(table, mark);
}

std::vector<UnitId> enemiesActing(const Tabletop& table, UnitId unit) {
    const Forces& forces = *table.forces;
    std::vector<UnitId> acting;
    for (const Unit& other : forces.units)
        if (actedOnThisCard(table, other.id) && !markOf(table, other.id).failed && !other.struckOff &&
            !areAllies(forces, sideOf(forces, other.id), sideOf(forces, unit)))
            acting.push_back(other.id);
    std::ranges::stable_partition(
        acting, [&](UnitId other) { return table.lastActed[sideOf(forces, other)] == other; });
    return acting;
}

int modifiersFor(const Tabletop& table, UnitId unit) {
    const std::span<const Modifier> modifiers = forms::modifiersOf(table.rules->phases[table.phase].form);
    int sum = 0;
    for (const int place : table.inHand.modifiers)
        sum += place < count(modifiers) ? modifiers[place].by : 0;
    for (const Modifier& modifier : modifiers)
        if (modifier.counts == Modifier::Counts::StrengthLost)
            sum += modifier.by * (*table.forces)[unit].lost;
    return sum;
}

bool hasReadyUnit(const Tabletop& table, SideId side) {
    return table.sides[side].activations < count(unitsNeedingCards(table, side));
}

std::vector<UnitId> freshUnits(const Tabletop& table, SideId side) {
    std::vector<UnitId> units = unitsNeedingCards(table, side);
    std::erase_if(units, [&](UnitId unit) { return !isFresh(table, unit); });
    const auto lastCard = [&](UnitId unit) { return markOf(table, unit).card; };
    if (!std::ranges::is_sorted(units, {}, lastCard))
        std::ranges::stable_sort(units, {}, lastCard);
    return units;
}

// Those who are listed last mostly act last.
bool hasFreshUnit(const Tabletop& table, SideId side) {
    const std::vector<UnitId>& units = unitsNeedingCards(table, side);
    return std::any_of(units.rbegin(), units.rend(), [&](UnitId unit) { return isFresh(table, unit); });
}

bool actedOnThisCard(const Tabletop& table, UnitId unit) {
    return markOf(table, unit).card == table.cardsTurned;
}

bool isTicked(const Tabletop& table, UnitId unit) {
    return actedOnThisCard(table, unit) || (table.rules->oncePerTurn && actsThisPhase(table, unit) > 0) ||
           isDown(table, unit);
}

int ticksOnThisCard(const Tabletop& table, SideId side) {
    int used = 0;
    // One that has been lost since has still had its share.
    for (const Unit& unit : table.forces->units)
        if (actedOnThisCard(table, unit.id) && sideOf(*table.forces, unit.id) == side && !unit.struckOff &&
            !(table.rules->withGeneral && unit.withGeneral))
            used += markOf(table, unit.id).cost;
    return used;
}

std::optional<int> idleTurns(const Tabletop& table, UnitId unit) {
    const int limit = idleLimit(*table.rules);
    const int turns = turnInPlay(table) - 1 - std::max(table.idleFrom, markOf(table, unit).idleSince);
    const bool flagged = limit > 0 && turns >= limit && needsCard(*table.rules, (*table.forces)[unit]);
    return flagged ? std::optional(turns) : std::nullopt;
}

std::optional<int> exhaustedAt(const Tabletop& table, SideId side) {
    const int percent =
        numberFor(*table.rules, teamOf(*table.forces, side), SideNumber::Of::ExhaustionPercent, -1);
    const auto [parts, of] = percent < 0 ? table.rules->exhaustion : Exhaustion{percent, 100};
    const std::int64_t start = teamStrength(*table.forces, side).whole;
    if (parts == 0 || start == 0)
        return std::nullopt;
    return static_cast<int>(start - ((start * std::min(parts, of) + of - 1) / of));
}

std::vector<UnitState> statesOf(const Tabletop& table) {
    std::vector<UnitState> states = table.rules->states;
    for (const UnitState& used : table.statesUsed)
        if (std::ranges::count(states, used.name, &UnitState::name) == 0)
            states.push_back(used);
    return states;
}

std::optional<SideId> likelyWinner(const Tabletop& table) {
    const auto standing = [&](SideId side) {
        const TeamStrength strength = teamStrength(*table.forces, side);
        return std::pair(!table.sides[side].exhausted,
                         static_cast<double>(strength.left) / std::max(1, strength.whole));
    };
    const SideId best = std::ranges::max(table.forces->sideIds(), {}, standing);
    const auto level = std::ranges::count(table.forces->sideIds(), standing(best), standing);
    return level == count(sidesWith(*table.forces, best)) ? std::optional(best) : std::nullopt;
}

std::vector<UnitId> carryingOn(const Tabletop& table, SideId side) {
    std::vector<UnitId> units = unitsOf(*table.forces, side);
    std::erase_if(units, [&](UnitId id) {
        const Unit& unit = (*table.forces)[id];
        return table.rules->orders == Orders::None || !inPlay(unit) || unit.order.empty() ||
               (markOf(table, id).turn == table.turn && markOf(table, id).acts > 0);
    });
    return units;
}

} // namespace galloper
