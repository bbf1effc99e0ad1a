#include "ui/workshop/settings_panel.h"

#include "core/activation/house_rules.h"
#include "core/files/rules_file.h"
#include "core/match.h"
#include "ui/words/names.h"
#include "ui/workshop/form_settings.h"
#include "ui/workshop/tables.h"

namespace galloper {
namespace {

template <class Value>
RuleLens<Value> ofTest(Value Test::* field) {
    return lens<RuleSet>([field](auto& rules) { return rules.test ? &(*rules.test.*field) : nullptr; });
}

template <class Value>
RuleLens<Value> ofRuns(Value RunRules::* field) {
    return lens<RuleSet>([field](auto& rules) { return &(rules.runs.*field); });
}

template <class Value>
RuleLens<Value> ofWarnings(Value Warnings::* field) {
    return lens<RuleSet>(
        [field](auto& rules) { return rules.runs.warnings ? &(*rules.runs.warnings.*field) : nullptr; });
}

/// Whether the rules have cards of their own that say who acts.
bool hasOwnPile(const RuleSet& rules) {
    return cardsActivate(rules) || playersChoose(rules);
}

/// A switch that calls for a roll, and so needs the grades to have targets.
RuleLens<bool> needingTargets(const RuleLens<bool>& setting) {
    return {setting.get, [setting](RuleSet& rules, bool on) {
                setting.set(rules, on);
                if (on)
                    giveTargets(rules, std::ranges::find_if(builtInRules(), [](const RuleSet& set) {
                                           return set.test.has_value();
                                       })->grades);
            }};
}

} // namespace

SettingsPanel::SettingsPanel(RuleDraft& draft) : draft_(draft), bound_(draft), column_(columnIn(this, 0, 5)) {
    column_->setContentsMargins(0, 0, 8, 0);
    addForm();
    addEnding();
    addFirstGo();
    addRuns();
    addWarnings();
    addTest();
    heading(tr("Grades of general"), [](const RuleSet& rules) {
        return usesCards(rules) || rules.commandRadius || usesRatings(rules) || !rules.grades.empty();
    });
    add(newGradeTable(draft));
    add(bound_.problems(Setting::Grades));
    addAdditions();
    addOrders();
    addCountdown();
    addChance();
    addBlunders();
    addRoster();
    addCredits();
    column_->addStretch();
}

void SettingsPanel::heading(const QString& text, const RuleCondition& applies) {
    auto* group = new QWidget;
    group_ = columnIn(group, 0, 5);
    group_->setContentsMargins(0, column_->count() > 0 ? 10 : 0, 0, 0);
    column_->addWidget(group);
    add(newHeading(text, 17));
    if (applies)
        draft_.watch(group, [group, applies](const RuleSet& rules) { group->setHidden(!applies(rules)); });
}

void SettingsPanel::addForm() {
    const RuleLens<Phase> phase =
        lens<RuleSet>([&draft = draft_](auto& rules) { return &rules.phases[draft.phase()]; });
    const RuleCondition several = [](const RuleSet& rules) { return rules.phases.size() > 1; };
    heading(tr("This phase"), [phase, several](const RuleSet& rules) {
        return several(rules) || !phase.get(rules).name.empty() || !phase.get(rules).reminder.empty();
    });
    QLineEdit* name = bound_.text(tr("The phase's name"), partOf(phase, &Phase::name));
    QLineEdit* reminder =
        bound_.text(tr("A reminder, shown as it is played"), partOf(phase, &Phase::reminder));
    for (QLineEdit* field : {name, reminder})
        field->setPlaceholderText(field->accessibleName());
    add(bound_.line(
        {name, bound_.line({bound_.button(tr("Remove it"), Role::Link,
                                          [this](RuleSet& rules) { removePhase(rules, draft_.phase()); })},
                           several)}));
    add(reminder);
    heading(tr("How units are activated"));
    add(newFormChoice(bound_));
    add(newFormSettings(bound_));
    add(bound_.problems(Setting::Results));
    add(bound_.problems(Setting::Blunders));
}

void SettingsPanel::addFirstGo() {
    const auto of = [](auto field) { return needingGrades(partOf(member(&RuleSet::firstGo), field)); };
    heading(tr("The order of play"), [](const RuleSet& rules) {
        return forms::displayOf(rules.phases.front().form).sidesAlternate || rules.phases.size() > 1 ||
               rules.rollOff || rules.firstGo != FirstGo{};
    });
    add(bound_.group(
        {bound_.labelled(tr("Phases"), bound_.choice({},
                                                     {tr("The sides share each phase"),
                                                      tr("One side plays them all, then the next")},
                                                     asIndex(member(&RuleSet::phaseOrder)))),
         bound_.labelled(tr("Units may act again"),
                         bound_.choice({}, {tr("In each phase"), tr("In the next turn")},
                                       asIndex(member(&RuleSet::fresh))))},
        [](const RuleSet& rules) { return rules.phases.size() > 1; }));
    add(bound_.problems(Setting::Phases));
    add(bound_.labelled(tr("Each turn is started by"),
                        bound_.choice({},
                                      {tr("The same side"), tr("The sides by turns"),
                                       tr("Whoever finished first"), tr("The winner of a roll")},
                                      asIndex(of(&FirstGo::by)))));
    add(bound_.group({bound_.labelled(tr("Sides of the die"), bound_.number({}, 2, 100, of(&FirstGo::die))),
                      bound_.labelled(tr("A commander's grade"),
                                      bound_.choice({},
                                                    {tr("Makes no difference"), tr("Gives him his own die"),
                                                     tr("Gives him a bonus")},
                                                    asIndex(of(&FirstGo::grades)))),
                      bound_.check(tr("The winner chooses who goes first"), of(&FirstGo::winnerChooses))},
                     rollsEachTurn));
    add(bound_.line({bound_.check(tr("Roll off for the first go"), member(&RuleSet::rollOff))},
                    [](const RuleSet& rules) { return !rollsEachTurn(rules) || rules.rollOff; }));
    add(bound_.problems(Setting::RollOff));
}

void SettingsPanel::addEnding() {
    const RuleLens<bool> reshuffles{[](const RuleSet& rules) { return hasCard(rules, Effect::Reshuffle); },
                                    setJokersReshuffle};
    add(bound_.line({bound_.check(tr("A joker reshuffles only its own pile"), reshuffles)},
                    [reshuffles](const RuleSet& rules) {
                        return turnsTopCard(rules) && pilesOf(rules) != Piles::Shared &&
                               (reshuffles.get(rules) || hasCard(rules, Effect::EndTurn));
                    }));
    add(bound_.problems(Setting::Drawing));
    add(bound_.labelled(tr("Jokers or stop cards needed to end the turn"),
                        bound_.number({}, 1, mostValue, {member(&RuleSet::stopsToEnd).get, setStopsToEnd}),
                        [](const RuleSet& rules) {
                            return (usesCards(rules) && hasCard(rules, Effect::EndTurn)) ||
                                   rules.stopsToEnd > 1;
                        }));
    add(bound_.problems(Setting::Stops));
    add(bound_.line({bound_.check(tr("Bonus cards are shared out among the generals' piles"),
                                  member(&RuleSet::sharesOutBonuses))},
                    [](const RuleSet& rules) { return pilesOf(rules) == Piles::EachGeneral; }));
}

void SettingsPanel::addRuns() {
    // What is switched on stays in sight, so that it can be switched off.
    heading(tr("Taming runs"), [](const RuleSet& rules) {
        return !alternates(rules) || rules.runs.cap || rules.runs.diminishTo;
    });
    add(bound_.optionalNumber(tr("Cap a run at so many cards"), ofRuns(&RunRules::cap), 3, 1));
    add(bound_.optionalNumber(tr("Diminish each card of a run, to a floor"), ofRuns(&RunRules::diminishTo), 1,
                              0));
    add(bound_.problems(Setting::Runs));
}

void SettingsPanel::addWarnings() {
    const RuleLens<std::optional<Warnings>> warnings = ofRuns(&RunRules::warnings);
    const RuleLens<bool> warns{present(warnings, Warnings{}).get, [warnings](RuleSet& rules, bool on) {
                                   const Warnings usual =
                                       alternates(rules) ? Warnings{Measure::GoesWaited, 2, 3} : Warnings{};
                                   warnings.set(rules, on ? std::optional(usual) : std::nullopt);
                               }};
    heading(tr("Warnings"));
    add(bound_.check(tr("Warn of long runs or waits"), warns));
    add(bound_.line(
        {newLabel(tr("Mark at")), bound_.number(tr("Mark at"), 1, 999, ofWarnings(&Warnings::quiet)),
         newLabel(tr("announce at")), bound_.number(tr("announce at"), 1, 999, ofWarnings(&Warnings::banner)),
         bound_.choice(tr("Runs are measured in"),
                       {tr("cards"), tr("activations"), tr("goes waited"), tr("activations in 3 goes")},
                       asIndex(ofWarnings(&Warnings::measure))),
         stretch},
        warns.get));
    add(bound_.problems(Setting::Warnings));
}

void SettingsPanel::addTest() {
    const RuleLens<bool> tests = needingTargets(present(member(&RuleSet::test), Test{}));
    const RuleLens<int> tries = ofTest(&Test::tries);
    const RuleLens<bool> again{[tries](const RuleSet& rules) { return tries.get(rules) > 1; },
                               [tries](RuleSet& rules, bool on) { tries.set(rules, on ? 3 : 1); }};
    heading(tr("The command roll"), [](const RuleSet& rules) { return cardsActivate(rules) || rules.test; });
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
    add(bound_.problems(Setting::Test));
}

void SettingsPanel::addAdditions() {
    heading(tr("Which units may act"));
    add(bound_.line({newLabel(tr("From here down, the settings hold in every phase."), Role::Quiet)},
                    [](const RuleSet& rules) { return rules.phases.size() > 1; }));
    add(bound_.line(
        {bound_.check(tr("A unit acts only once, until it is fresh again"), member(&RuleSet::oncePerTurn))},
        [](const RuleSet& rules) {
            return cardsActivate(rules) && (!rules.test || rules.test->tries == 1);
        }));
    add(bound_.line(
        {bound_.check(tr("A card is wasted once every unit has acted"), member(&RuleSet::needsReadyUnit))},
        hasOwnPile));
    add(bound_.line(
        {bound_.check(tr("Tactic cards: King, Queen and Jack"),
                      {[](const RuleSet& rules) { return hasCard(rules, Effect::Tactic); },
                       [](RuleSet& rules, bool on) { setTacticCards(rules, on, cardPalette().cards); }})},
        hasOwnPile));
    add(bound_.line({bound_.switchedNumber(tr("Tokens a side, each pulling an undrawn card"),
                                           member(&RuleSet::tokens), 2)},
                    [](const RuleSet& rules) {
                        return (turnsTopCard(rules) && !cardsAreCommon(rules)) || rules.tokens > 0;
                    }));
    add(bound_.problems(Setting::Tokens));
    add(bound_.check(tr("A unit with a general needs no card or roll"), member(&RuleSet::withGeneral)));
    add(bound_.check(tr("Only units beyond the command radius roll"),
                     needingTargets(member(&RuleSet::commandRadius))));
    add(bound_.labelled(tr("Orders"),
                        bound_.choice({}, {tr("None"), tr("Standing orders"), tr("Delayed orders")},
                                      asIndex(member(&RuleSet::orders)))));
    heading(tr("The battle"));
    add(bound_.switchedNumber(tr("It has a last turn"), orElse(member(&RuleSet::lastTurn), 0), 8));
    add(bound_.labelled(tr("Sides at most"),
                        bound_.number({}, fewestSides, mostSides, member(&RuleSet::mostSides))));
}

void SettingsPanel::addOrders() {
    const RuleLens<MoraleTest> morale = valueIn(member(&RuleSet::morale));
    const RuleLens<bool> tests = present(
        member(&RuleSet::morale), MoraleTest{.name = tr("Morale").toStdString(), .targets = {{{}, {9}}}});
    heading(tr("Orders and pins"), [](const RuleSet& rules) {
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
    add(bound_.problems(Setting::Orders));
}

void SettingsPanel::addRoster() {
    const RuleLens<int> idle{idleLimit, [](RuleSet& rules, int turns) { rules.idleAfter = turns; }};
    const RuleLens<int> parts = lens<RuleSet>([](auto& rules) { return &rules.exhaustion.parts; });
    const RuleLens<int> whole = lens<RuleSet>([](auto& rules) { return &rules.exhaustion.of; });
    heading(tr("The roster"));
    add(bound_.line(
        {bound_.check(tr("A lost unit's card leaves the pile at once"), member(&RuleSet::lostCardsLeave))},
        hasOwnPile));
    add(bound_.switchedNumber(tr("Flag a unit that is idle for so many turns"), idle, usualIdleTurns));
    QWidget* exhaustion = bound_.switchedNumber(tr("A side is exhausted on losing"), parts, 1);
    exhaustion->layout()->addWidget(bound_.line(
        {newLabel("/"), bound_.number(tr("Of its strength"), 1, 100, whole)}, aboveZero(parts, 1).get));
    add(exhaustion);
    heading(tr("States that a unit can be in"));
    add(newStateTable(bound_));
    heading(tr("Counters"));
    add(newMeterTable(bound_));
    add(bound_.problems(Setting::Meters));
}

void SettingsPanel::addCredits() {
    heading(tr("For the gallery"));
    add(newLabel(tr("Designer"), Role::Caption));
    add(bound_.text(tr("Designer"), member(&RuleSet::designer)));
    add(newLabel(tr("How it plays; left empty, Galloper says"), Role::Caption));
    add(bound_.text(tr("How it plays"), member(&RuleSet::about)));
}

} // namespace galloper
