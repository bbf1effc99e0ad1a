#include "core/battle/rules/referee.h"
#include "core/match.h"

#include <algorithm>

namespace galloper {

// The chance deck, what is in force, and the countdown's place in a battle.

namespace {

using Why = Refusal::Why;

void bringUnit(Referee& referee, std::optional<SideId> struck) {
    for (const SideId side : referee.forces().sideIds()) {
        std::vector<UnitId> waiting = unitsOf(referee.forces(), side);
        std::erase_if(waiting, [&](UnitId unit) { return !isWaiting(referee.forces()[unit]); });
        if (waiting.empty() || struck.value_or(side) != side)
            continue;
        referee.happen(UnitArrived{std::ranges::max(waiting, {}, [&](UnitId unit) {
            return referee.forces()[unit].arrival->on == Arrival::On::ChanceCard;
        })});
    }
    followForces(referee);
}

bool hadItsGo(const Battle& battle, const KeptCard& kept) {
    // A blunder strikes a command that is having its go.
    return kept.from == KeptCard::From::HoldBlunder ||
           std::ranges::all_of(battle.forces->sideIds(), [&](SideId side) {
               return kept.side.value_or(side) != side || battle.sides[side].lastGo > kept.since;
           });
}

bool isOver(const Battle& battle, const KeptCard& kept) {
    if (kept.from == KeptCard::From::Meter)
        return kept.used > 0 || kept.lastTurn;
    return kept.lastTurn && *kept.lastTurn <= battle.turn &&
           (hadItsGo(battle, kept) || (kept.isPassing() && kept.used > 0));
}

std::vector<KeptCard> keptCardsOf(const Countdown& countdown, const Forces& forces) {
    std::vector<KeptCard> cards;
    for (const SideId side : contenders) {
        for (const DrawnStick& drawn : countdown[side].drawn) {
            const std::string& event = drawn.stick.event;
            const std::size_t colon = event.find(": ");
            cards.push_back({event.substr(0, colon),
                             colon == std::string::npos ? "" : event.substr(colon + 2), side,
                             drawn.twice ? 2 : 1});
        }
        for (const SideId ally : sidesWith(forces, side))
            for (const Asset& asset : forces[ally].assets)
                cards.push_back({asset.name, {}, ally, asset.uses});
    }
    for (KeptCard& kept : cards)
        kept.from = KeptCard::From::Countdown;
    return cards;
}

} // namespace

void askForTurnsFriction(Referee& referee) {
    const std::optional<ChanceDeck>& deck = referee.rules().chance;
    renewSecrets(referee);
    if (deck && deck->drawn == ChanceDeck::Drawn::EachTurn && !holds<TurnsChance>(referee->queue))
        referee.ask(TurnsChance{});
}

[[gnu::noinline]] void keepForTheTurn(Referee& referee, KeptCard kept) {
    kept.uses = 1;
    kept.lastTurn = referee->turn;
    kept.since = referee->cardsTurned;
    referee.happen(CardKept{std::move(kept)});
}

void expireKeptCards(Referee& referee) {
    for (int index = count(referee->inForce) - 1; index >= 0; --index)
        if (const KeptCard& kept = referee->inForce[index]; isOver(*referee, kept))
            referee.happen(KeptCardEnded{
                index, kept.from == KeptCard::From::Pile || kept.from == KeptCard::From::Meter ? std::string()
                                                                                               : kept.title});
}

void strike(Referee& referee, int index, std::optional<SideId> side) {
    const ChanceEvent& event = referee.rules().chance->events[index];
    referee.happen(ChanceStruck{index, side});
    if (event.lasts != ChanceEvent::Lasts::Moment) {
        KeptCard kept{event.title, event.text, side, event.lasts == ChanceEvent::Lasts::UntilUsed ? 1 : 0};
        kept.since = referee->cardsTurned;
        if (event.lasts == ChanceEvent::Lasts::Turns)
            kept.lastTurn = turnInPlay(*referee) + event.turns - 1;
        referee.happen(CardKept{std::move(kept)});
    }
    if (event.bringsUnit)
        bringUnit(referee, side);
}

Refused judge(Referee& referee, const DrawChance& input) {
    const std::optional<ChanceDeck>& deck = referee.rules().chance;
    if (!deck || input.card < 0 || input.card > count(deck->events))
        return refuse(Why::NotAsked);
    if (isTesting(referee->queue) || holds<SprungBlunder, VictimRoll>(referee->queue))
        return refuse(Why::CardUnfinished);
    if (is<AskChance>(pending(*referee)) && is<TurnsChance>(referee.takeFirst()))
        beginTurn(referee);
    const bool blank = input.card == count(deck->events);
    referee.happen(ChanceDrawn{blank ? std::nullopt : std::optional(input.card), input.source});
    if (deck->reshuffleEachDraw ||
        std::ranges::all_of(referee->chanceLeft, [](int left) { return left == 0; }))
        referee.happen(ChanceShuffled{});
    if (blank)
        return std::nullopt;
    using Strikes = ChanceEvent::Strikes;
    const Strikes strikes = deck->events[input.card].strikes;
    if (strikes == Strikes::EitherSide)
        referee.ask(VictimRoll{input.card});
    else if (strikes == Strikes::Everyone)
        strike(referee, input.card, std::nullopt);
    else
        strike(referee, input.card, strikes == Strikes::Red ? SideId::Red : SideId::Black);
    return std::nullopt;
}

Refused judge(Referee& referee, const UseKeptCard& input) {
    if (input.place < 0 || input.place >= count(referee->inForce))
        return refuse(Why::NothingToChange);
    const KeptCard& kept = referee->inForce[input.place];
    if (input.discard || kept.uses == 0)
        referee.happen(KeptCardEnded{input.place, kept.title});
    else
        referee.happen(KeptCardUsed{input.place, kept.title, (kept.used + 1) % (kept.uses + 1)});
    return std::nullopt;
}

Refused judge(Referee& referee, const CountDown& input) {
    const std::optional<CountdownRules>& rules = referee.rules().countdown;
    const std::optional<Countdown> next =
        rules ? decide(*referee->countdown, *rules, referee.forces(), input.input) : std::nullopt;
    if (!next)
        return refuse(Why::NotAsked);
    const bool sameSticks = is<SetExtraPoints>(input.input) && referee->countdown->onset && next->onset;
    referee.happen(CountdownMoved{*next});
    if (sameSticks)
        return std::nullopt;
    for (int index = count(referee->inForce) - 1; index >= 0; --index)
        if (referee->inForce[index].from == KeptCard::From::Countdown)
            referee.happen(KeptCardEnded{index, {}});
    if (!next->onset)
        return std::nullopt;
    for (KeptCard& kept : keptCardsOf(*next, referee.forces()))
        referee.happen(CardKept{std::move(kept)});
    return std::nullopt;
}

} // namespace galloper
