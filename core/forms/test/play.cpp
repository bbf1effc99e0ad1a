#include "core/forms/test/play.h"

#include <numeric>

namespace galloper::forms::test {
namespace {

/// Clears what held only for the unit that has just tried.
void putUnitDown(Referee& referee) {
    changeGo(referee,
             [](GoInHand& go) { go = {.side = go.side, .state = State{stateIn<State>(go).command}}; });
}

void closeGo(const Settings& form, Referee& referee) {
    clearGo(referee);
    if (form.with == Settings::With::Card)
        shuffle(referee, pileAt(*referee, referee->go));
    moveOn(referee, GoUse::Used);
}

void openGo(Referee& referee, SideId side) {
    if (referee->inHand.side != side)
        beginGo(referee, side);
}

/// A group rolls against the worst of its members' numbers.
std::vector<ModifierUsed> modifiersUsed(const Settings& form, const Tabletop& table, UnitId unit) {
    int lost = (*table.forces)[unit].lost;
    if (std::ranges::count(table.inHand.group, unit) > 0)
        for (const UnitId member : table.inHand.group)
            lost = std::max(lost, (*table.forces)[member].lost);
    std::vector<ModifierUsed> used;
    for (int place = 0; const Modifier& modifier : form.modifiers) {
        const auto times = static_cast<int>(std::ranges::count(table.inHand.modifiers, place++)) +
                           (modifier.counts == Modifier::Counts::StrengthLost ? lost : 0);
        if (times != 0)
            used.push_back({modifier.name, times * modifier.by});
    }
    return used;
}

UnitTested testInHand(const Settings& form, const Referee& referee, UnitId unit) {
    const int attempt = std::min(stateOf<State>(*referee).attempt.value_or(0), count(form.attempts) - 1);
    return {.unit = unit,
            .general = form.against == Settings::Against::General ? generalFor(*referee, unit) : Post{},
            .attempt = form.attempts.size() > 1 ? form.attempts[attempt].name : std::string(),
            .roll = testFor(form, *referee, unit, attempt)};
}

Stops stoppedBy(const Settings& form, const UnitTested& test) {
    return form.commanderStopsSide && is<SideId>(test.general) ? Stops::Side : form.failureStops;
}

/// Records a test whose play has begun, and moves on from it.
void settle(const Settings& form, Referee& referee, UnitTested test, std::optional<int> card = {}) {
    const SideId side = sideAt(*referee, referee->go);
    std::vector<UnitId> units{test.unit};
    if (std::ranges::count(referee->inHand.group, test.unit) > 0)
        for (const UnitId member : groupAmong(*referee, unitsAbleToTry(form, *referee, side)))
            if (member != test.unit)
                units.push_back(member);
    test.others = count(units) - 1;
    test.modifiers = modifiersUsed(form, *referee, test.unit);
    referee.happen(WorkingShown{test});
    giveGo(referee, side,
           {.shown = count(units),
            .activations = test.passed ? count(units) : 0,
            .cut = test.passed ? Cut::None : Cut::FailedRoll});
    for (const UnitId unit : units) {
        if (test.passed) {
            tick(referee, unit, card);
            easeMeters(referee, unit);
        } else {
            referee.happen(UnitTicked{.unit = unit, .failed = true, .number = card});
        }
    }
    if (test.stops == Stops::Command)
        referee.happen(SideDone{side, referee.forces()[test.unit].command});
    if (test.stops == Stops::Side || unitsAbleToTry(form, *referee, side).empty())
        closeGo(form, referee);
    else
        putUnitDown(referee);
}

void readEachDie(const Settings& form, UnitTested& test) {
    test.eachDie = true;
    test.score =
        static_cast<int>(std::ranges::count_if(test.pips, [&](int pips) { return test.roll.passes(pips); }));
    test.passed = test.score > 0;
    if (count(test.pips) - test.score >= form.failuresToStop)
        test.stops = stoppedBy(form, test);
}

void readTotal(const Settings& form, UnitTested& test) {
    test.score = std::accumulate(test.pips.begin(), test.pips.end(), 0);
    test.blunder = test.score == form.blunderOn;
    test.passed = test.roll.passes(test.score) && !test.blunder;
    if (!test.passed) {
        test.stops = stoppedBy(form, test);
    } else if (!form.results.empty()) {
        // A modifier can take the margin past the table.
        const int margin = std::abs(test.score - test.roll.target);
        const ResultLine* line =
            lineFor(form.results, std::min(margin, std::ranges::max(form.results, {}, &ResultLine::to).to));
        test.result = line ? line->name : std::string();
        test.text = line ? line->text : std::string();
    }
}

} // namespace

bool isAbleToGo(const Settings&, const Battle&, int) {
    return true;
}

void afterPhase(const Settings& form, Referee& referee) {
    if (form.with == Settings::With::Card && referee->inHand.side)
        shuffle(referee, pileOf(*referee, {*referee->inHand.side}));
    clearGo(referee);
}

[[gnu::noinline]] Refused answer(const Settings& form, Referee& referee, const NameUnit& named) {
    if (form.attempts.size() == 1)
        return answer(form, referee, TryFor{named.unit});
    changeGo(referee, [&](GoInHand& go) {
        go.order.reset();
        stateIn<State>(go).unit = named.unit;
    });
    return std::nullopt;
}

[[gnu::noinline]] Refused answer(const Settings& form, Referee& referee, const TryFor& tried) {
    const SideId side = sideAt(*referee, referee->go);
    const CommandId command = referee.forces()[tried.unit].command;
    const bool byCommands = form.failureStops == Stops::Command;
    openGo(referee, side);
    if (const std::optional<CommandId> last = stateOf<State>(*referee).command;
        last && last != command && !isDone(*referee, *last))
        referee.happen(SideDone{side, last});
    changeGo(referee, [&](GoInHand& go) {
        go.side = side;
        go.order.reset();
        auto& state = stateIn<State>(go);
        state.command = byCommands ? std::optional(command) : std::nullopt;
        state.unit = tried.unit;
        state.attempt = tried.attempt;
    });
    if (form.with != Settings::With::Card) {
        referee.ask(
            DiceDue{RollFor::Test, side, testFor(form, *referee, tried.unit, tried.attempt), tried.unit});
        return std::nullopt;
    }
    refillEmptyPiles(referee);
    referee.ask(CardDue{});
    return std::nullopt;
}

Refused answer(const Settings&, Referee& referee, const ToggleCommander&) {
    changeGo(referee,
             [&](GoInHand& go) { stateIn<State>(go).byCommander = !stateOf<State>(*referee).byCommander; });
    return std::nullopt;
}

[[gnu::noinline]] Refused answer(const Settings& form, Referee& referee, const DiceDue& thrown) {
    if (!thrown.unit || form.attempts.empty())
        return std::nullopt;
    const bool forBlunder = thrown.purpose == RollFor::BlunderTable;
    UnitTested test = testInHand(form, referee, *thrown.unit);
    test.pips = forBlunder ? stateOf<State>(*referee).blundered : thrown.thrown();
    if (!forBlunder)
        test.roll = thrown.roll;
    if (form.with == Settings::With::EachDie)
        readEachDie(form, test);
    else
        readTotal(form, test);
    if (test.blunder && !forBlunder) {
        changeGo(referee, [&](GoInHand& go) { stateIn<State>(go).blundered = test.pips; });
        referee.ask(DiceDue{RollFor::BlunderTable, thrown.side, {form.blunderDie}, test.unit});
        return std::nullopt;
    }
    if (const ResultLine* line = forBlunder ? lineFor(form.blunders, thrown.pips.front()) : nullptr) {
        test.result = line->name;
        test.text = line->text;
    }
    referee.happen(GoTaken{thrown.side});
    settle(form, referee, test);
    return std::nullopt;
}

[[gnu::noinline]] Refused answer(const Settings& form, Referee& referee, const CardTurned& turned) {
    showCard(referee, turned);
    if (!stateOf<State>(*referee).unit || form.attempts.empty())
        return std::nullopt;
    UnitTested test = testInHand(form, referee, *stateOf<State>(*referee).unit);
    test.score = turned.card.number.value_or(0);
    test.passed = turned.card.number && test.roll.passes(test.score);
    if (!test.passed)
        test.stops = stoppedBy(form, test);
    settle(form, referee, test, turned.card.number);
    return std::nullopt;
}

[[gnu::noinline]] Refused answer(const Settings& form, Referee& referee, const EndGo& end) {
    const SideId side = sideAt(*referee, referee->go);
    openGo(referee, side);
    referee.happen(SideDone{side, end.command, true});
    if (end.command)
        putUnitDown(referee);
    else
        closeGo(form, referee);
    return std::nullopt;
}

GoShown shown(const State& state, std::optional<SideId>) {
    return {.command = state.command, .byCommander = state.byCommander};
}

bool namesOnlyKnown(const State& state, const Tabletop& table) {
    return (!state.command || table.forces->has(*state.command)) &&
           (!state.unit || table.forces->has(*state.unit));
}

} // namespace galloper::forms::test
