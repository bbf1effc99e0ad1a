#include "core/forms/place/play.h"

namespace galloper::forms::place {

namespace {

bool canBeRolled(const Settings& form, int target) {
    const Roll need{.target = target, .needs = form.needs};
    return need.passes(1) || need.passes(form.die);
}

} // namespace

Dealing dealing(const Settings&) {
    return {.rolls = Dealing::Rolls::Otherwise,
            .goes = Dealing::Goes::UnitByUnit,
            .groups = Dealing::Groups::None,
            .placesDice = true};
}

Display display(const Settings&) {
    return {.diceTray = true, .choices = true, .board = true};
}

bool hasOnlyStudiedSettings(const Settings& form) {
    return form == Settings{form.dice,  form.perUnit,    form.die,     form.needs,
                            form.faces, form.targetName, form.targets, form.unitsMayWait};
}

std::vector<Problem> problems(const Settings& form) {
    std::vector<Problem> found;
    if (!form.faces.empty())
        found = galloper::problemsOf(faultIn(form.faces, 1, form.die), Setting::Results);
    for (const TargetRow& row : form.targets)
        if (!row.needs.empty() && !canBeRolled(form, row.needs.front()))
            found.push_back({.kind = Problem::Kind::TargetNeverRolled,
                             .setting = Setting::Targets,
                             .number = row.needs.front(),
                             .name = row.units.named});
    return found;
}

bool changeDie(Settings& form, int faces) {
    form.die = faces;
    return true;
}

std::vector<std::string> attemptNames(const Settings& form) {
    if (form.targetName.empty())
        return {};
    return {form.targetName};
}

NumberPlaces numbers(Settings& form) {
    return {{SideNumber::Of::PoolSize, &form.dice}, {SideNumber::Of::Die, &form.die}};
}

bool fills(const Settings& form, const Ability& ability) {
    return ability.dice <= form.dice && canBeRolled(form, ability.needs);
}

} // namespace galloper::forms::place
