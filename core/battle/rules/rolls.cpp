#include "core/battle/rules/form_in_play.h"

namespace galloper {
namespace {

using Why = Refusal::Why;

void follow(Referee& referee, CardTest card, const DieRolled& rolled) {
    if (!rolled.passed) {
        card.worth.activations = 0;
        card.worth.cut = Cut::FailedRoll;
    }
    finishCard(referee, card);
}

void follow(Referee& referee, const UnitTest& test, const DieRolled& rolled) {
    if (rolled.passed)
        tick(referee, test.unit);
    else
        referee.happen(UnitTicked{.unit = test.unit, .failed = true});
}

void follow(Referee& referee, const CounterRoll& roll, const DieRolled& rolled) {
    advanceAll(referee, roll.counter, *rolled.pips);
}

void follow(Referee& referee, const VictimRoll& roll, const DieRolled& rolled) {
    strike(referee, roll.event, victimOf(referee.forces(), rolled.roll, *rolled.pips));
}

void follow(Referee& referee, const SprungBlunder& blunder, const DieRolled& rolled) {
    endBlunder(referee, blunder, rolled.passed ? BlunderEnded::How::Forced : BlunderEnded::How::Failed);
}

/// The first die may be the form's own question, and not yet in the queue.
[[gnu::noinline]] Refused addDie(Referee& referee, const AskDie& asked, int pips) {
    DiceDue due = referee->queue.empty() ? DiceDue{asked.purpose, asked.side, asked.roll}
                                         : std::get<DiceDue>(referee.takeFirst());
    beginTurn(referee);
    due.pips.back() = static_cast<std::uint8_t>(pips);
    std::ranges::sort(due.pips, std::greater{});
    if (count(due.thrown()) < due.roll.dice)
        referee.happen(Asked{due});
    else if (due.purpose == RollFor::Morale)
        finishMoraleTest(referee, due);
    else
        return forms::take(referee, due);
    return std::nullopt;
}

} // namespace

Refused judge(Referee& referee, const RollDie& input) {
    const Ask ask = pending(*referee);
    const auto* asked = std::get_if<AskDie>(&ask);
    if (!asked)
        return refuse(Why::NotAsked);
    const int* pips = std::get_if<int>(&input.result);
    if (pips ? !asked->roll.shows(*pips) : !takesVerdict(*asked))
        return refuse(Why::NotOnDie, asked->roll.average ? 0 : asked->roll.faces);
    if (isThrow(asked->purpose))
        return addDie(referee, *asked, *pips);
    if (isForLateUnits(asked->purpose)) {
        if (const Pending about = referee.takeFirst(); is<ArrivalRoll>(about))
            follow(referee, std::get<ArrivalRoll>(about), *pips);
        else
            follow(referee, std::get<EntryRoll>(about), *pips);
        return std::nullopt;
    }
    if (asked->purpose == RollFor::Initiative)
        beginTurn(referee);
    const DieRolled rolled{.purpose = asked->purpose,
                           .side = asked->side,
                           .roll = asked->roll,
                           .pips = pips ? std::optional(*pips) : std::nullopt,
                           .passed = pips ? asked->roll.passes(*pips)
                                          : std::get<Verdict>(input.result) == Verdict::Pass,
                           .source = input.source};
    if (referee->queue.empty())
        return forms::take(referee, rolled);
    const Pending about = referee.takeFirst();
    referee.happen(rolled);
    std::visit(
        [&](const auto& waiting) {
            if constexpr (requires { follow(referee, waiting, rolled); })
                follow(referee, waiting, rolled);
        },
        about);
    return std::nullopt;
}

Refused judge(Referee& referee, const NameUnit& input) {
    const Ask ask = pending(*referee);
    const auto* asked = std::get_if<AskUnit>(&ask);
    if (!asked)
        return forms::isChoice(*referee, input) ? forms::take(referee, input) : refuse(Why::NotAsked);
    if (std::ranges::count(unitsThatMayTry(*referee, asked->side), input.unit) == 0)
        return refuse(Why::UnitCannotAct);
    auto card = std::get<CardTest>(referee.takeFirst());
    card.unit = input.unit;
    referee.ask(card);
    if (targetFor(*referee, input.unit) == 0)
        finishCard(referee, std::get<CardTest>(referee.takeFirst()));
    return std::nullopt;
}

} // namespace galloper
