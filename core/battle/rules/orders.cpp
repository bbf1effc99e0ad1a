#include "core/activation/deck.h"
#include "core/battle/questions/offers.h"
#include "core/battle/rules/referee.h"
#include "core/battle/state/readings.h"

#include <numeric>

namespace galloper {

bool callMoraleTest(Referee& referee, UnitId unit) {
    const std::optional<MoraleTest>& test = referee.rules().morale;
    const int harder = test ? hindranceOf(*referee, unit) : 0;
    if (harder <= 0)
        return false;
    const int target = targetIn(test->targets, referee.forces(), unit, test->name, 0).value_or(0) - harder;
    referee.ask(DiceDue{RollFor::Morale,
                        sideOf(referee.forces(), unit),
                        {test->faces, target, Roll::Needs::AtMost, test->dice},
                        unit});
    return true;
}

void finishMoraleTest(Referee& referee, const DiceDue& thrown) {
    UnitTested test{.unit = *thrown.unit, .roll = thrown.roll, .pips = thrown.thrown()};
    test.score = std::accumulate(test.pips.begin(), test.pips.end(), 0);
    test.passed = thrown.roll.passes(test.score);
    referee.happen(WorkingShown{test});
    if (!test.passed) {
        referee.happen(UnitTicked{.unit = test.unit, .failed = true});
        return;
    }
    easeMeters(referee, test.unit);
    tick(referee, test.unit);
}

Refused judge(Referee& referee, const ChooseOrder& input) {
    if (!isOnOffer(*referee, input))
        return refuse(Refusal::Why::NotAsked);
    if (!isActing(*referee, input.side))
        pullCard(referee, undrawnCardsOf(*referee, input.side).front());
    std::vector<UnitId> acting = unitsOf(referee.forces(), input.side);
    std::erase_if(acting, [&](UnitId unit) { return !actedOnThisCard(*referee, unit); });
    referee.happen(OrderGiven{input.order, acting.empty() ? std::nullopt : std::optional(acting.front())});
    return std::nullopt;
}

Refused judge(Referee& referee, const KeepOrder& input) {
    if (!isOnOffer(*referee, input))
        return refuse(Refusal::Why::NotAsked);
    const int order = *markOf(*referee, input.unit).order;
    const Card card = *cardToKeepOut(*referee, input.unit);
    int pile = 0;
    while (checkInPile(referee->piles[pile], card))
        ++pile;
    beginTurn(referee);
    referee.happen(CardDiscarded{card, pile, true});
    referee.happen(UnitTicked{input.unit});
    referee.happen(OrderGiven{order, input.unit, true});
    moveOn(referee, GoUse::Kept);
    return std::nullopt;
}

} // namespace galloper
