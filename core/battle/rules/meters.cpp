#include "core/battle/rules/referee.h"
#include "core/battle/state/readings.h"

namespace galloper {
namespace {

enum class Told { InTheRecord, InPassing };

void moveBy(Referee& referee, const MeterId& id, int by, Told told) {
    constexpr int farthest = 999'999;
    const Meter meter = meterOf(referee.rules(), id);
    const int before = valueOf(*referee, id);
    int value = std::clamp(before + by, -farthest, farthest);
    // Nobody has fewer than no pins or flags.
    if (meter.on != Meter::On::Battle && towardsLimit(meter, value - meter.start) < 0)
        value = meter.start;
    const bool makes = !meter.makes.empty() && meter.limit != meter.start;
    for (; makes && atLimit(meter, value); value -= meter.limit - meter.start)
        referee.happen(CardKept{{.title = meter.makes,
                                 .side = sideOf(referee.forces(), id),
                                 .uses = 1,
                                 .since = referee->cardsTurned,
                                 .from = KeptCard::From::Meter,
                                 .command = id.command}});
    const bool reached = meter.spendings.empty() && atLimit(meter, value) && !atLimit(meter, before);
    referee.happen(MeterMoved{{id, value}, reached, told == Told::InPassing});
}

} // namespace

[[gnu::noinline]] void advance(Referee& referee, const MeterId& meter, int steps) {
    const Meter rule = meterOf(referee.rules(), meter);
    moveBy(referee, meter, towardsLimit(rule, steps),
           rule.on == Meter::On::Battle ? Told::InTheRecord : Told::InPassing);
}

void advanceAll(Referee& referee, int place, int steps) {
    for (const MeterId& id : metersAt(*referee, place))
        if (!atLimit(referee.rules().counters[place], valueOf(*referee, id)) || !id.unit)
            advance(referee, id, steps);
}

[[gnu::noinline]] void advanceNamed(Referee& referee, const std::string& name, const Card& whose, int steps) {
    const std::optional<int> place = meterNamed(referee.rules(), name);
    if (!place)
        return;
    for (const MeterId& id : metersAt(*referee, *place)) {
        const std::optional<SideId> side = sideOf(referee.forces(), id);
        const std::optional<CommandId> command = id.unit ? referee.forces()[*id.unit].command : id.command;
        const auto agrees = [](const auto& one, const auto& other) { return !one || !other || one == other; };
        if (agrees(side, whose.side) && agrees(command, whose.command) && agrees(id.unit, whose.unit))
            advance(referee, id, steps);
    }
}

[[gnu::noinline]] void stepMeterOn(Referee& referee, const CardTurned& turned) {
    const MeterId inARow{.kind = MeterId::Kind::CardsInARow};
    const std::optional<int> place =
        turned.card.face ? meterNamed(referee.rules(), referee.rules().cards[*turned.card.face].steps)
                         : std::nullopt;
    int cards = 0;
    if (place && !referee.rules().counters[*place].name.empty()) {
        const Meter& meter = referee.rules().counters[*place];
        Card whose = turned.card;
        whose.side = turned.side;
        advanceNamed(referee, meter.name, whose,
                     turned.card.effect == Effect::Activate ? 1 : turned.card.number.value_or(1));
        cards = meter.chanceAfter > 0 ? (referee->meters[inARow] + 1) % meter.chanceAfter : 0;
        if (meter.chanceAfter > 0 && cards == 0 && referee.rules().chance)
            referee.ask(ChanceCall{});
    }
    if (cards != referee->meters[inARow])
        referee.happen(MeterMoved{{inARow, cards}});
}

void stepCounters(Referee& referee, Meter::By moment) {
    for (int place = 0; place < count(referee.rules().counters); ++place) {
        const Meter& counter = referee.rules().counters[place];
        if (counter.by != moment || atLimit(counter, referee->meters[counterAt(place)]))
            continue;
        if (moment == Meter::By::Die)
            referee.ask(CounterRoll{place});
        else
            advanceAll(referee, place, counter.step);
    }
}

[[gnu::noinline]] void resetMeters(Referee& referee, Meter::Reset moment) {
    std::vector<MeterValue> values = referee->meters.all();
    for (MeterValue& shown : values) {
        if (shown.meter.kind == MeterId::Kind::CardsInARow && moment == Meter::Reset::Turn)
            shown.value = 0;
        if (shown.meter.kind != MeterId::Kind::Counter)
            continue;
        if (const Meter& meter = referee.rules().counters[shown.meter.place];
            meter.reset != Meter::Reset::Never && meter.reset <= moment)
            shown.value = meter.start;
    }
    if (values != referee->meters.all())
        referee.happen(MetersSet{std::move(values)});
}

void easeMeters(Referee& referee, UnitId unit) {
    for (int place = 0; place < count(referee.rules().counters); ++place)
        if (const MeterId id = meterOver(*referee, place, unit);
            referee.rules().counters[place].passRemoves && stepsOn(*referee, id) > 0)
            advance(referee, id, -1);
}

Refused judge(Referee& referee, const StepCounter& input) {
    const MeterId id{
        .place = input.counter, .side = input.side, .command = input.command, .unit = input.unit};
    if (id.place < 0 || id.place >= count(referee.rules().counters) ||
        std::ranges::count(metersAt(*referee, id.place), id) == 0)
        return refuse(Refusal::Why::NothingToChange);
    moveBy(referee, id, input.by, Told::InTheRecord);
    return std::nullopt;
}

} // namespace galloper
