#include "core/battle/ask.h"

#include "core/activation/deck.h"
#include "core/match.h"

#include <algorithm>

namespace galloper {
namespace {

int commandersTarget(const Battle& battle, SideId side) {
    return gradeOf(battle, side).target.value_or(usualTarget);
}

Ask askOfOpenCard(const Battle& battle, const OpenCard& open) {
    if (!open.unit && !open.command && namesUnitFirst(battle, open.side) &&
        !unitsThatMayTry(battle, open.side).empty())
        return AskUnit{open.side};
    const int usual = commandersTarget(battle, open.side);
    // The unit may have been marked or struck off since it was named.
    const int own = open.unit ? targetFor(battle, *open.unit).value_or(usual) : usual;
    return AskDie{RollFor::Card, open.side, commandDie(*battle.rules), std::max(1, own)};
}

Ask askOfBlunder(const Battle& battle, const SprungBlunder& blunder) {
    if (!blunder.rangeKnown)
        return AskRange{};
    return AskDie{RollFor::Blunder, blunder.holder, usualDie,
                  rollFor(*battle.rules->blunders, blunder.plan.blunder).value_or(1)};
}

Ask askOfChore(const Battle& battle, const Chore& chore) {
    switch (chore.kind) {
    case Chore::Kind::CounterRoll:
        return AskDie{.purpose = RollFor::Counter,
                      .faces = std::max(2, battle.rules->counters[chore.subject].step)};
    case Chore::Kind::Victim:
        return AskDie{.purpose = RollFor::Victim,
                      .faces = count(battle.forces->sides) == mostSides ? mostSides : usualDie};
    case Chore::Kind::SecretCard:
        return AskSecret{secretsLeft(battle)};
    case Chore::Kind::SecretPlan:
        return AskSecret{std::max(1, count(plansFor(battle, allSides[chore.subject])))};
    default:
        return AskChance{};
    }
}

Ask askOfGo(const Battle& battle) {
    const SideId side = sideAt(battle, battle.seat);
    const bool holdsCards = !battle.sides[side].hand.empty();
    const AskCard draw{pileAt(battle, battle.seat), side};
    return match(
        battle.rules->method, [&](const TurnTop&) -> Ask { return draw; },
        [&](const NoCards&) -> Ask { return AskGo{side}; },
        [&](const Hand&) -> Ask { return AskAction{side}; },
        [&](const CommandDraw& method) -> Ask {
            if (holdsCards)
                return AskChoice{side};
            return AskDie{RollFor::Draw, side, method.die, commandLevel(battle, side)};
        },
        [&](const UnitHand& method) -> Ask {
            if (holdsCards)
                return AskChoice{side};
            if (battle.mayDraw || battle.piles[draw.pile].left() == 0)
                return draw;
            return AskDie{RollFor::NextCard, side, method.die, starsOf(*battle.forces, side)};
        });
}

[[gnu::noinline]] Ask askInOrder(const Battle& battle) {
    if (battle.blunder)
        return askOfBlunder(battle, *battle.blunder);
    if (battle.unitOnTest) {
        const SideId side = sideOf(*battle.forces, *battle.unitOnTest);
        return AskDie{RollFor::Unit, side, commandDie(*battle.rules), commandersTarget(battle, side)};
    }
    if (battle.open)
        return askOfOpenCard(battle, *battle.open);
    if (battle.closing)
        return AskTokens{};
    if (!battle.chores.empty())
        return askOfChore(battle, battle.chores.front());
    for (const SideId side : battle.forces->sideIds()) {
        if (battle.rollingOff && battle.sides[side].rollOff == 0)
            return AskDie{RollFor::FirstGo, side};
        if (!battle.rollingOff && battle.sides[side].owed > 0)
            return AskCard{pileOf(battle, side), side, true};
    }
    return askOfGo(battle);
}

} // namespace

Ask pending(const Battle& battle) {
    const bool interrupted = battle.blunder || battle.unitOnTest || battle.open || battle.closing ||
                             !battle.chores.empty() || battle.rollingOff;
    // Nearly every question is for the next card of a shared pile.
    return interrupted || alternates(*battle.rules) ? askInOrder(battle) : AskCard{};
}

bool followsOn(const Battle& battle, const Ask& ask) {
    if (const auto* die = std::get_if<AskDie>(&ask))
        return die->purpose != RollFor::Draw && die->purpose != RollFor::NextCard;
    // Cards are renewed with the next press, so that one can still be played on the last card of a turn.
    if (is<AskSecret>(ask))
        return battle.chores.front().kind == Chore::Kind::SecretPlan;
    if (is<AskChance>(ask))
        return battle.chores.front().kind == Chore::Kind::Chance;
    const auto* card = std::get_if<AskCard>(&ask);
    return card && (card->intoHand || battle.mayDraw);
}

std::optional<int> targetFor(const Battle& battle, UnitId id) {
    const RuleSet& rules = *battle.rules;
    const Forces& forces = *battle.forces;
    const Unit& unit = forces[id];
    const Test test = rules.test.value_or(Test{});
    const int acts = actsThisTurn(battle, id);
    const bool limited = test.tries > 1 || rules.oncePerTurn;
    if (!needsCard(rules, unit) || (limited && acts >= test.tries))
        return std::nullopt;
    const int stars = test.ownGeneral ? starsOf(forces, unit.command) : starsOf(forces, sideOf(forces, id));
    const int target =
        gradeFor(rules, stars).target.value_or(usualTarget) + (limited ? acts * test.penalty : 0);
    // The radius spares a unit its ordinary roll; acting again is always a gamble.
    if (rules.commandRadius && unit.inRadius && (acts == 0 || !limited))
        return 0;
    return target <= test.die ? std::optional(target) : std::nullopt;
}

[[gnu::noinline]] std::vector<UnitId> unitsThatMayTry(const Battle& battle, SideId side) {
    std::vector<UnitId> units = unitsOf(*battle.forces, side);
    std::erase_if(units, [&](UnitId unit) { return !targetFor(battle, unit); });
    return units;
}

bool namesUnitFirst(const Battle& battle, SideId side) {
    const RuleSet& rules = *battle.rules;
    if (!rules.test)
        return false;
    if (rules.test->ownGeneral || rules.test->tries > 1)
        return true;
    return rules.commandRadius && std::ranges::any_of(unitsOf(*battle.forces, side), [&](UnitId unit) {
               return targetFor(battle, unit) == 0;
           });
}

[[gnu::noinline]] std::vector<Card> cardsForToken(const Battle& battle, SideId side) {
    std::vector<Card> cards;
    if (tokensLeft(battle, side) == 0 || !battle.turnOpen)
        return cards;
    for (const Pile& pile : battle.piles)
        for (const Stack& stack : pile.stacks())
            if (stack.left > 0 && stack.card.side == side && !isJoker(stack.card))
                cards.push_back(stack.card);
    return cards;
}

bool hasEvent(const RuleSet& rules, const Card& card) {
    return card.face && (card.effect != Effect::Activate || !rules.cards[*card.face].text.empty());
}

} // namespace galloper
