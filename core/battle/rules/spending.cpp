#include "core/activation/deck.h"
#include "core/battle/questions/offers.h"
#include "core/battle/rules/referee.h"
#include "core/battle/state/called.h"
#include "core/battle/state/readings.h"

namespace galloper {
namespace {

struct Leftover {
    MeterId meter;
    const Spending* spending = nullptr;
    int units = 0;
};

/// The first of a side's meters with enough on it to activate a unit that has not acted.
std::optional<Leftover> leftoverOf(const Tabletop& table, SideId side) {
    for (int place = 0; place < count(table.rules->counters); ++place) {
        for (const Spending& spending : table.rules->counters[place].spendings) {
            const MeterId meter{.place = place, .side = side};
            if (spending.gives != Spending::Gives::LastUnits)
                continue;
            const int paidFor = stepsOn(table, meter) / spending.cost;
            if (const int units = paidFor > 0 ? std::min(unitsYetToAct(table, side), paidFor) : 0; units > 0)
                return Leftover{meter, &spending, units};
        }
    }
    return std::nullopt;
}

/// Each side is asked once, in order.
[[gnu::noinline]] bool askForLeftovers(Referee& referee, int firstSide = 0) {
    for (const SideId side : referee.forces().sideIds().subspan(firstSide)) {
        if (leftoverOf(*referee, side)) {
            referee.ask(Leftovers{side});
            return true;
        }
    }
    return false;
}

} // namespace

void closeOnCard(Referee& referee) {
    if (referee.rules().counters.empty() || !askForLeftovers(referee))
        endPhase(referee, Ending::Card);
    else
        referee.withdraw<LastOffers>();
}

void useLeftovers(Referee& referee) {
    const SideId side = std::get<Leftovers>(referee.takeFirst()).side;
    if (const std::optional<Leftover> left = leftoverOf(*referee, side)) {
        referee.happen(GoTaken{side});
        referee.happen(WorkingShown{UnitsActed{.on = {left->spending->name}}});
        giveGo(referee, side, {.shown = left->units, .activations = left->units});
        advance(referee, left->meter, -left->units * left->spending->cost);
    }
    if (!askForLeftovers(referee, indexOf(side) + 1))
        runOut(referee, Ending::Card);
}

Refused judge(Referee& referee, const SpendMeter& input) {
    if (!isOnOffer(*referee, input))
        return refuse(Refusal::Why::NotAsked);
    const Spending spending = referee.rules().counters[input.meter].spendings[input.spending];
    const MeterId meter{.place = input.meter, .side = input.side};
    if (spending.gives == Spending::Gives::Words)
        referee.happen(CardKept{{.title = spending.name,
                                 .side = input.side,
                                 .uses = 1,
                                 .lastTurn = turnInPlay(*referee),
                                 .from = KeptCard::From::Meter}});
    advance(referee, meter, -spending.cost);
    if (spending.gives == Spending::Gives::Activation)
        giveGo(referee, input.side, {.shown = 0, .activations = 1});
    else if (spending.gives == Spending::Gives::Interrupt)
        pullCard(referee, *input.card);
    else if (spending.gives == Spending::Gives::SecondGo)
        playCard(referee, {*input.card, input.side, 0, Source::Table});
    if (spending.gives != Spending::Gives::Words)
        referee.happen(WorkingShown{Bought{spending.name}});
    return std::nullopt;
}

} // namespace galloper
