#include "core/gate/draft.h"

#include <algorithm>

namespace galloper {

namespace {

enum class Pace { OneStick, AllSticks };
using For = CountdownAsk::For;

CountdownAsk askOf(const Draft& draft, SideId side) {
    return pending(*draft.battle().countdown, *draft.battle().forces, side);
}

Refused answerFor(Draft& draft, SideId side, Pace pace) {
    const bool drawing = askOf(draft, side).what == For::Stick;
    Refused refused;
    do {
        const int answer = draft.generator().below({Stream::Kind::Countdown, indexOf(side)},
                                                   std::max(1, askOf(draft, side).answers));
        refused = draft.give(CountDown{CountdownAnswer{side, answer}});
    } while (!refused && (askOf(draft, side).what == For::Twice ||
                          (drawing && pace == Pace::AllSticks && askOf(draft, side).what == For::Stick)));
    return refused;
}

} // namespace

Move moveFor(const Game& game, const AdvanceCountdown& advance) {
    Draft draft(game, {});
    return draft.finish(answerFor(draft, advance.side, Pace::OneStick));
}

Move moveFor(const Game& game, const PressCountdown&) {
    Draft draft(game, {});
    const auto askedFor = [&](For what) {
        std::vector<SideId> sides;
        std::ranges::copy_if(contenders, std::back_inserter(sides),
                             [&](SideId side) { return askOf(draft, side).what == what; });
        return sides;
    };
    for (const For what : {For::Die, For::Stick, For::Twice, For::Tie}) {
        std::vector<SideId> sides = askedFor(what);
        if (sides.empty() || (game.options().realDice && (what == For::Die || what == For::Tie)))
            continue;
        // Each side's sticks get a press of their own, for the suspense.
        sides.resize(what == For::Stick ? 1 : sides.size());
        for (const SideId side : sides)
            if (const Refused refused = answerFor(draft, side, Pace::AllSticks))
                return *refused;
        return draft.finish({});
    }
    return Refusal{Refusal::Why::NotAsked};
}

Move moveFor(const Game& game, const RollDepletion&) {
    Countdown countdown = *game.battle().countdown;
    if (!countdown.onset || !countdown.depletion.empty())
        return Refusal{Refusal::Why::NotAsked};
    Draft draft(game, {});
    const Forces& forces = *game.battle().forces;
    std::vector<UnitId> defenders;
    for (const SideId side : sidesWith(forces, opponentOf(countdown.onset->attacker)))
        std::ranges::copy(unitsOf(forces, side), std::back_inserter(defenders));
    for (const UnitId unit : defenders) {
        countdown.depletion.push_back({unit, std::vector<int>(countdown.onset->dice)});
        for (int& pips : countdown.depletion.back().pips)
            pips = draft.generator().roll({Stream::Kind::Handful}, countdownDie);
    }
    draft.add(CountdownMoved{countdown});
    return draft.finish({});
}

} // namespace galloper
