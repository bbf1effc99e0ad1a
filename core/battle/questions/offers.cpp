#include "core/battle/questions/offers.h"

#include "core/battle/rules/form_in_play.h"
#include "core/battle/state/readings.h"

namespace galloper {

namespace {

using Offers = std::vector<Offer>;

template <class Test>
std::vector<Card> ownCards(const Battle& battle, SideId side, Test test) {
    std::vector<Card> cards;
    for (const Pile& pile : battle.piles)
        for (const Stack& stack : pile.stacks())
            if (stack.card.side == side && stack.card.effect == Effect::Activate && test(stack))
                cards.push_back(stack.card);
    return cards;
}

/// Whether a card may be played on top of the one that is showing.
bool isOpenToInterrupt(const Battle& battle) {
    return battle.turnOpen && battle.dealing.cards == Dealing::Cards::Turned && !isMidGo(battle.queue);
}

void addSpending(Offers& offers, const Battle& battle, const SpendMeter& spend, Spending::Gives gives) {
    using Gives = Spending::Gives;
    if (gives == Gives::Words ||
        (gives == Gives::Activation && isActing(battle, spend.side) && !isMidGo(battle.queue)))
        offers.push_back({spend.side, spend});
    if ((gives != Gives::Interrupt && gives != Gives::SecondGo) || !isOpenToInterrupt(battle))
        return;
    const auto fits = [gives](const Stack& stack) {
        return gives == Gives::Interrupt ? stack.left > 0 : stack.left < stack.copies;
    };
    for (const Card& card : ownCards(battle, spend.side, fits))
        offers.push_back({spend.side, SpendMeter{spend.side, spend.meter, spend.spending, card}});
}

void addSpendings(Offers& offers, const Battle& battle, SideId side) {
    for (int meter = 0; meter < count(battle.rules->counters); ++meter)
        for (int place = 0; const Spending& spending : battle.rules->counters[meter].spendings)
            if (const SpendMeter spend{side, meter, place++};
                stepsOn(battle, {.place = meter, .side = side}) >= spending.cost)
                addSpending(offers, battle, spend, spending.gives);
}

/// Whether the unit that was to act on the side's card has failed to obey.
bool hasGoneDown(const Battle& battle, SideId side) {
    const std::optional<UnitId> unit = battle.lastActed[side];
    return unit && actedOnThisCard(battle, *unit) && isDown(battle, *unit);
}

void addOrders(Offers& offers, const Battle& battle, SideId side) {
    const std::vector<OrderChoice>& orders = battle.rules->orderChoices;
    if (orders.empty() || battle.dealing.cards != Dealing::Cards::Turned || isMidGo(battle.queue))
        return;
    const bool turnsStart = !battle.turnOpen || battle.cardsTurned == battle.cardsBeforeTurn;
    for (int order = 0; order < count(orders); ++order)
        if (isActing(battle, side)
                ? !hasGoneDown(battle, side)
                : (orders[order].outOfTurn && !turnsStart && !undrawnCardsOf(battle, side).empty()))
            offers.push_back({side, ChooseOrder{side, order}});
    for (const UnitId unit : unitsOf(*battle.forces, side))
        if (const Mark& mark = markOf(battle, unit);
            turnsStart && mark.turn == turnInPlay(battle) - 1 && mark.order && *mark.order < count(orders) &&
            orders[*mark.order].mayStay && inPlay((*battle.forces)[unit]) && cardToKeepOut(battle, unit))
            offers.push_back({side, KeepOrder{unit}});
}

void addModifiers(Offers& offers, const Battle& battle) {
    const bool pips = battle.dealing.goes == Dealing::Goes::Pips;
    if (pips ? !battle.turnOpen || isMidGo(battle.queue) : !battle.queue.empty())
        return;
    const std::span<const Modifier> modifiers = forms::modifiersOf(battle.rules->phases[battle.phase].form);
    for (int place = 0; place < count(modifiers); ++place)
        if (modifiers[place].counts != Modifier::Counts::StrengthLost)
            offers.push_back({std::nullopt, ToggleModifier{place}});
}

void addGroup(Offers& offers, const Battle& battle, SideId side) {
    if (!battle.rules->largestGroup || isMidGo(battle.queue))
        return;
    const bool mayGroup =
        battle.dealing.groups == Dealing::Groups::Named
            ? battle.queue.empty() && sideAt(battle, battle.go) == side && is<AskGo>(pending(battle))
            : battle.dealing.groups == Dealing::Groups::Ticked && isActing(battle, side);
    if (mayGroup)
        offers.push_back({side, ToggleGroup{side}});
}

void addPlacedDice(Offers& offers, const Battle& battle) {
    if (isMidGo(battle.queue))
        return;
    for (const PlacedDice& dice : battle.placed) {
        // A side may clear its board before it rolls, or it could be left with no dice for good.
        const bool isToRoll =
            battle.dealing.placesDice && battle.queue.empty() && sideAt(battle, battle.go) == dice.side;
        const bool isOwnGo = isToRoll || (battle.turnOpen && battle.goFor.side == dice.side);
        const bool maySpend =
            dice.unit ? inPlay((*battle.forces)[*dice.unit]) && actsThisPhase(battle, *dice.unit) == 0
                      : isOwnGo || battle.rules->abilities[*dice.ability].outOfTurn;
        if (maySpend)
            offers.push_back({dice.side, SpendDice{dice.side, dice.ability, dice.unit}});
    }
}

/// Whether nobody is in the middle of a go. Where each side has only one, none may have had it.
bool isOrderOfGoesOpen(const Battle& battle) {
    const auto canWait = [](const Pending& pending) { return isIncidental(pending) || is<Deal>(pending); };
    const bool holdsDrawnCards =
        playersChoose(*battle.rules) && !handsAreSecret(*battle.rules) && !is<AskDie>(pending(battle));
    if (!battle.dealing.alternates || displayOf(battle).points || battle.inHand.side ||
        battle.inHand.grouping || holdsDrawnCards || !std::ranges::all_of(battle.queue, canWait))
        return false;
    if (battle.dealing.length == TurnLength::Pile)
        return true;
    return playsSideBySide(*battle.rules) ? !battle.turnOpen
                                          : battle.go == battle.leadGo && battle.commandsDone.empty();
}

void addInitiative(Offers& offers, const Battle& battle, SideId side) {
    const SideId holder = battle.initiative;
    if (!battle.rules->initiative || isMidGo(battle.queue))
        return;
    if (side != sideAt(battle, battle.go) && isOrderOfGoesOpen(battle) && nextGoOf(battle, side))
        offers.push_back({holder, NameNext{side}});
    if (side != holder)
        offers.insert(offers.end(),
                      {{side, MoveInitiative{side, true}}, {holder, MoveInitiative{side, false}}});
}

} // namespace

std::vector<Card> undrawnCardsOf(const Battle& battle, SideId side) {
    return ownCards(battle, side, [](const Stack& stack) { return stack.left > 0; });
}

std::optional<Card> cardToKeepOut(const Battle& battle, UnitId unit) {
    for (const Card& card : undrawnCardsOf(battle, sideOf(*battle.forces, unit)))
        if (card.unit.value_or(unit) == unit && !card.command)
            return card;
    return std::nullopt;
}

std::optional<int> nextGoOf(const Battle& battle, SideId side) {
    for (int step = 0; step < goCount(battle); ++step)
        if (const int go = (battle.go + step) % goCount(battle);
            sideAt(battle, go) == side && forms::canGo(battle, go))
            return go;
    return std::nullopt;
}

std::vector<Offer> offersIn(const Battle& battle) {
    std::vector<Offer> offers = forms::offersOf(battle);
    addModifiers(offers, battle);
    addPlacedDice(offers, battle);
    for (const SideId side : battle.forces->sideIds()) {
        addSpendings(offers, battle, side);
        addOrders(offers, battle, side);
        addGroup(offers, battle, side);
        addInitiative(offers, battle, side);
        for (const Card& card : cardsForToken(battle, side))
            offers.push_back({side, SpendToken{card}});
        // Every blunder is offered, whatever the card allows.
        if (const std::optional<SideId> victim = openToBlunder(battle, side))
            for (const CommandId command : commandsOf(*battle.forces, *victim))
                for (const Blunder blunder : allBlunders)
                    offers.push_back({side, PlayBlunder{side, {command, blunder}}});
    }
    for (int place = 0; place < count(battle.inForce); ++place)
        if (battle.inForce[place].uses > 0)
            offers.push_back({battle.inForce[place].side, UseKeptCard{place}});
    return offers;
}

[[gnu::noinline]] std::vector<Card> cardsForToken(const Battle& battle, SideId side) {
    std::vector<Card> cards;
    if (tokensLeft(battle, side) == 0 || !battle.turnOpen || battle.dealing.cards != Dealing::Cards::Turned)
        return cards;
    for (const Pile& pile : battle.piles)
        for (const Stack& stack : pile.stacks())
            if (stack.left > 0 && stack.card.side == side && !isJoker(stack.card))
                cards.push_back(stack.card);
    return cards;
}

bool anyoneHasToken(const Battle& battle) {
    return battle.rules->tokens > 0 && std::ranges::any_of(battle.forces->sideIds(), [&](SideId side) {
               return !cardsForToken(battle, side).empty();
           });
}

std::optional<SideId> openToBlunder(const Battle& battle, SideId holder) {
    if (!battle.rules->blunders || battle.rules->blunders->solo || holds<SprungBlunder>(battle.queue) ||
        battle.hands[holder].secrets.empty())
        return std::nullopt;
    for (const SideId side : battle.forces->sideIds())
        if (!areAllies(*battle.forces, side, holder) && battle.cardsTurned > 0 &&
            battle.sides[side].lastGo == battle.cardsTurned)
            return side;
    return std::nullopt;
}

} // namespace galloper
