#include "core/forms/goes/play.h"

#include "core/activation/deck.h"
#include "core/battle/state/called.h"

namespace galloper::forms::goes {
namespace {

bool isPiecemeal(const Settings& form) {
    return form.by == Settings::By::Command || form.by == Settings::By::Unit;
}

void takeWholeGo(const Settings& form, Referee& referee, SideId side) {
    const Phase& phase = referee.rules().phases[referee->phase];
    // Where units stay spent from phase to phase, it matters which of them this go is for.
    const bool staySpent =
        form.counts && referee.rules().fresh == Fresh::EachTurn && referee.rules().phases.size() > 1;
    int units = form.counts ? count(unitsNeedingCards(*referee, side)) : 0;
    if (staySpent && referee->turnOpen)
        units = unitsYetToAct(*referee, side);
    takeGo(referee, {.side = side}, units);
    if (!phase.name.empty() || !phase.reminder.empty() || form.by == Settings::By::AllAtOnce)
        referee.happen(
            WorkingShown{PhasePlayed{phase.name, phase.reminder, form.by == Settings::By::AllAtOnce}});
    if (!staySpent)
        return;
    if (const std::vector<UnitId> fresh = freshUnits(*referee, side); count(fresh) == units)
        for (const UnitId unit : fresh)
            tick(referee, unit);
}

} // namespace

Dealing dealing(const Settings& form) {
    if (isPiecemeal(form))
        return {.length = TurnLength::Pile,
                .goes = Dealing::Goes::UnitByUnit,
                .groups = form.by == Settings::By::Unit ? Dealing::Groups::Named : Dealing::Groups::None};
    return {.length = TurnLength::OneGoEach, .groups = Dealing::Groups::None};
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
    const std::vector<UnitId> fresh = freshUnits(battle, sideAt(battle, battle.go));
    answers.reserve(fresh.size() + 1);
    for (const UnitId unit : fresh)
        answers.emplace_back(NameUnit{unit});
    return answers;
}

bool mayName(const Settings& form, const Battle& battle, UnitId unit) {
    return isPiecemeal(form) &&
           std::ranges::count(unitsNeedingCards(battle, sideAt(battle, battle.go)), unit) > 0 &&
           isFresh(battle, unit);
}

const Answer& usual(const Settings&, const Tabletop& table, Seat, const Answers& answers) {
    if (!table.inHand.group.empty())
        return answers.front();
    // A player who has just moved a unit on the battlefield means this go for it.
    if (table.movedAhead)
        for (const Answer& answer : answers)
            if (const auto* named = std::get_if<NameUnit>(&answer.input);
                named && named->unit == table.movedAhead)
                return answer;
    // The units are listed from the one that has waited longest.
    return answers[answers.size() > 1 ? 1 : 0];
}

bool isAbleToGo(const Settings& form, const Battle& battle, int go) {
    return !isPiecemeal(form) || hasFreshUnit(battle, sideAt(battle, go));
}

void afterPhase(const Settings&, Referee&) {}

[[gnu::noinline]] Refused answer(const Settings& form, Referee& referee, const TakeGo&) {
    const SideId side = sideAt(*referee, referee->go);
    if (form.by == Settings::By::AllAtOnce) {
        for (const SideId each : referee.forces().sideIds())
            if (playsPhase(*referee, each))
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
    const std::vector<UnitId> group =
        referee->inHand.grouping ? groupAmong(*referee, freshUnits(*referee, side)) : std::vector<UnitId>();
    if (referee->inHand.grouping)
        endGroup(referee);
    if (whole)
        actWith(referee, side, freshWith(*referee, named.unit, true),
                {.command = referee.forces()[named.unit].command});
    else if (group.empty())
        actWith(referee, side, {named.unit}, {named.unit});
    else
        actWith(referee, side, group, {group.size() == 1 ? std::optional(group.front()) : std::nullopt});
    if (!hasFreshUnit(*referee, side))
        referee.happen(SideDone{side});
    moveOn(referee, GoUse::Used);
    return std::nullopt;
}

} // namespace galloper::forms::goes
