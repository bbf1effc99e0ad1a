#include "core/activation/house_rules.h"
#include "core/match.h"
#include "ui/words/names.h"
#include "ui/workshop/form_settings.h"
#include "ui/workshop/settings_panel.h"
#include "ui/workshop/tables.h"

namespace galloper {
namespace {

constexpr int usualGroup = 4;

template <class Value>
RuleLens<Value> ofRuns(Value RunRules::* field) {
    return lens<RuleSet>([field](auto& rules) { return &(rules.runs.*field); });
}

template <class Value>
RuleLens<Value> ofWarnings(Value Warnings::* field) {
    return lens<RuleSet>(
        [field](auto& rules) { return rules.runs.warnings ? &(*rules.runs.warnings.*field) : nullptr; });
}

} // namespace

void SettingsPanel::addPhaseSettings() {
    const RuleLens<Phase> phase =
        lens<RuleSet>([&draft = draft_](auto& rules) { return &rules.phases[draft.phase()]; });
    const RuleCondition several = [](const RuleSet& rules) { return rules.phases.size() > 1; };
    beginGroup({}, [phase, several](const RuleSet& rules) {
        return several(rules) || !phase.get(rules).name.empty() || !phase.get(rules).reminder.empty();
    });
    addProblems([this](const Problem& problem) { return problem.phase && problem.phase != draft_.phase(); });
    QLineEdit* name = bound_.text(tr("The phase's name"), partOf(phase, &Phase::name));
    QLineEdit* reminder =
        bound_.text(tr("A reminder, shown as it is played"), partOf(phase, &Phase::reminder));
    for (QLineEdit* field : {name, reminder})
        field->setPlaceholderText(field->accessibleName());
    add(bound_.line(
        {newLabel(tr("This phase")), name,
         bound_.line({bound_.button(tr("Remove it"), Role::Link,
                                    [this](RuleSet& rules) { removePhase(rules, draft_.phase()); })},
                     several)}));
    add(reminder);
    QStringList players{tr("Every side")};
    for (const SideId side : firstSides(fewestSides))
        players << tr("%1 only").arg(colourName(side));
    add(bound_.labelled(
        tr("It is played by"), bound_.choice({}, players, asIndexAfterNone(partOf(phase, &Phase::only))),
        [phase, several](const RuleSet& rules) { return several(rules) || phase.get(rules).only; }));
    addProblems([this](const Problem& problem) {
        return problem.setting == Setting::Phases && problem.phase == draft_.phase();
    });
}

void SettingsPanel::addForm() {
    beginGroup();
    add(newFormChoice(bound_));
    add(newFormSettings(bound_));
    addProblems(Setting::Results);
    addProblems(Setting::Blunders);
    addProblems(Setting::Drawing);
    beginGroup(tr("Each side's board"), placesDice);
    add(newAbilityTable(bound_));
    addProblems(Setting::Abilities);
}

void SettingsPanel::addEnding() {
    const RuleLens<bool> reshuffles{[](const RuleSet& rules) { return hasCard(rules, Effect::Reshuffle); },
                                    setJokersReshuffle};
    beginGroup();
    add(bound_.line({bound_.check(tr("The pile is dice in a bag"), member(&RuleSet::diceInABag))},
                    [](const RuleSet& rules) {
                        return (turnsTopCard(rules) && pilesOf(rules) == Piles::Shared) || rules.diceInABag;
                    }));
    add(bound_.line({bound_.check(tr("A joker reshuffles only its own pile"), reshuffles)},
                    [reshuffles](const RuleSet& rules) {
                        return turnsTopCard(rules) && pilesOf(rules) != Piles::Shared &&
                               (reshuffles.get(rules) || hasCard(rules, Effect::EndTurn));
                    }));
    add(bound_.labelled(tr("Jokers or stop cards needed to end the turn"),
                        bound_.number({}, 1, mostValue, {member(&RuleSet::stopsToEnd).get, setStopsToEnd}),
                        [](const RuleSet& rules) {
                            return (usesCards(rules) && hasCard(rules, Effect::EndTurn)) ||
                                   rules.stopsToEnd > 1;
                        }));
    addProblems(Setting::Stops);
    add(bound_.line({bound_.check(tr("Bonus cards are shared out among the generals' piles"),
                                  member(&RuleSet::sharesOutBonuses))},
                    [](const RuleSet& rules) { return pilesOf(rules) == Piles::EachGeneral; }));
}

void SettingsPanel::addWhoMayAct() {
    const RuleLens<std::optional<int>> largest = member(&RuleSet::largestGroup);
    const RuleLens<bool> groups = present(largest, usualGroup);
    const RuleLens<bool> anySize{
        [](const RuleSet& rules) { return rules.largestGroup >= mostValue; },
        [](RuleSet& rules, bool on) { rules.largestGroup = on ? mostValue : usualGroup; }};
    add(bound_.line({newLabel(tr("From here down, the settings hold in every phase."), Role::Quiet)},
                    [](const RuleSet& rules) { return rules.phases.size() > 1; }));
    add(bound_.line(
        {bound_.check(tr("A unit acts only once, until it is fresh again"), member(&RuleSet::oncePerTurn))},
        [](const RuleSet& rules) {
            return (cardsActivate(rules) || placesDice(rules)) && (!rules.test || rules.test->tries == 1);
        }));
    add(bound_.line(
        {bound_.check(tr("A card is wasted once every unit has acted"), member(&RuleSet::needsReadyUnit))},
        hasOwnPile));
    add(bound_.line({bound_.check(tr("Several units may act as one group"), groups)},
                    [](const RuleSet& rules) { return canGroup(rules) || rules.largestGroup; }));
    add(bound_.group(
        {bound_.check(tr("A group may be of any size"), anySize),
         bound_.labelled(tr("Units in a group at most"),
                         bound_.number({}, 1, mostValue - 1, valueIn(largest)), unless(anySize.get))},
        groups.get));
}

void SettingsPanel::addFirstGo() {
    const auto of = [](auto field) { return needingGrades(partOf(member(&RuleSet::firstGo), field)); };
    beginGroup({}, [](const RuleSet& rules) {
        return forms::displayOf(rules.phases.front().form).sidesAlternate || rules.phases.size() > 1 ||
               rules.rollOff || rules.firstGo != FirstGo{} || rules.initiative;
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
    addProblems([](const Problem& problem) { return problem.setting == Setting::Phases && !problem.phase; });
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
    addProblems(Setting::RollOff);
    add(bound_.line(
        {bound_.check(tr("The initiative: its holder says who acts next"), member(&RuleSet::initiative))},
        [](const RuleSet& rules) { return canHaveInitiative(rules) || rules.initiative; }));
}

void SettingsPanel::addRuns() {
    // What is switched on stays in sight, so that it can be switched off.
    beginGroup(tr("Taming runs"), [](const RuleSet& rules) {
        return !alternates(rules) || rules.runs.cap || rules.runs.diminishTo;
    });
    add(bound_.optionalNumber(tr("Cap a run at so many cards"), ofRuns(&RunRules::cap), 3, 1));
    add(bound_.optionalNumber(tr("Diminish each card of a run, to a floor"), ofRuns(&RunRules::diminishTo), 1,
                              0));
    addProblems(Setting::Runs);
}

void SettingsPanel::addWarnings() {
    const RuleLens<std::optional<Warnings>> warnings = ofRuns(&RunRules::warnings);
    const RuleLens<bool> warns{present(warnings, Warnings{}).get, [warnings](RuleSet& rules, bool on) {
                                   const Warnings usual =
                                       alternates(rules) ? Warnings{Measure::GoesWaited, 2, 3} : Warnings{};
                                   warnings.set(rules, on ? std::optional(usual) : std::nullopt);
                               }};
    beginGroup();
    add(bound_.check(tr("Warn of long runs or waits"), warns));
    add(bound_.line(
        {newLabel(tr("Mark at")), bound_.number(tr("Mark at"), 1, 999, ofWarnings(&Warnings::quiet)),
         newLabel(tr("announce at")), bound_.number(tr("announce at"), 1, 999, ofWarnings(&Warnings::banner)),
         bound_.choice(tr("Runs are measured in"),
                       {tr("cards"), tr("activations"), tr("goes waited"), tr("activations in 3 goes")},
                       asIndex(ofWarnings(&Warnings::measure))),
         stretch},
        warns.get));
    addProblems(Setting::Warnings);
}

} // namespace galloper
