#include "core/match.h"
#include "ui/words/names.h"
#include "ui/workshop/form_settings.h"
#include "ui/workshop/list_table.h"
#include "ui/workshop/settings_panel.h"
#include "ui/workshop/tables.h"

namespace galloper {

namespace {

/// Cards and dice name their meter, and must follow it.
RuleLens<std::string> nameOf(const RuleLens<Meter>& meter) {
    const RuleLens<std::string> name = partOf(meter, &Meter::name);
    return {name.get, [name](RuleSet& rules, const std::string& now) {
                const std::string was = name.get(rules);
                name.set(rules, now);
                for (CardRule& card : rules.cards)
                    if (!was.empty() && card.steps == was)
                        card.steps = now;
                for (Phase& phase : rules.phases)
                    followMeter(phase.form, was, now);
            }};
}

QWidget* newSpendings(const RuleBound& bound, const RuleLens<Meter>& meter) {
    return newList<Spending>(
        bound, {partOf(meter, &Meter::spendings),
                always<Spending>(
                    {textColumn(bound, SettingsPanel::tr("It can be spent on"), &Spending::name),
                     numberColumn(bound, SettingsPanel::tr("Cost"), &Spending::cost, 1, mostValue),
                     choiceColumn(
                         bound, SettingsPanel::tr("Which gives"), &Spending::gives,
                         {SettingsPanel::tr("What its name says"), SettingsPanel::tr("One more activation"),
                          SettingsPanel::tr("An undrawn card, now"), SettingsPanel::tr("A drawn card again"),
                          SettingsPanel::tr("A unit, after the end card")})}),
                SettingsPanel::tr("+ Add something to spend it on"), [](std::vector<Spending>& all) {
                    all.push_back({SettingsPanel::tr("Option %1").arg(all.size() + 1).toStdString()});
                }});
}

/// What only a meter that is somebody's can do.
QWidget* newUses(const RuleBound& bound, const RuleLens<Meter>& meter) {
    const auto of = [&](auto field) { return partOf(meter, field); };
    const RuleCondition isSides = [meter](const RuleSet& rules) {
        return meter.get(rules).on == Meter::On::Side || !meter.get(rules).spendings.empty();
    };
    QLineEdit* makes = bound.text({}, of(&Meter::makes));
    makes->setPlaceholderText(SettingsPanel::tr("Nothing"));
    return bound.group(
        {bound.labelled(SettingsPanel::tr("Each step makes a unit's tests harder by"),
                        bound.number({}, -mostValue, mostValue, of(&Meter::hinders))),
         bound.line({bound.check(SettingsPanel::tr("A test that is passed takes a step off"),
                                 of(&Meter::passRemoves))},
                    unless(equals(of(&Meter::hinders), 0))),
         bound.labelled(SettingsPanel::tr("At its limit it makes a kept token called"), makes),
         bound.line(
             {bound.switchedNumber(SettingsPanel::tr("So many of its cards in a row draw a chance card"),
                                   of(&Meter::chanceAfter), 3)},
             [meter](const RuleSet& rules) {
                 return meter.get(rules).by == Meter::By::CardOrRoll && turnsTopCard(rules);
             }),
         bound.group({newSpendings(bound, meter)}, isSides)},
        [meter, isSides](const RuleSet& rules) {
            return meter.get(rules).on != Meter::On::Battle || isSides(rules);
        });
}

QWidget* newMeter(const RuleBound& bound, int index) {
    const RuleLens<Meter> meter = itemOf(member(&RuleSet::counters), index);
    const auto of = [&](auto field) { return partOf(meter, field); };
    QSpinBox* amount = bound.number(SettingsPanel::tr("Amount"), 1, 100, of(&Meter::step));
    bound.draft().watch(amount, [amount, by = of(&Meter::by)](const RuleSet& now) {
        amount->setPrefix(by.get(now) == Meter::By::Die ? SettingsPanel::tr("D", "as in D6") : QString());
        amount->setEnabled(by.get(now) != Meter::By::Hand && by.get(now) != Meter::By::CardOrRoll);
    });
    QWidget* box = newFrame(Role::Row);
    QVBoxLayout* column = columnIn(box, 8, 5);
    column->addLayout(rowOf(
        {bound.text(SettingsPanel::tr("Counter"), nameOf(meter)),
         bound.choice(SettingsPanel::tr("Whose it is"),
                      {SettingsPanel::tr("One for the battle"), SettingsPanel::tr("One for each side"),
                       SettingsPanel::tr("One for each command"), SettingsPanel::tr("One for each unit")},
                      asIndex(of(&Meter::on))),
         newRemover(bound, member(&RuleSet::counters), index)}));
    column->addLayout(rowOf({bound.choice(SettingsPanel::tr("It moves"),
                                          {SettingsPanel::tr("By hand"), SettingsPanel::tr("Each turn"),
                                           SettingsPanel::tr("Each joker"), SettingsPanel::tr("A die a turn"),
                                           SettingsPanel::tr("By a card or a roll")},
                                          asIndex(of(&Meter::by))),
                             amount, stretch, newLabel(SettingsPanel::tr("From")),
                             bound.number(SettingsPanel::tr("From"), -9999, 9999, of(&Meter::start)),
                             newLabel(SettingsPanel::tr("to")),
                             bound.number(SettingsPanel::tr("To"), -9999, 9999, of(&Meter::limit))}));
    column->addWidget(
        bound.labelled(SettingsPanel::tr("It starts again"),
                       bound.choice({},
                                    {SettingsPanel::tr("Never"), SettingsPanel::tr("Each go"),
                                     SettingsPanel::tr("Each phase"), SettingsPanel::tr("Each turn")},
                                    asIndex(of(&Meter::reset)))));
    column->addWidget(newUses(bound, meter));
    return box;
}

} // namespace

QWidget* newMeterTable(const RuleBound& bound) {
    const auto shape = [](const RuleSet& rules) { return QStringList{num(count(rules.counters))}; };
    return newTable(
        bound.draft(), shape, [bound](const RuleSet& rules, QGridLayout& grid, QVBoxLayout& below) {
            for (int index = 0; index < count(rules.counters); ++index)
                grid.addWidget(newMeter(bound, index), index, 0);
            const auto add = [](RuleSet& edited) {
                const QString name = edited.counters.empty()
                                         ? SettingsPanel::tr("Nightfall")
                                         : SettingsPanel::tr("Counter %1").arg(edited.counters.size() + 1);
                edited.counters.push_back({name.toStdString()});
            };
            below.addLayout(
                rowOf({bound.button(SettingsPanel::tr("+ Add a counter, such as nightfall, pins or flags"),
                                    Role::Link, add),
                       stretch}));
        });
}

} // namespace galloper
