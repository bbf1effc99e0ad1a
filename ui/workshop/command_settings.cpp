#include "core/match.h"
#include "ui/widgets/house_switches.h"
#include "ui/workshop/settings_panel.h"
#include "ui/workshop/tables.h"

namespace galloper {
namespace {

template <class Value>
RuleLens<Value> ofTest(Value Test::* field) {
    return lens<RuleSet>([field](auto& rules) { return rules.test ? &(*rules.test.*field) : nullptr; });
}

/// A switch that calls for a roll, and so needs the grades to have targets.
RuleLens<bool> needingTargets(const RuleLens<bool>& setting) {
    return {setting.get, [setting](RuleSet& rules, bool on) {
                setting.set(rules, on);
                if (on)
                    giveUsualTargets(rules);
            }};
}

} // namespace

void SettingsPanel::addTest() {
    const RuleLens<bool> tests = needingTargets(present(member(&RuleSet::test), Test{}));
    const RuleLens<int> tries = ofTest(&Test::tries);
    const RuleLens<bool> again{[tries](const RuleSet& rules) { return tries.get(rules) > 1; },
                               [tries](RuleSet& rules, bool on) { tries.set(rules, on ? 3 : 1); }};
    beginGroup({}, [](const RuleSet& rules) { return cardsActivate(rules) || rules.test; });
    add(bound_.check(tr("Each card needs a roll against the general's target"), tests));
    QSpinBox* die = bound_.number({}, 2, 100, ofTest(&Test::die));
    die->setSingleStep(2);
    add(bound_.labelled(tr("Sides of the die"), die, tests.get));
    add(bound_.line({bound_.check(tr("The unit's own general rolls"), ofTest(&Test::ownGeneral))},
                    tests.get));
    add(bound_.line({bound_.check(tr("A unit may act again, at a harder target"), again)}, tests.get));
    add(bound_.labelled(tr("Activations a turn at most"), bound_.number({}, 1, mostValue, tries), again.get));
    add(bound_.labelled(tr("Added to the target each time"),
                        bound_.number({}, 0, mostValue, ofTest(&Test::penalty)), again.get));
    addProblems(Setting::Test);
}

void SettingsPanel::addGenerals() {
    beginGroup();
    add(bound_.check(tr("A unit with a general needs no card or roll"), member(&RuleSet::withGeneral)));
    add(bound_.check(tr("Only units beyond the command radius roll"),
                     needingTargets(member(&RuleSet::commandRadius))));
    add(bound_.labelled(tr("Orders"),
                        bound_.choice({}, {tr("None"), tr("Standing orders"), tr("Delayed orders")},
                                      asIndex(member(&RuleSet::orders)))));
    beginGroup(tr("Grades of general"), [](const RuleSet& rules) {
        return usesCards(rules) || rules.commandRadius || usesRatings(rules) || !rules.grades.empty();
    });
    add(newGradeTable(draft_));
    addProblems(Setting::Grades);
}

void SettingsPanel::addOrders() {
    const RuleLens<MoraleTest> morale = valueIn(member(&RuleSet::morale));
    const RuleLens<bool> tests = present(
        member(&RuleSet::morale), MoraleTest{.name = tr("Morale").toStdString(), .targets = {{{}, {9}}}});
    beginGroup(tr("Orders and pins"), [](const RuleSet& rules) {
        return (turnsTopCard(rules) && !cardsAreCommon(rules)) || rules.morale || !rules.orderChoices.empty();
    });
    add(newOrderTable(bound_));
    add(bound_.check(tr("A unit that a counter hinders must test before it acts"), tests));
    add(bound_.group({bound_.labelled(tr("Dice rolled"),
                                      bound_.number({}, 1, mostThrown, partOf(morale, &MoraleTest::dice))),
                      bound_.labelled(tr("Sides of the die"),
                                      bound_.number({}, 2, 100, partOf(morale, &MoraleTest::faces))),
                      newTargetTable(bound_, partOf(morale, &MoraleTest::targets),
                                     [](const RuleSet&) { return QStringList{tr("At most")}; })},
                     tests.get));
    addProblems(Setting::Orders);
}

} // namespace galloper
