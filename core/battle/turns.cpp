#include "core/activation/deck.h"
#include "core/battle/referee.h"
#include "core/match.h"

#include <algorithm>

namespace galloper::referee {
namespace {

bool canGo(const Battle& battle, int seat) {
    if (is<NoCards>(battle.rules->method) || is<Hand>(battle.rules->method))
        return true;
    const SideState& side = battle.sides[sideAt(battle, seat)];
    return !side.hand.empty() || side.owed > 0 ||
           (!side.done && battle.piles[pileAt(battle, seat)].left() > 0);
}

/// The first seat that can go, of `span` seats counted from `first`.
std::optional<int> seatThatCanGo(const Battle& battle, int first, int span) {
    for (int step = 0; step < span; ++step)
        if (const int seat = (first + step) % seatCount(battle); canGo(battle, seat))
            return seat;
    return std::nullopt;
}

void passGoTo(Table& table, int seat) {
    if (seat != table->seat)
        table.happen(GoPassed{seat});
}

void seatSomebody(Table& table, int first) {
    if (alternates(table.rules()))
        passGoTo(table, seatThatCanGo(*table, first, seatCount(*table)).value_or(table->seat));
}

void dealHands(Table& table) {
    for (const SideId side : table.forces().sideIds()) {
        if (const auto* hand = std::get_if<Hand>(&table.rules().method))
            owe(table, side, hand->start);
        else if (const auto* units = std::get_if<UnitHand>(&table.rules().method))
            owe(table, side, (table->piles[pileOf(*table, side)].size() * units->dealPercent + 99) / 100);
    }
}

void rebuildIfChanged(Table& table, int index, const std::vector<Pile>& wanted) {
    const Pile& pile = table->piles[index];
    const auto match = std::ranges::find_if(
        wanted, [&](const Pile& other) { return other.side == pile.side && other.command == pile.command; });
    Pile cards = match == wanted.end() ? Pile(pile.side, pile.command, {}) : *match;
    if (!sameCards(pile, cards))
        table.happen(PileRebuilt{index, std::move(cards)});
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

void shuffleForNextTurn(Table& table) {
    const bool wholeDeck = turnLengthOf(table.rules()) == TurnLength::Pile;
    // A command that has come or gone needs a pile of its own, whether or not a shuffle is due.
    if (anyStale(*table) && !samePlaces(table->piles, buildPiles(table.rules(), table.forces()))) {
        layPiles(table);
    } else if (wholeDeck) {
        for (int pile = 0; pile < count(table->piles); ++pile)
            shuffle(table, pile);
        dealHands(table);
    } else {
        refillEmptyPiles(table);
    }
}

} // namespace

bool midCard(const Battle& battle) {
    return battle.open || battle.unitOnTest || battle.closing || battle.mayDraw;
}

void layPiles(Table& table) {
    table.happen(PilesLaid{buildPiles(table.rules(), table.forces())});
    dealHands(table);
    seatSomebody(table, table->seat);
}

void followForces(Table& table) {
    // A pile from which nothing has been drawn is as good as just shuffled, so it changes at once.
    if (std::ranges::none_of(table->piles, untouched))
        return;
    const std::vector<Pile> wanted = buildPiles(table.rules(), table.forces());
    if (!table->turnOpen && std::ranges::all_of(table->piles, untouched)) {
        if (!sameCards(table->piles, wanted))
            layPiles(table);
    } else if (!table->turnOpen) {
        for (int pile = 0; pile < count(table->piles); ++pile)
            if (untouched(table->piles[pile]) && !playersChoose(table.rules()))
                rebuildIfChanged(table, pile, wanted);
        seatSomebody(table, table->seat);
    }
}

[[gnu::noinline]] void shuffle(Table& table, int pile, bool byPlayers) {
    if (table->stale[pile])
        rebuildIfChanged(table, pile, buildPiles(table.rules(), table.forces()));
    table.happen(Shuffled{pile, byPlayers});
}

void refillEmptyPiles(Table& table) {
    if (turnLengthOf(table.rules()) != TurnLength::OneGoEach)
        return;
    int held = 0;
    for (const SideState& side : table->sides.values)
        held += count(side.hand);
    for (int pile = 0; pile < count(table->piles); ++pile)
        if (table->piles[pile].left() == 0 && (table->piles[pile].size() > held || table->stale[pile]))
            shuffle(table, pile);
}

void owe(Table& table, SideId side, int cards) {
    const Pile& pile = table->piles[pileOf(*table, side)];
    int free = pile.size();
    for (const SideId other : table.forces().sideIds())
        if (!pile.side || pile.side == other)
            free -= count(table->sides[other].hand) + (other == side ? 0 : table->sides[other].owed);
    const int owed = std::max(0, std::min(cards, free));
    if (owed != table->sides[side].owed)
        table.happen(CardsOwed{side, owed});
}

void beginTurn(Table& table) {
    if (!table->turnOpen)
        table.happen(TurnBegan{});
}

void moveOn(Table& table, bool usedGo) {
    if (table->closing) {
        if (!anyoneHasToken(*table))
            endTurn(table, Ending::Card);
        return;
    }
    if (!alternates(table.rules())) {
        if (table->piles.front().left() == 0)
            endTurn(table, Ending::PileOut);
        return;
    }
    refillEmptyPiles(table);
    const int seats = seatCount(*table);
    const int skip = usedGo ? 1 : 0;
    const bool oneGoEach = turnLengthOf(table.rules()) == TurnLength::OneGoEach;
    const int gone = ((table->seat - table->leadSeat + seats) % seats) + skip;
    if (const auto next = seatThatCanGo(*table, table->seat + skip, oneGoEach ? seats - gone : seats))
        passGoTo(table, *next);
    else
        endTurn(table, oneGoEach ? Ending::AllHaveGone : Ending::PileOut);
}

[[gnu::noinline]] void endTurn(Table& table, Ending why) {
    beginTurn(table);
    table.happen(TurnEnded{why});
    noteTurnEnd(table);
    for (const SideId side : table.forces().sideIds())
        if (!is<Hand>(table.rules().method) &&
            (!table->sides[side].hand.empty() || table->sides[side].owed > 0))
            table.happen(HandDiscarded{side});
    if (why == Ending::NewRules)
        return;
    const bool shuffleDue =
        turnLengthOf(table.rules()) == TurnLength::Pile || table->shuffledThisTurn || table->piles.empty();
    // The side that turned the ending card draws next; otherwise whoever led leads again.
    const int nextSeat = why == Ending::Card ? table->seat : table->leadSeat;
    if (table->nextRules && shuffleDue && adoptRules(table, Shared(*table->nextRules)))
        return;
    shuffleForNextTurn(table);
    seatSomebody(table, nextSeat);
}

bool adoptRules(Table& table, const Shared<RuleSet>& rules) {
    const Shared<RuleSet> old = table->rules;
    const Forces& forces = table.forces();
    const bool samePiles = old->method == rules->method && old->cards == rules->cards &&
                           sameCards(buildPiles(*old, forces), buildPiles(*rules, forces));
    if (!samePiles && table->turnOpen)
        endTurn(table, Ending::NewRules);
    table.happen(RulesChanged{rules});
    reviewForces(table);
    if (!table->turnOpen && (rules->chance != old->chance || rules->blunders != old->blunders))
        setTurnChores(table);
    if (!samePiles) {
        layPiles(table);
        seatSomebody(table, 0);
    }
    if (rules->rollOff && !old->rollOff && !table->turnOpen)
        table.happen(RollOffCalled{});
    return !samePiles;
}

} // namespace galloper::referee
