#include "core/match.h"
#include "ui/workshop/settings_panel.h"
#include "ui/workshop/tables.h"

namespace galloper {

void SettingsPanel::addRoster() {
    const RuleLens<int> idle{idleLimit, [](RuleSet& rules, int turns) { rules.idleAfter = turns; }};
    const RuleLens<int> parts = lens<RuleSet>([](auto& rules) { return &rules.exhaustion.parts; });
    const RuleLens<int> whole = lens<RuleSet>([](auto& rules) { return &rules.exhaustion.of; });
    beginGroup();
    add(bound_.line(
        {bound_.check(tr("A lost unit's card leaves the pile at once"), member(&RuleSet::lostCardsLeave))},
        hasOwnPile));
    add(bound_.switchedNumber(tr("Flag a unit that is idle for so many turns"), idle, usualIdleTurns));
    QWidget* exhaustion = bound_.switchedNumber(tr("A side is exhausted on losing"), parts, 1);
    exhaustion->layout()->addWidget(bound_.line(
        {newLabel("/"), bound_.number(tr("Of its strength"), 1, 100, whole)}, aboveZero(parts, 1).get));
    add(exhaustion);
    beginGroup(tr("States that a unit can be in"));
    add(newStateTable(bound_));
    beginGroup(tr("Counters"));
    add(newMeterTable(bound_));
    addProblems(Setting::Meters);
}

void SettingsPanel::addSides() {
    beginGroup();
    add(bound_.switchedNumber(tr("It has a last turn"), orElse(member(&RuleSet::lastTurn), 0), 8));
    add(bound_.labelled(tr("Sides at most"),
                        bound_.number({}, fewestSides, mostSides, member(&RuleSet::mostSides))));
    addProblems(Setting::Sides);
    beginGroup(tr("Numbers that differ by side"));
    add(newSideNumberTable(bound_));
    addProblems(Setting::SideNumbers);
}

void SettingsPanel::addCredits() {
    beginGroup(tr("For the gallery"));
    add(newLabel(tr("Designer"), Role::Caption));
    add(bound_.text(tr("Designer"), member(&RuleSet::designer)));
    add(newLabel(tr("How it plays; left empty, Galloper says"), Role::Caption));
    add(bound_.text(tr("How it plays"), member(&RuleSet::about)));
}

} // namespace galloper
