#include "core/battle/questions/offers.h"
#include "core/battle/rules/referee.h"

// Dice that lie on a board or on units. A form places them, and they may be spent in any phase.

namespace galloper {

namespace {

template <class Test>
void liftDice(Referee& referee, Test test) {
    for (int place = count(referee->placed) - 1; place >= 0; --place)
        if (test(referee->placed[place]))
            referee.happen(DiceLifted{place});
}

} // namespace

[[gnu::noinline]] void liftDiceFromUnits(Referee& referee) {
    liftDice(referee, [](const PlacedDice& dice) { return dice.unit.has_value(); });
}

void clearBoards(Referee& referee) {
    liftDice(referee, [](const PlacedDice& dice) { return dice.ability.has_value(); });
}

Refused judge(Referee& referee, const SpendDice& input) {
    if (!isOnOffer(*referee, input))
        return refuse(Refusal::Why::NotAsked);
    liftDice(referee, [&](const PlacedDice& dice) {
        return dice.side == input.side && dice.ability == input.ability && dice.unit == input.unit;
    });
    if (input.unit)
        actWith(referee, input.side, {*input.unit}, {input.unit});
    else
        referee.happen(AbilityUsed{input.side, *input.ability});
    return std::nullopt;
}

} // namespace galloper
