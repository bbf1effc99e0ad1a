#include "core/battle/battle.h"

#include "core/activation/deck.h"
#include "core/match.h"

#include <algorithm>
#include <numeric>

namespace galloper {
namespace {

bool ownPiles(const Battle& battle) {
    return !battle.piles.empty() && battle.piles.front().side;
}

} // namespace

int seatCount(const Battle& battle) {
    return ownPiles(battle) ? count(battle.piles) : count(battle.forces->sides);
}

SideId sideAt(const Battle& battle, int seat) {
    return ownPiles(battle) ? battle.piles[seat].side.value_or(SideId::Red) : allSides[seat];
}

int pileAt(const Battle& battle, int seat) {
    return ownPiles(battle) ? seat : 0;
}

int pileOf(const Battle& battle, SideId side) {
    for (int pile = 0; pile < count(battle.piles); ++pile)
        if (battle.piles[pile].side == side)
            return pile;
    return 0;
}

const Grade& gradeOf(const Battle& battle, SideId side) {
    return gradeFor(*battle.rules, starsOf(*battle.forces, side));
}

int commandLevel(const Battle& battle, SideId side) {
    const auto* draw = std::get_if<CommandDraw>(&battle.rules->method);
    return draw && draw->levels[side] ? *draw->levels[side]
                                      : gradeOf(battle, side).level.value_or(usualTarget);
}

int tokensLeft(const Battle& battle, SideId side) {
    return std::max(0, battle.rules->tokens - battle.sides[side].tokensSpent);
}

int turnInPlay(const Battle& battle) {
    return battle.turnOpen ? battle.turn : battle.turn + 1;
}

const Mark& markOf(const Battle& battle, UnitId unit) {
    return battle.marks[static_cast<std::size_t>(unit)].last;
}

int actsThisTurn(const Battle& battle, UnitId unit) {
    const Mark& mark = markOf(battle, unit);
    return mark.turn == battle.turn ? mark.acts : 0;
}

bool actedOnThisCard(const Battle& battle, UnitId unit) {
    return markOf(battle, unit).card == battle.cardsTurned;
}

bool isTicked(const Battle& battle, UnitId unit) {
    return actedOnThisCard(battle, unit) || (battle.rules->oncePerTurn && actsThisTurn(battle, unit) > 0);
}

int ticksOnThisCard(const Battle& battle, SideId side) {
    return static_cast<int>(
        std::ranges::count_if(unitsNeedingCards(*battle.rules, *battle.forces, side),
                              [&](UnitId unit) { return actedOnThisCard(battle, unit); }));
}

std::optional<int> idleTurns(const Battle& battle, UnitId unit) {
    const int limit = idleLimit(*battle.rules);
    const int turns = turnInPlay(battle) - 1 - markOf(battle, unit).idleSince;
    const bool flagged = limit > 0 && turns >= limit && needsCard(*battle.rules, (*battle.forces)[unit]);
    return flagged ? std::optional(turns) : std::nullopt;
}

std::optional<int> exhaustedAt(const Battle& battle, SideId side) {
    const auto [parts, of] = battle.rules->exhaustion;
    const std::int64_t start = strengthOf(*battle.forces, side);
    if (parts == 0 || start == 0)
        return std::nullopt;
    return static_cast<int>(start - ((start * std::min(parts, of) + of - 1) / of));
}

std::vector<UnitId> carryingOn(const Battle& battle, SideId side) {
    std::vector<UnitId> units = unitsOf(*battle.forces, side);
    std::erase_if(units, [&](UnitId id) {
        const Unit& unit = (*battle.forces)[id];
        return battle.rules->orders == Orders::None || !inPlay(unit) || unit.order.empty() ||
               actsThisTurn(battle, id) > 0;
    });
    return units;
}

int secretsLeft(const Battle& battle) {
    return (ranks * suits) - std::accumulate(battle.secretsOut.begin(), battle.secretsOut.end(), 0);
}

std::vector<BlunderPlan> plansFor(const Battle& battle, SideId holder) {
    std::vector<BlunderPlan> plans;
    const std::vector<SecretCard>& cards = battle.sides[holder].secrets;
    if (cards.empty())
        return plans;
    const Forces& forces = *battle.forces;
    for (const Blunder blunder : blundersOn(*battle.rules->blunders, cards.back().rank))
        for (const Command& command : forces.commands)
            if (command.side != holder && !unitsNeedingCards(*battle.rules, forces, command.id).empty())
                plans.push_back({command.id, blunder});
    return plans;
}

std::optional<SideId> openToBlunder(const Battle& battle, SideId holder) {
    if (!battle.rules->blunders || battle.rules->blunders->solo || battle.blunder ||
        battle.sides[holder].secrets.empty())
        return std::nullopt;
    for (const SideId side : battle.forces->sideIds())
        if (side != holder && battle.cardsTurned > 0 && battle.sides[side].lastGo == battle.cardsTurned)
            return side;
    return std::nullopt;
}

} // namespace galloper
