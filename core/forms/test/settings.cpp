#include "core/forms/test/settings.h"

#include "core/forms/test/play.h"

namespace galloper::forms::test {

Dealing dealing(const Settings& form) {
    const bool cards = form.with == Settings::With::Card;
    const Dealing::Rolls rolls = cards ? Dealing::Rolls::Never : Dealing::Rolls::Otherwise;
    return {.cards = cards ? Dealing::Cards::Read : Dealing::Cards::None,
            .piles = cards ? Piles::EachSide : Piles::Shared,
            .rolls = form.against == Settings::Against::General ? Dealing::Rolls::AgainstRating : rolls,
            .goes = Dealing::Goes::UnitByUnit,
            .failuresToStop = form.with == Settings::With::EachDie && form.failureStops == Stops::Side
                                  ? form.failuresToStop
                                  : 0,
            .groups = Dealing::Groups::Named};
}

Display display(const Settings& form) {
    const bool cards = form.with == Settings::With::Card;
    return {.pile = cards, .diceTray = !cards, .choices = true, .failuresLast = true};
}

bool hasOnlyStudiedSettings(const Settings& form) {
    return form == Settings{form.with,           form.die,
                            form.needs,          form.against,
                            form.attempts,       form.usualAttempt,
                            form.targets,        form.results,
                            form.blunderOn,      form.blunderDie,
                            form.blunders,       form.failureStops,
                            form.failuresToStop, form.commanderStopsSide,
                            form.tries,          form.penalty,
                            form.modifiers};
}

std::vector<Problem> problems(const Settings& form) {
    if (form.attempts.empty())
        return {{.kind = Problem::Kind::NoAttempts, .setting = Setting::Targets}};
    std::vector<Problem> found;
    const auto add = [&](const std::vector<Problem>& more) {
        found.insert(found.end(), more.begin(), more.end());
    };
    if (form.against == Settings::Against::Unit && !coversAll(form.targets))
        found.push_back({.kind = Problem::Kind::NoTarget, .setting = Setting::Targets});
    if (form.with != Settings::With::Total)
        return found;
    const int dice = std::ranges::max(form.attempts, {}, &Attempt::dice).dice;
    if (!form.results.empty())
        add(galloper::problemsOf(faultIn(form.results, 0, dice * (form.die - 1)), Setting::Results));
    if (form.blunderOn)
        add(galloper::problemsOf(faultIn(form.blunders, 1, form.blunderDie), Setting::Blunders));
    return found;
}

NumberPlaces numbers(Settings& form) {
    using enum SideNumber::Of;
    NumberPlaces all{{Tries, &form.tries}};
    if (form.with == Settings::With::Card)
        return all;
    all.insert(all.end(), {{Die, &form.die}, {Penalty, &form.penalty}});
    if (form.attempts.size() == 1)
        all.emplace_back(Dice, &form.attempts.front().dice);
    if (form.with == Settings::With::EachDie)
        all.emplace_back(FailuresToStop, &form.failuresToStop);
    return all;
}

std::vector<Input> buttons(const Settings& form) {
    std::vector<Input> all;
    all.reserve(form.attempts.size());
    for (int attempt = 0; attempt < count(form.attempts); ++attempt)
        all.emplace_back(TryFor{.attempt = attempt});
    if (form.failureStops == Stops::Command)
        all.emplace_back(EndGo{CommandId{}});
    all.emplace_back(EndGo{});
    if (form.commanderStopsSide && form.against == Settings::Against::General)
        all.emplace_back(ToggleCommander{});
    return all;
}

bool changeDie(Settings& form, int faces) {
    if (form.with != Settings::With::Card)
        form.die = faces;
    return form.with != Settings::With::Card;
}

std::span<const Modifier> modifiers(const Settings& form) {
    return form.modifiers;
}

std::vector<std::string> attemptNames(const Settings& form) {
    std::vector<std::string> names;
    for (const Attempt& attempt : form.attempts)
        if (form.against == Settings::Against::Unit)
            names.push_back(attempt.name);
    return names;
}

} // namespace galloper::forms::test
