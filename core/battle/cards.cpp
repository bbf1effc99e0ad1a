#include "core/activation/deck.h"
#include "core/battle/referee.h"
#include "core/match.h"

#include <algorithm>
#include <utility>

namespace galloper::referee {
namespace {

using Why = Refusal::Why;

int shownOn(const Table& table, const Card& card) {
    if (card.effect != Effect::Activate)
        return 0;
    if (card.command)
        return count(unitsNeedingCards(table.rules(), table.forces(), *card.command));
    return card.number.value_or(1);
}

Worth worthOf(const Table& table, const Card& card, SideId side) {
    const RuleSet& rules = table.rules();
    Worth worth = worthInRun(rules.runs, shownOn(table, card), table->run.cards);
    if (worth.activations == 0)
        return worth;
    const bool spent = rules.needsReadyUnit && table->sides[side].activations >=
                                                   count(unitsNeedingCards(rules, table.forces(), side));
    const bool gone =
        card.unit && (rules.test ? !targetFor(*table, *card.unit) : !inPlay(table.forces()[*card.unit]));
    const bool nobody = !card.unit && namesUnitFirst(*table, side) && unitsThatMayTry(*table, side).empty();
    if (spent || gone || nobody) {
        worth.activations = 0;
        worth.cut = Cut::NoUnitLeft;
    }
    return worth;
}

bool needsRoll(const Table& table, const Card& card, const Worth& worth) {
    if (worth.activations == 0)
        return false;
    if (card.unit && table.rules().commandRadius)
        return targetFor(*table, *card.unit) > 0;
    return table.rules().test.has_value();
}

void giveWorth(Table& table, SideId side, const Worth& worth, const std::optional<UnitId>& unit,
               const std::optional<CommandId>& command) {
    if (unit || command)
        table.happen(Activated{side, worth});
    else
        activate(table, side, worth);
    if (worth.activations > 0 && unit)
        tick(table, *unit);
    else if (worth.activations > 0 && command)
        for (const UnitId member : unitsNeedingCards(table.rules(), table.forces(), *command))
            tick(table, member);
}

void playForSide(Table& table, const Card& card, SideId side, bool usesGo) {
    const Worth worth = worthOf(table, card, side);
    if (needsRoll(table, card, worth)) {
        table.happen(TestCalled{{side, worth, card.unit, card.command, usesGo}});
        return;
    }
    giveWorth(table, side, worth, card.unit, card.command);
    moveOn(table, usesGo);
}

void playEndingCard(Table& table) {
    if (table->stops < table.rules().stopsToEnd)
        moveOn(table, true);
    else if (anyoneHasToken(*table))
        table.happen(TokensOffered{});
    else
        endTurn(table, Ending::Card);
}

void playReshufflingCard(Table& table, const CardTurned& turned) {
    const int worth = turned.side ? turned.card.number.value_or(0) : 0;
    if (worth > 0)
        activate(table, *turned.side, {.shown = worth, .activations = worth});
    shuffle(table, turned.pile);
    moveOn(table, worth > 0);
}

/// A card that the pile cannot give is still accepted if the players insist.
[[gnu::noinline]] Refused checkOverruled(const Battle& battle, const Pile& pile, const TurnCard& input) {
    if (!fits(battle, CardDiscarded{input.card}))
        return Refusal{Why::NotInPile, input.card};
    if (input.source == Source::Overruled)
        return std::nullopt;
    return pile.left() == 0 ? refuse(Why::EmptyPile) : checkInPile(pile, input.card);
}

} // namespace

Refused checkInPile(const Pile& pile, const Card& card) {
    const Stack* stack = pile.find(card);
    if (!stack)
        return Refusal{Why::NotInPile, card};
    if (stack->left == 0)
        return Refusal{Why::NoneLeft, card, stack->copies};
    return std::nullopt;
}

void playCard(Table& table, const CardTurned& turned) {
    const Card& card = turned.card;
    beginTurn(table);
    table.happen(turned);
    if (turned.source == Source::Hand && is<CommandDraw>(table.rules().method))
        table.happen(HandDiscarded{*turned.side});

    if (isJoker(card))
        noteJoker(table);
    const bool usesGo = turned.source != Source::Token;
    if (card.effect == Effect::EndTurn) {
        playEndingCard(table);
    } else if (card.effect == Effect::Reshuffle) {
        playReshufflingCard(table, turned);
    } else if (card.effect == Effect::Trigger) {
        if (table.rules().chance)
            table.happen(ChoreSet{{Chore::Kind::Chance}});
        moveOn(table, false);
    } else if (card.effect == Effect::Tactic) {
        // Turned up, it comes on top of the side's go. Chosen from a hand, it is the go.
        moveOn(table, turned.source == Source::Hand);
    } else if (!turned.side) {
        moveOn(table, usesGo);
    } else {
        playForSide(table, card, *turned.side, usesGo);
    }
}

void settle(Table& table, OpenCard card) {
    giveWorth(table, card.side, card.worth, card.unit, card.command);
    moveOn(table, card.usesGo);
}

void activate(Table& table, SideId side, const Worth& worth) {
    table.happen(Activated{side, worth});
    // Where nobody has lately ticked a unit off, Galloper cannot wait to hear which command acts.
    if (table.rules().blunders && worth.activations > 0 && table->lastTicked < table->turn - 1)
        springPlanned(table, side, std::nullopt);
}

[[gnu::noinline]] void tick(Table& table, UnitId unit) {
    table.happen(UnitTicked{unit});
    if (table.rules().blunders)
        springPlanned(table, sideOf(table.forces(), unit), table.forces()[unit].command);
    if (table.forces()[unit].nextOrder.empty())
        return;
    Unit ordered = table.forces()[unit];
    ordered.order = std::exchange(ordered.nextOrder, {});
    table.happen(Mustered{std::move(ordered)});
}

bool anyoneHasToken(const Battle& battle) {
    return battle.rules->tokens > 0 && std::ranges::any_of(battle.forces->sideIds(), [&](SideId side) {
               return !cardsForToken(battle, side).empty();
           });
}

Refused judge(Table& table, const TurnCard& input) {
    const Ask ask = pending(*table);
    const auto* asked = std::get_if<AskCard>(&ask);
    if (!asked)
        return refuse(Why::NotAsked);
    const Pile& pile = table->piles[asked->pile];
    if (const Stack* stack = pile.find(input.card, input.stack); !stack || stack->left == 0) [[unlikely]]
        if (const Refused refused = checkOverruled(*table, pile, input))
            return refused;
    if (asked->intoHand) {
        table.happen(CardDealt{input.card, *asked->side, asked->pile, input.source});
        refillEmptyPiles(table);
        for (const SideId side : table.forces().sideIds())
            if (table->piles[pileOf(*table, side)].left() == 0)
                owe(table, side, 0);
    } else {
        playCard(table,
                 {input.card,
                  input.card.side || input.card.effect == Effect::Trigger ? input.card.side : asked->side,
                  asked->pile, input.source, input.stack});
    }
    return std::nullopt;
}

Refused judge(Table& table, const SpendToken& input) {
    if (table->open || table->unitOnTest)
        return refuse(Why::CardUnfinished);
    const std::optional<SideId> side = input.card.side;
    if (!side || std::ranges::count(cardsForToken(*table, *side), input.card) == 0)
        return refuse(Why::NoToken);
    int pile = 0;
    while (checkInPile(table->piles[pile], input.card))
        ++pile;
    playCard(table, {input.card, side, pile, Source::Token});
    return std::nullopt;
}

} // namespace galloper::referee
