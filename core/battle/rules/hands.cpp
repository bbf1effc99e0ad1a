#include "core/battle/rules/referee.h"

namespace galloper {
namespace {

void setOwed(Referee& referee, Player player, int cards) {
    const int owed = owedTo(*referee, player);
    if (cards == owed)
        return;
    referee.withdrawIf([was = Pending(Deal{player.side, owed, player.command})](const Pending& pending) {
        return pending == was;
    });
    if (cards > 0)
        referee.ask(Deal{player.side, cards, player.command});
}

} // namespace

void owe(Referee& referee, Player player, int cards) {
    const Pile& pile = referee->piles[pileOf(*referee, player)];
    int free = pile.size() - count(handOf(*referee, player));
    for (const SideId other : referee.forces().sideIds())
        if (!pile.side && other != player.side)
            free -= count(referee->hands[other].cards) + owedTo(*referee, {other});
    setOwed(referee, player, std::max(0, std::min(cards, free)));
}

[[gnu::noinline]] void dealCard(Referee& referee, const CardDealt& dealt) {
    const Player player{dealt.side, dealt.command};
    referee.happen(dealt);
    setOwed(referee, player, owedTo(*referee, player) - 1);
    refillEmptyPiles(referee);
    referee.withdrawIf([&](const Pending& pending) {
        const auto* deal = std::get_if<Deal>(&pending);
        return deal && referee->piles[pileOf(*referee, {deal->side, deal->command})].left() == 0;
    });
}

void discardHand(Referee& referee, Player player) {
    setOwed(referee, player, 0);
    referee.happen(HandDiscarded{player.side, player.command});
}

void discardHands(Referee& referee) {
    for (const Player player : playersOf(*referee))
        if (!handOf(*referee, player).empty() || owedTo(*referee, player) > 0)
            discardHand(referee, player);
}

} // namespace galloper
