#include "ui/words/names.h"
#include "ui/workshop/form_panels.h"
#include "ui/workshop/list_table.h"
#include "ui/workshop/settings_panel.h"
#include "ui/workshop/tables.h"

namespace galloper {

namespace {

using namespace forms;

/// Changing how the top card is turned can change whose the cards are.
RuleLens<draw::Settings> drawOf(const RuleDraft& draft) {
    const RuleLens<draw::Settings> form = settingsOf<draw::Settings>(draft);
    return {form.get, [form](RuleSet& rules, draw::Settings draw) {
                draw.alternate = draw.alternate && draw.piles == Piles::Shared;
                rules.sharesOutBonuses = draw.piles == Piles::EachGeneral &&
                                         (rules.sharesOutBonuses || pilesOf(rules) != draw.piles);
                form.set(rules, draw);
            }};
}

QWidget* newEachCommand(const RuleBound& bound) {
    return bound.check(SettingsPanel::tr("Each command has its own pile and hand"),
                       partOf(settingsOf<hand::Settings>(bound.draft()), &hand::Settings::eachCommand));
}

/// Two settings that players think of as one.
RuleLens<bool> untilAllHaveActed() {
    return {[](const RuleSet& rules) { return rules.oncePerTurn && rules.needsReadyUnit; },
            [](RuleSet& rules, bool on) { rules.oncePerTurn = rules.needsReadyUnit = on; }};
}

} // namespace

Rows drawPanel(const RuleBound& bound) {
    const auto of = [form = drawOf(bound.draft())](auto field) { return partOf(form, field); };
    return {
        bound.labelled(SettingsPanel::tr("Piles"),
                       bound.choice({},
                                    {SettingsPanel::tr("One, shared"), SettingsPanel::tr("One for each side"),
                                     SettingsPanel::tr("One for each general")},
                                    asIndex(of(&draw::Settings::piles)))),
        bound.labelled(SettingsPanel::tr("It lasts"),
                       bound.choice({},
                                    {SettingsPanel::tr("Until a joker, or the last card"),
                                     SettingsPanel::tr("One go for each side")},
                                    asIndex(of(&draw::Settings::turn)))),
        bound.line(
            {bound.check(SettingsPanel::tr("Or until every unit has acted once"), untilAllHaveActed())},
            [](const RuleSet& rules) { return cardsActivate(rules) && !rules.test; }),
        bound.line({bound.check(SettingsPanel::tr("Sides take it in turns to draw"),
                                of(&draw::Settings::alternate))},
                   [](const RuleSet& rules) {
                       return pilesOf(rules) == Piles::Shared && turnLengthOf(rules) == TurnLength::Pile;
                   })};
}

Rows commandDrawPanel(const RuleBound& bound) {
    using hand::CommandDraw;
    const RuleLens<CommandDraw> form = settingsOf<CommandDraw>(bound.draft());
    Rows rows{bound.labelled(SettingsPanel::tr("Sides of the die"),
                             bound.number({}, 2, 100, partOf(form, &CommandDraw::die))),
              bound.optionalNumber(SettingsPanel::tr("A roll so far under the level draws a third card"),
                                   partOf(form, &CommandDraw::thirdCardUnder), 2, 1)};
    for (const SideId side : allSides) {
        const RuleLens<std::optional<int>> level{
            [=](const RuleSet& rules) { return form.get(rules).levels[side]; },
            [=](RuleSet& rules, std::optional<int> value) {
                CommandDraw changed = form.get(rules);
                changed.levels[side] = value;
                form.set(rules, changed);
            }};
        QSpinBox* box = bound.number({}, 0, 100, orElse(level, 0));
        box->setSpecialValueText(SettingsPanel::tr("Its commander's"));
        box->setFixedWidth(160);
        rows << bound.labelled(SettingsPanel::tr("%1's command level").arg(colourName(side)), box);
    }
    return rows << newEachCommand(bound);
}

Rows dealtSharePanel(const RuleBound& bound) {
    using hand::DealtShare;
    const RuleLens<DealtShare> form = settingsOf<DealtShare>(bound.draft());
    return {bound.labelled(SettingsPanel::tr("Share of the cards dealt, per cent"),
                           bound.number({}, 0, 100, partOf(form, &DealtShare::dealPercent))),
            bound.labelled(SettingsPanel::tr("Sides of the die"),
                           bound.number({}, 2, 100, partOf(form, &DealtShare::die))),
            newEachCommand(bound)};
}

Rows paidActionsPanel(const RuleBound& bound) {
    using hand::PaidActions;
    const RuleLens<PaidActions> form = settingsOf<PaidActions>(bound.draft());
    return {bound.labelled(SettingsPanel::tr("Cards in a hand at the start"),
                           bound.number({}, 0, mostValue, partOf(form, &PaidActions::start))),
            bound.labelled(SettingsPanel::tr("Cards in a hand at most"),
                           bound.number({}, 1, mostValue, partOf(form, &PaidActions::most))),
            bound.labelled(SettingsPanel::tr("Cards drawn after an event"),
                           bound.number({}, 0, mostValue, partOf(form, &PaidActions::eventDraw))),
            newEachCommand(bound), newActionTable(bound, partOf(form, &PaidActions::actions))};
}

Rows keptHandPanel(const RuleBound& bound) {
    return {bound.labelled(
                SettingsPanel::tr("Cards in a hand"),
                bound.number({}, 1, mostValue,
                             partOf(settingsOf<hand::KeptHand>(bound.draft()), &hand::KeptHand::size))),
            newEachCommand(bound)};
}

Rows dealPanel(const RuleBound& bound) {
    const auto of = [form = settingsOf<deal::Settings>(bound.draft())](auto field) {
        return partOf(form, field);
    };
    return {
        bound.labelled(SettingsPanel::tr("A card is dealt to"),
                       bound.choice({}, {SettingsPanel::tr("Each unit"), SettingsPanel::tr("Each command")},
                                    asIndex(of(&deal::Settings::to)))),
        bound.labelled(SettingsPanel::tr("Jokers in the pack"),
                       bound.number({}, 0, 2, of(&deal::Settings::jokers))),
        bound.check(SettingsPanel::tr("Aces are high"), of(&deal::Settings::acesHigh)),
        bound.check(SettingsPanel::tr("Whoever is called may hold, and interrupt later"),
                    of(&deal::Settings::mayHold)),
        bound.check(SettingsPanel::tr("Each side keeps its cards secret, and picks who acts"),
                    of(&deal::Settings::secret))};
}

} // namespace galloper
