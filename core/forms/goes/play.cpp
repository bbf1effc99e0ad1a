#include "core/forms/goes/play.h"

#include "core/activation/deck.h"

namespace galloper::forms::goes {
namespace {

bool isPiecemeal(const Settings& form) {
    return form.by == Settings::By::Command || form.by == Settings::By::Unit;
}

void takeWholeGo(const Settings& form, Referee& referee, SideId side) {
    const Phase& phase = referee.rules().phases[referee->phase];
    takeGo(referee, {.side = side},
           form.counts ? count(unitsNeedingCards(referee.rules(), referee.forces(), side)) : 0);
    if (!phase.name.empty() || !phase.reminder.empty() || form.by == Settings::By::AllAtOnce)
        referee.happen(
            WorkingShown{PhasePlayed{phase.name, phase.reminder, form.by == Settings::By::AllAtOnce}});
}

} // namespace

Dealing dealing(const Settings& form) {
    if (isPiecemeal(form))
        return {.length = TurnLength::Pile, .goes = Dealing::Goes::UnitByUnit};
    return {.length = TurnLength::OneGoEach};
}

Display display(const Settings& form) {
    return {.onlyAGo = !isPiecemeal(form), .failuresLast = isPiecemeal(form)};
}

bool hasOnlyStudiedSettings(const Settings& form) {
    return form == Settings{.by = form.by, .counts = form.counts};
}

std::vector<Problem> problems(const Settings&) {
    return {};
}

Ask question(const Settings&, const Battle& battle) {
    return AskGo{sideAt(battle, battle.go)};
}

Answers choices(const Settings& form, const Battle& battle) {
    Answers answers{{TakeGo{}}};
    if (!isPiecemeal(form))
        return answers;
    for (const UnitId unit : freshUnits(battle, sideAt(battle, battle.go)))
        answers.push_back({NameUnit{unit}});
    return answers;
}

const Answer& usual(const Settings&, const Tabletop&, Seat, const Answers& answers) {
    // The units are listed from the one that has waited longest.
    return answers[answers.size() > 1 ? 1 : 0];
}

bool isAbleToGo(const Settings& form, const Battle& battle, int go) {
    return !isPiecemeal(form) || !freshUnits(battle, sideAt(battle, go)).empty();
}

void afterPhase(const Settings&, Referee&) {}

[[gnu::noinline]] Refused answer(const Settings& form, Referee& referee, const TakeGo&) {
    const SideId side = sideAt(*referee, referee->go);
    if (form.by == Settings::By::AllAtOnce) {
        for (const SideId each : referee.forces().sideIds())
            takeWholeGo(form, referee, each);
        runOut(referee, Ending::AllHaveGone);
        return std::nullopt;
    }
    if (!isPiecemeal(form))
        takeWholeGo(form, referee, side);
    else if (const std::vector<UnitId> units = freshUnits(*referee, side); !units.empty())
        return answer(form, referee, NameUnit{units.front()});
    beginTurn(referee);
    moveOn(referee, GoUse::Used);
    return std::nullopt;
}

[[gnu::noinline]] Refused answer(const Settings& form, Referee& referee, const NameUnit& named) {
    const SideId side = sideAt(*referee, referee->go);
    beginGo(referee, side);
    const bool whole = form.by == Settings::By::Command;
    actWith(referee, side, freshWith(*referee, named.unit, whole),
            whole ? UnitsActed{.command = referee.forces()[named.unit].command} : UnitsActed{named.unit});
    if (freshUnits(*referee, side).empty())
        referee.happen(SideDone{side});
    moveOn(referee, GoUse::Used);
    return std::nullopt;
}

} // namespace galloper::forms::goes
