#include "core/activation/deck.h"
#include "core/battle/questions/offers.h"
#include "core/battle/rules/form_in_play.h"
#include "core/battle/state/called.h"
#include "core/forces/sections.h"

namespace galloper {
namespace {

using Why = Refusal::Why;

/// Those that it calls, of the general whose pile or hand it came from.
std::vector<UnitId> unitsCalled(const Battle& battle, const Card& card, SideId side) {
    std::vector<UnitId> units = unitsCalledBy(battle, card, side, battle.sketch);
    std::erase_if(units, [&](UnitId unit) { return isAnotherCommands(battle, unit); });
    return units;
}

int shownOn(const Referee& referee, const Card& card) {
    if (card.effect != Effect::Activate)
        return 0;
    if (card.command)
        return count(unitsNeedingCards(referee.rules(), referee.forces(), *card.command));
    return card.number.value_or(1) * (card.face ? sectionsIn(flankOn(referee.rules(), card)) : 1);
}

[[gnu::noinline]] Worth worthForPicked(const Referee& referee, const Card& card, SideId side) {
    const int picked = count(unitsCalled(*referee, card, side));
    const int shown = callsAll(referee.rules(), card) ? std::max(1, picked) : shownOn(referee, card);
    Worth worth = worthInRun(referee.rules().runs, shown, referee->run.cards);
    if (worth.activations > picked) {
        worth.activations = picked;
        worth.cut = Cut::NoUnitLeft;
    }
    return worth;
}

Worth worthOf(const Referee& referee, const Card& card, SideId side) {
    const RuleSet& rules = referee.rules();
    Worth worth = worthInRun(rules.runs, shownOn(referee, card), referee->run.cards);
    if (worth.activations == 0)
        return worth;
    if (card.face && (pickOn(rules, card) || callsAll(rules, card))) [[unlikely]]
        worth = worthForPicked(referee, card, side);
    const bool spent = rules.needsReadyUnit && !hasReadyUnit(*referee, side);
    const bool gone =
        card.unit && (rules.test ? !targetFor(*referee, *card.unit) : !inPlay(referee.forces()[*card.unit]));
    const bool nobody =
        !card.unit && namesUnitFirst(*referee, side) && unitsThatMayTry(*referee, side).empty();
    if (spent || gone || nobody) {
        worth.activations = 0;
        worth.cut = Cut::NoUnitLeft;
    }
    return worth;
}

bool needsRoll(const Referee& referee, const Card& card, const Worth& worth) {
    if (worth.activations == 0)
        return false;
    if (card.unit && referee.rules().commandRadius)
        return targetFor(*referee, *card.unit) > 0;
    return referee.rules().test.has_value();
}

/// Gives a go to a side that has not said which of its units act.
void activate(Referee& referee, SideId side, const Worth& worth) {
    giveGo(referee, side, worth);
    // Where nobody has lately ticked a unit off, Galloper cannot wait to hear which command acts.
    if (referee.rules().blunders && worth.activations > 0 && referee->lastTicked < referee->turn - 1)
        springPlanned(referee, side, std::nullopt);
}

void giveWorth(Referee& referee, SideId side, const Worth& worth, const std::optional<UnitId>& unit,
               const std::optional<CommandId>& command) {
    if (unit || command)
        giveGo(referee, side, worth);
    else
        activate(referee, side, worth);
    if (worth.activations > 0 && unit)
        tick(referee, *unit);
    else if (worth.activations > 0 && command)
        for (const UnitId member : unitsNeedingCards(referee.rules(), referee.forces(), *command))
            tickOrTest(referee, member);
}

void playForSide(Referee& referee, const Card& card, SideId side, GoUse go) {
    const Worth worth = worthOf(referee, card, side);
    if (needsRoll(referee, card, worth)) {
        referee.ask(CardTest{side, worth, card.unit, card.command, go});
        return;
    }
    giveWorth(referee, side, worth, card.unit, card.command);
    if (card.face && callsAll(referee.rules(), card) && worth.cut == Cut::None) [[unlikely]]
        for (const UnitId unit : unitsCalled(*referee, card, side))
            tickOrTest(referee, unit);
    moveOn(referee, go);
}

[[gnu::noinline]] void keepBonus(Referee& referee, const CardTurned& turned) {
    const CardRule& face = referee.rules().cards[*turned.card.face];
    if (turned.side && !face.text.empty() && face.steps.empty())
        keepForTheTurn(referee, {.title = face.title,
                                 .text = face.text,
                                 .side = turned.side,
                                 .from = KeptCard::From::Pile,
                                 .command = referee->piles[turned.pile].command});
}

void playEndingCard(Referee& referee) {
    if (referee->stops < referee.rules().stopsToEnd)
        moveOn(referee, GoUse::Used);
    else if (anyoneHasToken(*referee))
        referee.ask(LastOffers{});
    else
        closeOnCard(referee);
}

void playReshufflingCard(Referee& referee, const CardTurned& turned) {
    const int worth = turned.side ? turned.card.number.value_or(0) : 0;
    if (worth > 0)
        activate(referee, *turned.side, {.shown = worth, .activations = worth});
    shuffle(referee, turned.pile);
    moveOn(referee, worth > 0 ? GoUse::Used : GoUse::Kept);
}

/// A card that the pile cannot give is still accepted if the players insist.
[[gnu::noinline]] Refused checkOverruled(const Battle& battle, const Pile& pile, const TurnCard& input) {
    if (!isKnown(battle, input.card))
        return Refusal{Why::NotInPile, input.card};
    if (input.source == Source::Overruled)
        return std::nullopt;
    return pile.left() == 0 ? refuse(Why::EmptyPile) : checkInPile(pile, input.card);
}

} // namespace

void playCard(Referee& referee, const CardTurned& turned) {
    showCard(referee, turned);
    obeyCard(referee, turned);
}

void showCard(Referee& referee, const CardTurned& turned) {
    if (referee->dealing.goes == Dealing::Goes::OnePress && turned.side && countsInRuns(turned.card))
        beginGo(referee, *turned.side);
    else
        beginTurn(referee);
    if (referee->inHand.order && referee->dealing.cards == Dealing::Cards::Turned) [[unlikely]]
        clearGo(referee);
    if (referee->inHand.grouping && referee->dealing.groups == Dealing::Groups::Ticked) [[unlikely]]
        endGroup(referee);
    referee.happen(turned);
    if (!referee.rules().counters.empty()) [[unlikely]]
        stepMeterOn(referee, turned);
}

void obeyCard(Referee& referee, const CardTurned& turned) {
    const Card& card = turned.card;
    if (isJoker(card)) {
        callArrivals(referee);
        stepCounters(referee, Meter::By::Joker);
    }
    if (card.face && (card.effect == Effect::Text || card.effect == Effect::Tactic))
        keepBonus(referee, turned);
    const GoUse go =
        turned.source == Source::Token || turned.source == Source::Table ? GoUse::Kept : GoUse::Used;
    if (card.effect == Effect::EndTurn) {
        playEndingCard(referee);
    } else if (card.effect == Effect::Reshuffle) {
        playReshufflingCard(referee, turned);
    } else if (card.effect == Effect::Trigger) {
        if (referee.rules().chance)
            referee.ask(ChanceCall{});
        moveOn(referee, GoUse::Kept);
    } else if (card.effect == Effect::Tactic) {
        // Turned up, it comes on top of the side's go. Chosen from a hand, it is the go.
        moveOn(referee, turned.source == Source::Hand ? GoUse::Used : GoUse::Kept);
    } else if (!turned.side) {
        moveOn(referee, go);
    } else {
        playForSide(referee, card, *turned.side, go);
    }
}

void finishCard(Referee& referee, const CardTest& card) {
    giveWorth(referee, card.side, card.worth, card.unit, card.command);
    moveOn(referee, card.go);
}

void giveGo(Referee& referee, SideId side, const Worth& worth) {
    // A card that was worth something and came to nothing was no go; one that only has words was.
    referee.happen(Activated{side, worth, worth.activations > 0 || worth.shown == 0});
}

void takeGo(Referee& referee, GoTaken go, int activations) {
    const SideId side = go.side;
    if (referee->dealing.goes == Dealing::Goes::OnePress)
        beginGo(referee, side);
    if (referee->inHand.grouping) [[unlikely]]
        endGroup(referee);
    referee.happen(std::move(go));
    activate(referee, side, {.shown = activations, .activations = activations});
}

void pullCard(Referee& referee, const Card& card) {
    int pile = 0;
    while (checkInPile(referee->piles[pile], card))
        ++pile;
    playCard(referee, {card, card.side, pile, Source::Token});
}

Refused judge(Referee& referee, const TurnCard& input) {
    const Ask ask = pending(*referee);
    const auto* asked = std::get_if<AskCard>(&ask);
    return asked ? judge(referee, *asked, input) : refuse(Why::NotAsked);
}

Refused judge(Referee& referee, const AskCard& asked, const TurnCard& input) {
    const Pile& pile = referee->piles[asked.pile];
    if (const Stack* stack = pile.find(input.card, input.stack); !stack || stack->left == 0) [[unlikely]]
        if (const Refused refused = checkOverruled(*referee, pile, input))
            return refused;
    if (asked.intoHand) {
        dealCard(referee, {input.card, *asked.side, asked.pile, input.source, pile.command});
        return std::nullopt;
    }
    referee.withdraw<CardDue>();
    const bool saysWhose = input.card.side || input.card.effect == Effect::Trigger;
    return forms::take(referee, CardTurned{input.card, saysWhose ? input.card.side : asked.side, asked.pile,
                                           input.source, input.stack});
}

Refused judge(Referee& referee, const SpendToken& input) {
    if (isTesting(referee->queue))
        return refuse(Why::CardUnfinished);
    const std::optional<SideId> side = input.card.side;
    if (!side || std::ranges::count(cardsForToken(*referee, *side), input.card) == 0)
        return refuse(Why::NoToken);
    advance(referee, tokensOf(*side), 1);
    pullCard(referee, input.card);
    return std::nullopt;
}

} // namespace galloper
