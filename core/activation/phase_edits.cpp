#include "core/activation/phase_edits.h"

#include "core/activation/adjust.h"
#include "core/activation/house_rules.h"
#include "core/match.h"

#include <algorithm>

namespace galloper {

namespace {

bool hasCards(const forms::Form& form) {
    return forms::dealingOf(form).cards != Dealing::Cards::None;
}

template <class Value>
void borrow(RuleSet& rules, const std::vector<RuleSet>& models, Value Grade::* field,
            bool (*suits)(const RuleSet&)) {
    const auto has = [field](const RuleSet& set) {
        return std::ranges::any_of(set.grades,
                                   [field](const Grade& grade) { return grade.*field != Value{}; });
    };
    const auto model =
        std::ranges::find_if(models, [&](const RuleSet& set) { return has(set) && suits(set); });
    if (has(rules) || model == models.end())
        return;
    for (const Grade& grade : rules.grades.empty() ? model->grades : std::vector<Grade>())
        rules.grades.push_back({grade.id, grade.name, grade.fromStars, grade.toStars});
    for (Grade& grade : rules.grades)
        grade.*field = gradeFor(*model, typicalStars(grade)).*field;
}

/// One that nothing can step any more would keep the rules from being played.
void dropIdleCounters(RuleSet& rules) {
    std::vector<std::string> stepped;
    for (const Phase& phase : rules.phases)
        std::ranges::copy(forms::metersSteppedBy(phase.form), std::back_inserter(stepped));
    if (usesCards(rules))
        std::ranges::transform(rules.cards, std::back_inserter(stepped), &CardRule::steps);
    std::erase_if(rules.counters, [&](const Meter& meter) {
        return meter.by == Meter::By::CardOrRoll && std::ranges::count(stepped, meter.name) == 0;
    });
    for (CardRule& card : rules.cards)
        if (!meterNamed(rules, card.steps))
            card.steps.clear();
}

} // namespace

void setPhaseForm(RuleSet& rules, int phase, const forms::Form& form) {
    if (hasCards(form)) {
        for (Phase& other : rules.phases)
            if (hasCards(other.form))
                other.form = cardFormOf(rules);
        if (usesCards(rules) || rules.phases.size() == 1) {
            // setForm() forgets warnings of runs, which a change to one setting must not.
            const std::optional<Warnings> kept = warnsOfGoes(rules) ? rules.runs.warnings : std::nullopt;
            setForm(rules, form);
            rules.runs.warnings = kept ? kept : rules.runs.warnings;
        }
    }
    rules.phases[phase].form = form;
}

void adoptForm(RuleSet& rules, int phase, const RuleSet& model) {
    const forms::Form& form = cardFormOf(model);
    for (const std::string& name : forms::metersSteppedBy(rules.phases[phase].form))
        if (std::ranges::count(rules.phases, rules.phases[phase].form, &Phase::form) == 1)
            std::erase_if(rules.counters, [&](const Meter& meter) { return meter.name == name; });
    const bool hadRatings = usesRatings(rules);
    setPhaseForm(rules, phase, form);
    for (const std::string& name : forms::metersSteppedBy(form))
        if (!meterNamed(rules, name))
            rules.counters.push_back(model.counters[*meterNamed(model, name)]);
    if (!placesDice(rules))
        rules.abilities.clear();
    // A level for a command draw is no rating for two dice.
    for (Grade& grade : rules.grades)
        if (usesRatings(rules) != hadRatings)
            grade.level.reset();
    if (dealingOf(model).cards == Dealing::Cards::Read) {
        rules.cards = model.cards;
        if (rules.grades.empty())
            rules.grades = model.grades;
        for (CardRule& card : rules.cards)
            std::erase_if(card.copiesByGrade, [&](const auto& own) { return !findGrade(rules, own.first); });
    }
    dropIdleCounters(rules);
    if (rules.phases.size() > 1)
        return;
    if (warnsOfGoes(model) || warnsOfGoes(rules) || alternates(rules))
        rules.runs.warnings = model.runs.warnings;
    if (!alternates(rules)) {
        rules.firstGo = {};
        rules.rollOff = false;
    }
}

void addPhase(RuleSet& rules, int after, const std::string& name) {
    rules.phases.insert(rules.phases.begin() + after + 1, {.name = name, .form = rules.phases[after].form});
}

void removePhase(RuleSet& rules, int phase) {
    if (rules.phases.size() > 1)
        rules.phases.erase(rules.phases.begin() + phase);
}

void movePhase(RuleSet& rules, int from, int to) {
    const Phase moved = rules.phases[from];
    rules.phases.erase(rules.phases.begin() + from);
    rules.phases.insert(rules.phases.begin() + std::clamp(to, 0, count(rules.phases)), moved);
}

void completeGrades(RuleSet& rules, const std::vector<RuleSet>& models) {
    const auto any = [](const RuleSet&) { return true; };
    if (usesRatings(rules))
        borrow(rules, models, &Grade::level, usesRatings);
    if (usesGradesDie(rules))
        borrow(rules, models, &Grade::die, any);
    if (usesGradesBonus(rules))
        borrow(rules, models, &Grade::bonus, any);
}

} // namespace galloper
