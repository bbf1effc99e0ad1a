#include "ui/workshop/gists.h"

#include "core/activation/house_rules.h"
#include "core/match.h"
#include "ui/words/names.h"
#include "ui/workshop/form_settings.h"
#include "ui/workshop/settings_panel.h"

namespace galloper {
namespace {

QString onlyIf(bool on, const QString& words) {
    return on ? words : QString();
}

} // namespace

QStringList activationGist(const RuleSet& rules) {
    QStringList on;
    for (const Phase& phase : rules.phases)
        on << formName(phase.form);
    return on << onlyIf(!rules.abilities.empty(), SettingsPanel::tr("A board"))
              << onlyIf(rules.diceInABag, SettingsPanel::tr("Dice in a bag"))
              << onlyIf(rules.oncePerTurn, SettingsPanel::tr("Each unit acts once"))
              << onlyIf(rules.largestGroup.has_value(), SettingsPanel::tr("Groups"));
}

QStringList sequenceGist(const RuleSet& rules) {
    const std::array starts{onlyIf(rules.rollOff, SettingsPanel::tr("A roll for the first go")),
                            SettingsPanel::tr("The sides start by turns"),
                            SettingsPanel::tr("The first to finish starts"),
                            SettingsPanel::tr("A roll each turn")};
    return {onlyIf(playsSideBySide(rules), SettingsPanel::tr("One side plays every phase")),
            starts[static_cast<std::size_t>(rules.firstGo.by)],
            onlyIf(rules.initiative, SettingsPanel::tr("The initiative")),
            onlyIf(rules.runs.cap.has_value(),
                   SettingsPanel::tr("Runs capped at %1").arg(rules.runs.cap.value_or(0))),
            onlyIf(rules.runs.diminishTo.has_value(), SettingsPanel::tr("Runs diminish")),
            onlyIf(rules.runs.warnings.has_value(), SettingsPanel::tr("Warnings"))};
}

QStringList commandGist(const RuleSet& rules) {
    return {onlyIf(rules.test.has_value(), SettingsPanel::tr("The command roll")),
            onlyIf(rules.test && rules.test->tries > 1, SettingsPanel::tr("Acting again")),
            onlyIf(rules.withGeneral, SettingsPanel::tr("Units with a general")),
            onlyIf(rules.commandRadius, SettingsPanel::tr("Command radius")),
            onlyIf(rules.orders == Orders::Standing, SettingsPanel::tr("Standing orders")),
            onlyIf(rules.orders == Orders::Delayed, SettingsPanel::tr("Delayed orders")),
            onlyIf(!rules.grades.empty(), SettingsPanel::tr("Grades of general")),
            onlyIf(!rules.orderChoices.empty(), SettingsPanel::tr("A choice of orders")),
            onlyIf(rules.morale.has_value(), SettingsPanel::tr("A morale test"))};
}

QStringList frictionGist(const RuleSet& rules) {
    return {onlyIf(hasTacticCards(rules), SettingsPanel::tr("Tactic cards")),
            onlyIf(rules.tokens > 0, SettingsPanel::tr("Tokens")),
            onlyIf(rules.countdown.has_value(), SettingsPanel::tr("A countdown")),
            onlyIf(rules.chance.has_value(), SettingsPanel::tr("A chance deck")),
            onlyIf(rules.blunders.has_value(), SettingsPanel::tr("Blunders"))};
}

QStringList rosterGist(const RuleSet& rules) {
    QStringList on{
        onlyIf(rules.lostCardsLeave, SettingsPanel::tr("Lost units leave the pile")),
        onlyIf(idleLimit(rules) > 0, SettingsPanel::tr("Idle units are flagged")),
        onlyIf(
            rules.exhaustion.parts > 0,
            SettingsPanel::tr("Exhaustion at %1/%2").arg(rules.exhaustion.parts).arg(rules.exhaustion.of))};
    for (const UnitState& state : rules.states)
        on << ruleText(state.name);
    for (const Meter& counter : rules.counters)
        on << ruleText(counter.name);
    return on;
}

QStringList battleGist(const RuleSet& rules) {
    QStringList on{
        onlyIf(rules.lastTurn.has_value(),
               SettingsPanel::tr("Turn %1 is the last").arg(rules.lastTurn.value_or(0))),
        onlyIf(rules.mostSides < mostSides, SettingsPanel::tr("%1 sides at most").arg(rules.mostSides))};
    for (const SideNumber& own : rules.sideNumbers)
        on << SettingsPanel::tr("%1 has its own numbers").arg(colourName(own.side));
    return on;
}

} // namespace galloper
