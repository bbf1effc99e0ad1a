#include "core/forms/deal/play.h"

namespace galloper::forms::deal {
namespace {

using Is = Placing::Is;

bool holdsCards(const Battle& battle) {
    return std::ranges::any_of(battle.hands.values, [](const Hand& hand) { return !hand.cards.empty(); });
}

/// Those who hold act once nobody else is left.
std::optional<int> nextInOrder(const Battle& battle) {
    const std::optional<int> waiting = firstThat(battle, Is::Waiting);
    return waiting || holdsCards(battle) ? waiting : firstThat(battle, Is::Holding);
}

void endIfAllHaveActed(Referee& referee) {
    if (!nextInOrder(*referee) && !holdsCards(*referee) && !holds<Deal, CardFor>(referee->queue))
        runOut(referee, Ending::AllHaveGone);
}

void askForNextCard(const Settings& form, Referee& referee) {
    // They are dealt in this order, so those that have cards come first.
    const std::vector<CardFor> holders = holdersOf(form, *referee);
    refillEmptyPiles(referee);
    if (count(referee->order) < count(holders))
        referee.ask(holders[referee->order.size()]);
}

void deal(const Settings& form, Referee& referee) {
    const std::vector<CardFor> holders = holdersOf(form, *referee);
    beginTurn(referee);
    if (referee->piles.front().left() < count(holders))
        shuffle(referee, 0);
    changeGo(referee, [](GoInHand& go) { stateIn<State>(go).dealt = true; });
    if (form.secret)
        for (const SideId side : referee.forces().sideIds())
            owe(referee, {side}, static_cast<int>(std::ranges::count(holders, side, &CardFor::side)));
    else
        askForNextCard(form, referee);
}

void place(Referee& referee, const Placing& line, int at, Source source) {
    referee.happen(CardPlaced{line, at, source});
    if (showsJoker(line.card))
        changeGo(referee, [](GoInHand& go) { stateIn<State>(go).jokerDealt = true; });
}

void call(const Settings& form, Referee& referee, int at, std::optional<UnitId> named = {}) {
    Placing line = referee->order[at];
    std::vector<UnitId> units = unitsOn(*referee, line);
    if (!line.unit && !line.command) {
        const UnitId unit = named.value_or(units.front());
        units = freshWith(*referee, unit, form.to == Settings::To::Commands);
        if (form.to == Settings::To::Units)
            line.unit = unit;
        else
            line.command = referee.forces()[unit].command;
    }
    line.is = Is::Done;
    referee.happen(PlacingChanged{at, at, line});
    showCard(referee, {line.card, line.side, 0, Source::Table});
    referee.happen(WorkingShown{UnitsActed{line.unit, line.command}});
    const Worth worth = worthInRun(referee.rules().runs, count(units), referee->run.cards);
    giveGo(referee, line.side, worth);
    if (worth.activations > 0)
        for (const UnitId unit : units)
            tickOrTest(referee, unit);
    if (showsJoker(line.card)) {
        callArrivals(referee);
        stepCounters(referee, Meter::By::Joker);
    }
}

} // namespace

Dealing dealing(const Settings& form) {
    return {.cards = Dealing::Cards::Dealt,
            .hands = form.secret ? Dealing::Hands::Secret : Dealing::Hands::Open,
            .alternates = false,
            .jokers = form.jokers,
            .dealsToCommands = form.to == Settings::To::Commands,
            .groups = Dealing::Groups::None};
}

Display display(const Settings&) {
    return {.pile = true, .orderOfPlay = true, .choices = true, .sidesAlternate = false};
}

bool hasOnlyStudiedSettings(const Settings& form) {
    return form == Settings{form.to, form.jokers, form.acesHigh, form.mayHold, form.secret};
}

std::vector<Problem> problems(const Settings&) {
    return {};
}

[[gnu::noinline]] Ask question(const Settings&, const Battle& battle) {
    const std::optional<int> next = nextInOrder(battle);
    return AskGo{next ? std::optional(battle.order[*next].side) : std::nullopt};
}

Answers choices(const Settings& form, const Battle& battle) {
    Answers answers{{TakeGo{}}};
    const std::optional<int> next = nextInOrder(battle);
    if (!next)
        return answers;
    const Placing& line = battle.order[*next];
    if (line.is == Is::Waiting && (form.mayHold || showsJoker(line.card)))
        answers.push_back({Hold{}});
    for (const UnitId unit : unitsOn(battle, line))
        answers.push_back({NameUnit{unit}});
    return answers;
}

const Answer& usual(const Settings&, const Tabletop&, Seat, const Answers& answers) {
    return answers.front();
}

bool isAbleToGo(const Settings&, const Battle&, int) {
    return true;
}

[[gnu::noinline]] void afterPhase(const Settings&, Referee& referee) {
    discardHands(referee);
    if (stateOf<State>(*referee).jokerDealt)
        shuffle(referee, 0);
    if (!referee->order.empty())
        referee.happen(PlacingsCleared{});
    clearGo(referee);
}

std::vector<Input> buttons(const Settings&) {
    return {TakeGo{}, Hold{}, Interrupt{}};
}

std::vector<Offer> offers(const Settings&, const Battle& battle) {
    std::vector<Offer> found;
    for (int at = 0; at < count(battle.order) && battle.queue.empty(); ++at)
        if (const Placing& line = battle.order[at]; line.is == Is::Holding && !unitsOn(battle, line).empty())
            found.push_back({line.side, Interrupt{at}});
    return found;
}

[[gnu::noinline]] Refused answer(const Settings& form, Referee& referee, const TakeGo&) {
    if (!stateOf<State>(*referee).dealt) {
        deal(form, referee);
    } else if (const std::optional<int> next = nextInOrder(*referee)) {
        call(form, referee, *next);
    } else if (const std::vector<Placing> highest = highestHeld(form, *referee); highest.size() > 1) {
        referee.ask(Lots{count(highest)});
    } else if (!highest.empty()) {
        place(referee, highest.front(), count(referee->order), Source::Hand);
    }
    endIfAllHaveActed(referee);
    return std::nullopt;
}

[[gnu::noinline]] Refused answer(const Settings& form, Referee& referee, const CardTurned& turned) {
    if (referee->queue.empty() || !is<CardFor>(referee->queue.front()))
        return refuse(Refusal::Why::NotAsked);
    const auto holder = std::get<CardFor>(referee.takeFirst());
    const auto equal =
        std::ranges::equal_range(referee->order, heightOf(form, turned.card), std::greater{},
                                 [&](const Placing& line) { return heightOf(form, line.card); });
    const Lots lots{count(equal) + 1, static_cast<int>(equal.begin() - referee->order.begin())};
    place(referee, {turned.card, holder.side, holder.unit, holder.command}, lots.first, turned.source);
    if (lots.among > 1)
        referee.ask(lots);
    askForNextCard(form, referee);
    return std::nullopt;
}

Refused answer(const Settings& form, Referee& referee, const LotDrawn& lot) {
    const std::vector<Placing> highest = highestHeld(form, *referee);
    const int to = lot.lots.first + lot.drawn;
    if (lot.drawn < count(highest))
        place(referee, highest[lot.drawn], count(referee->order), Source::Hand);
    else if (to < count(referee->order))
        referee.happen(PlacingChanged{lot.lots.first, to, referee->order[lot.lots.first]});
    return std::nullopt;
}

Refused answer(const Settings& form, Referee& referee, const NameUnit& named) {
    call(form, referee, *nextInOrder(*referee), named.unit);
    endIfAllHaveActed(referee);
    return std::nullopt;
}

Refused answer(const Settings&, Referee& referee, const Hold&) {
    const int at = *nextInOrder(*referee);
    Placing line = referee->order[at];
    line.is = Is::Holding;
    referee.happen(PlacingChanged{at, at, line});
    return std::nullopt;
}

Refused answer(const Settings& form, Referee& referee, const Interrupt& interrupt) {
    call(form, referee, interrupt.place);
    endIfAllHaveActed(referee);
    return std::nullopt;
}

GoShown shown(const State& state, std::optional<SideId>) {
    return {.dealt = state.dealt};
}

bool namesOnlyKnown(const State&, const Tabletop&) {
    return true;
}

} // namespace galloper::forms::deal
