#include "core/files/schema.h"

namespace galloper {

void fields(Fields& io, SprungBlunder& sprung) {
    blunderFields(io, sprung);
    io.maybe("beyond_range", sprung.rangeKnown);
}

void fields(Fields& io, UnitTest& test) {
    io.need("unit", test.unit);
}

void fields(Fields& io, CardTest& card) {
    bool usesGo = card.go == GoUse::Used;
    io.need("side", card.side);
    fields(io, card.worth);
    io.maybe("unit", card.unit);
    io.maybe("command", card.command);
    io.maybe("uses_go", usesGo, true);
    card.go = usesGo ? GoUse::Used : GoUse::Kept;
}

void fields(Fields& io, VictimRoll& roll) {
    io.need("card", roll.event);
}

void fields(Fields& io, CounterRoll& roll) {
    io.need("counter", roll.counter);
}

void fields(Fields& io, SecretPlan& plan) {
    io.need("side", plan.side);
}

void fields(Fields& io, SecretDeal& deal) {
    io.need("side", deal.side);
}

void fields(Fields& io, RollOff& rollOff) {
    for (const SideId side : allSides)
        io.maybe(savedName(side), rollOff.scores[side]);
}

void fields(Fields& io, Deal& deal) {
    io.need("side", deal.side);
    io.need("cards", deal.cards, counted);
    io.maybe("command", deal.command);
}

void fields(Fields& io, LastGo& last) {
    io.need("why", last.why);
}

void fields(Fields& io, DiceDue& due) {
    std::vector<int> pips = due.thrown();
    io.need("purpose", due.purpose);
    io.need("side", due.side);
    io.need("roll", due.roll);
    io.maybe("unit", due.unit);
    io.maybe("pips", pips, {}, targetRange);
    pips.resize(mostThrown);
    std::ranges::copy(pips, due.pips.begin());
}

void fields(Fields& io, CardFor& due) {
    io.need("side", due.side);
    io.maybe("unit", due.unit);
    io.maybe("command", due.command);
}

void fields(Fields& io, Lots& lots) {
    io.need("among", lots.among, {2, 9999});
    io.maybe("first", lots.first, 0, counted);
}

void fields(Fields& io, Leftovers& left) {
    io.need("side", left.side);
}

void fields(Fields& io, FirstGoChoice& winner) {
    io.need("side", winner.side);
}

void fields(Fields& io, ArrivalRoll& roll) {
    io.need("side", roll.side);
    io.need("needs", roll.needs);
}

void fields(Fields& io, EntryRoll& roll) {
    io.need("reinforcements", roll.group);
}

void fields(Fields& io, CardToShow& due) {
    io.need("side", due.side);
    io.maybe("command", due.command);
}

void fields(Fields& io, Pending& pending) {
    io.oneOf("for", pending, as<SprungBlunder>("blunder"), as<UnitTest>("unit-test"),
             as<CardTest>("card-test"), as<LastOffers>("last-offers"), as<VictimRoll>("victim"),
             as<CounterRoll>("counter-roll"), as<ChanceCall>("chance"), as<SecretPlan>("secret-plan"),
             as<SecretDeal>("secret-card"), as<TurnsChance>("turns-chance"), as<RollOff>("roll-off"),
             as<Deal>("deal"), as<CardDue>("card-due"), as<LastGo>("last-go"), as<DiceDue>("dice"),
             as<CardFor>("card-for"), as<Lots>("lots"), as<Leftovers>("leftovers"),
             as<FirstGoChoice>("first-go-choice"), as<ArrivalRoll>("arrival"), as<EntryRoll>("entry"),
             as<CardToShow>("card-to-show"));
}

} // namespace galloper
