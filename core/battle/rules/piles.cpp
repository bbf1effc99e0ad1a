#include "core/activation/deck.h"
#include "core/battle/rules/form_in_play.h"

namespace galloper {
namespace {

using Why = Refusal::Why;

void rebuildIfChanged(Referee& referee, int index, const std::vector<Pile>& wanted) {
    const Pile& pile = referee->piles[index];
    const auto match = std::ranges::find_if(
        wanted, [&](const Pile& other) { return other.side == pile.side && other.command == pile.command; });
    Pile cards = match == wanted.end() ? Pile(pile.side, pile.command, {}) : *match;
    if (!sameCards(pile, cards))
        referee.happen(PileRebuilt{index, std::move(cards)});
}

bool samePlaces(const std::vector<Pile>& some, const std::vector<Pile>& others) {
    return std::ranges::equal(some, others, [](const Pile& a, const Pile& b) {
        return a.side == b.side && a.command == b.command;
    });
}

bool anyStale(const Battle& battle) {
    return std::ranges::find(battle.stale, true) != battle.stale.end();
}

bool untouched(const Pile& pile) {
    return pile.left() == pile.size();
}

} // namespace

void layPiles(Referee& referee) {
    PilesLaid laid{buildPiles(referee.rules(), referee.forces())};
    const bool byPile = referee->dealing.cards != Dealing::Cards::None && laid.piles.front().side;
    laid.go = referee->go < (byPile ? count(laid.piles) : count(referee.forces().sides)) ? referee->go : 0;
    referee.withdraw<Deal>();
    referee.happen(std::move(laid));
    forms::dealHands(referee);
    findNextToGo(referee, referee->go);
}

void followForces(Referee& referee) {
    // A pile from which nothing has been drawn is as good as just shuffled, so it changes at once.
    if (std::ranges::none_of(referee->piles, untouched))
        return;
    const std::vector<Pile> wanted = buildPiles(referee.rules(), referee.forces());
    if (!referee->turnOpen && std::ranges::all_of(referee->piles, untouched)) {
        if (!sameCards(referee->piles, wanted))
            layPiles(referee);
    } else if (!referee->turnOpen) {
        for (int pile = 0; pile < count(referee->piles); ++pile)
            if (untouched(referee->piles[pile]) && !playersChoose(referee.rules()))
                rebuildIfChanged(referee, pile, wanted);
        findNextToGo(referee, referee->go);
    }
}

[[gnu::noinline]] void shuffle(Referee& referee, int pile, bool byPlayers) {
    if (referee->stale[pile])
        rebuildIfChanged(referee, pile, buildPiles(referee.rules(), referee.forces()));
    referee.happen(Shuffled{pile, byPlayers});
}

void refillEmptyPiles(Referee& referee) {
    if (referee->dealing.length != TurnLength::OneGoEach)
        return;
    int held = 0;
    for (const Hand& hand : referee->hands.values)
        held += count(hand.cards);
    for (int pile = 0; pile < count(referee->piles); ++pile)
        if (const Pile& cards = referee->piles[pile];
            cards.left() == 0 &&
            (referee->stale[pile] ||
             cards.size() > (cards.side ? count(handOf(*referee, {*cards.side, cards.command})) : held)))
            shuffle(referee, pile);
}

void shuffleForNextPhase(Referee& referee) {
    // A command that has come or gone needs a pile of its own, whether or not a shuffle is due.
    if (anyStale(*referee) && !samePlaces(referee->piles, buildPiles(referee.rules(), referee.forces()))) {
        layPiles(referee);
    } else if (referee->dealing.length == TurnLength::Pile) {
        for (int pile = 0; pile < count(referee->piles); ++pile)
            shuffle(referee, pile);
        forms::dealHands(referee);
    } else {
        refillEmptyPiles(referee);
    }
}

Refused checkInPile(const Pile& pile, const Card& card) {
    const Stack* stack = pile.find(card);
    if (!stack)
        return Refusal{Why::NotInPile, card};
    if (stack->left == 0)
        return Refusal{Why::NoneLeft, card, stack->copies};
    return std::nullopt;
}

Refused judge(Referee& referee, const Reshuffle&) {
    if (isMidGo(referee->queue))
        return refuse(Why::CardUnfinished);
    if (referee->piles.empty())
        return refuse(Why::EmptyPile);
    referee.withdrawIf([](const Pending& pending) { return pending == Pending(LastGo{Ending::PileOut}); });
    for (int pile = 0; pile < count(referee->piles); ++pile)
        shuffle(referee, pile, true);
    if (referee->nextRules)
        adoptRules(referee, Shared(*referee->nextRules));
    if (referee->turnOpen)
        moveOn(referee, GoUse::Kept);
    return std::nullopt;
}

Refused judge(Referee& referee, const Discard& input) {
    if (isMidGo(referee->queue) || followsOn(*referee, pending(*referee)))
        return refuse(Why::CardUnfinished);
    if (input.pile < 0 || input.pile >= count(referee->piles))
        return refuse(Why::EmptyPile);
    if (const Refused refused = checkInPile(referee->piles[input.pile], input.card))
        return refused;
    beginTurn(referee);
    referee.happen(CardDiscarded{input.card, input.pile});
    moveOn(referee, GoUse::Kept);
    return std::nullopt;
}

} // namespace galloper
