#include "core/battle/view.h"

#include "core/match.h"

#include <algorithm>

namespace galloper {
namespace {

bool hidden(const Battle& battle, SideId side, Viewer viewer) {
    return handsAreSecret(*battle.rules) && viewer != side;
}

/// The pile that the next card will come from. One that ends with the open card is as good as reshuffled.
Pile nextPile(const Battle& battle) {
    Pile pile = unseenCards(battle, pileAt(battle, battle.seat));
    if (pile.left() == 0 || battle.closing)
        pile.gather();
    return pile;
}

} // namespace

Pile unseenCards(const Battle& battle, int pile, Viewer viewer) {
    Pile unseen = battle.piles[pile];
    for (const SideId side : battle.forces->sideIds())
        if (hidden(battle, side, viewer) && (!unseen.side || unseen.side == side))
            for (const Card& card : battle.sides[side].hand)
                unseen.putBack(card);
    return unseen;
}

std::vector<std::optional<Card>> handAsSeen(const Battle& battle, SideId side, Viewer viewer) {
    const std::vector<Card>& hand = battle.sides[side].hand;
    if (hidden(battle, side, viewer))
        return std::vector<std::optional<Card>>(hand.size());
    return {hand.begin(), hand.end()};
}

std::vector<Rank> secretsAsSeen(const Battle& battle, SideId side, Viewer viewer) {
    std::vector<Rank> seen;
    if (viewer == side && battle.rules->blunders && !battle.rules->blunders->solo)
        std::ranges::transform(battle.sides[side].secrets, std::back_inserter(seen), &SecretCard::rank);
    return seen;
}

std::vector<Outcome> nextCardOdds(const Battle& battle) {
    std::vector<Outcome> outcomes;
    if (!is<TurnTop>(battle.rules->method))
        return outcomes;
    const Pile pile = nextPile(battle);
    const int left = pile.left();
    for (const Stack& stack : pile.stacks()) {
        if (stack.left == 0)
            continue;
        // In a shared pile the suspense is whose card it is; in a side's own, which card.
        const bool bySide = stack.card.side && !isJoker(stack.card) && (!pile.side || !stack.card.number);
        const std::optional<Card> card = bySide ? std::nullopt : std::optional(stack.card);
        auto known = std::ranges::find_if(outcomes, [&](const Outcome& other) {
            return other.side == stack.card.side && other.card == card;
        });
        if (known == outcomes.end())
            known = outcomes.insert(known, {stack.card.side, card, {0, left}});
        known->chance.ways += stack.left;
    }
    return outcomes;
}

std::optional<Warning> runWarning(const Battle& battle) {
    const Run& run = battle.feltRun;
    Warning warning{alarmFor(battle.rules->runs, run), run, run.cards > battle.run.cards};
    if (warning.alarm == Alarm::None)
        return std::nullopt;
    if (!alternates(*battle.rules)) {
        warning.goesOn = Chance{0, nextPile(battle).left()};
        for (const Outcome& outcome : nextCardOdds(battle))
            if (outcome.side == run.side && !outcome.card)
                warning.goesOn = outcome.chance;
    }
    return warning;
}

} // namespace galloper
