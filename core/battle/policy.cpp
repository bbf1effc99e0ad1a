#include "core/battle/policy.h"

#include "core/activation/deck.h"
#include "core/match.h"

#include <algorithm>
#include <limits>
#include <tuple>

namespace galloper {
namespace {

/// Lower is better.
std::pair<int, int> rank(const Battle& battle, const Card& card) {
    if (card.effect != Effect::Activate)
        return {0, 0};
    if (card.unit)
        return {-1, markOf(battle, *card.unit).card};
    if (!card.command)
        return {-card.number.value_or(1), 0};
    const std::vector<UnitId> units = unitsNeedingCards(*battle.rules, *battle.forces, *card.command);
    int waitingSince = std::numeric_limits<int>::max();
    for (const UnitId unit : units)
        waitingSince = std::min(waitingSince, markOf(battle, unit).card);
    return {-count(units), waitingSince};
}

Card bestOf(const Battle& battle, const std::vector<Card>& cards) {
    return *std::ranges::min_element(cards, {}, [&](const Card& card) { return rank(battle, card); });
}

Input usualUnit(const Battle& battle, SideId side) {
    const std::vector<UnitId> units = unitsThatMayTry(battle, side);
    return NameUnit{*std::ranges::min_element(units, {}, [&](UnitId unit) {
        return std::pair(*targetFor(battle, unit), markOf(battle, unit).card);
    })};
}

Input usualAction(const Battle& battle, SideId side) {
    const std::vector<Action>& actions = std::get<Hand>(battle.rules->method).actions;
    const auto order = [&](int index) {
        return std::tuple(-actions[index].activates, actions[index].cost, -actions[index].draw);
    };
    std::optional<TakeAction> best;
    for (int index = 0; index < count(actions); ++index) {
        auto payment = cheapestPayment(*battle.rules, battle.sides[side].hand, actions[index].cost);
        if (payment && (!best || order(index) < order(best->action)))
            best = TakeAction{index, std::move(*payment)};
    }
    return best.value_or(TakeAction{});
}

Input usualToken(const Battle& battle) {
    for (const SideId side : battle.forces->sideIds()) {
        std::vector<Card> cards = cardsForToken(battle, side);
        std::erase_if(cards, [](const Card& card) { return card.effect != Effect::Activate; });
        if (!cards.empty())
            return SpendToken{bestOf(battle, cards)};
    }
    return EndTurn{};
}

} // namespace

[[gnu::noinline]] std::optional<Input> usualChoice(const Battle& battle, const Ask& ask) {
    using Choice = std::optional<Input>;
    return match(
        ask, [&](const AskUnit& asked) -> Choice { return usualUnit(battle, asked.side); },
        [&](const AskChoice& asked) -> Choice {
            return PlayCard{bestOf(battle, battle.sides[asked.side].hand)};
        },
        [&](const AskAction& asked) -> Choice { return usualAction(battle, asked.side); },
        [&](const AskTokens&) -> Choice { return usualToken(battle); },
        [](const AskGo&) -> Choice { return TakeGo{}; },
        [](const AskRange&) -> Choice { return AnswerRange{}; },
        [](const auto&) -> Choice { return std::nullopt; });
}

std::optional<std::vector<Card>> cheapestPayment(const RuleSet& rules, const std::vector<Card>& hand,
                                                 int cost) {
    const auto price = [&](const std::vector<Card>& cards) {
        return std::pair(
            std::ranges::count_if(cards, [&](const Card& card) { return hasEvent(rules, card); }),
            cards.size());
    };
    std::map<int, std::vector<Card>> bySum{{0, {}}};
    for (const Card& card : hand) {
        for (auto [sum, cards] : std::map(bySum)) {
            if (sum >= cost || !card.number)
                break;
            cards.push_back(card);
            const auto [known, added] = bySum.try_emplace(sum + *card.number, cards);
            if (!added && price(cards) < price(known->second))
                known->second = cards;
        }
    }
    const auto enough = bySum.lower_bound(cost);
    return enough == bySum.end() ? std::nullopt : std::optional(enough->second);
}

} // namespace galloper
