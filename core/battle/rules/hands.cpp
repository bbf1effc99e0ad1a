#include "core/activation/deck.h"
#include "core/battle/rules/referee.h"

namespace galloper {
namespace {

int cardsInNoHand(const Battle& battle, Player player) {
    const Pile& pile = battle.piles[pileOf(battle, player)];
    int cards = pile.size() - count(handOf(battle, player));
    for (const SideId other : battle.forces->sideIds())
        if (!pile.side && other != player.side)
            cards -= count(battle.hands[other].cards) + owedTo(battle, {other});
    return cards;
}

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
    const int pile = pileOf(*referee, player);
    // The rules may now give these players a larger pack than the one that was laid.
    if (cards > cardsInNoHand(*referee, player) && count(referee.forces().sides) > fewestSides &&
        !referee->piles[pile].side)
        if (Pile wanted = buildPiles(referee.rules(), referee.forces()).front();
            wanted.size() > referee->piles[pile].size())
            referee.happen(PileRebuilt{pile, std::move(wanted)});
    setOwed(referee, player, std::max(0, std::min(cards, cardsInNoHand(*referee, player))));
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

void callForCardToShow(Referee& referee, const CardTurned& played) {
    if (!played.card.face || !referee.rules().cards[*played.card.face].showsACard)
        return;
    for (int step = 1; step < goCount(*referee); ++step) {
        const Player next = playerAt(*referee, (referee->go + step) % goCount(*referee));
        if (!areAllies(referee.forces(), next.side, *played.side) && !handOf(*referee, next).empty()) {
            referee.ask(CardToShow{next.side, next.command});
            return;
        }
    }
}

void showFromHand(Referee& referee, const CardToShow& due, int place) {
    if (const std::vector<Card>& hand = handOf(*referee, {due.side, due.command}); place < count(hand))
        referee.happen(CardShown{hand[place], due.side, due.command});
}

} // namespace galloper
