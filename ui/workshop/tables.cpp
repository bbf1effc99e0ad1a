#include "ui/workshop/tables.h"

#include "core/match.h"
#include "ui/words/names.h"
#include "ui/workshop/list_table.h"
#include "ui/workshop/settings_panel.h"

namespace galloper {

namespace {

/// A row's last target serves for those that follow, so the row grows only when one of them is set.
RuleLens<int> targetAt(const RuleLens<TargetRow>& row, int place, int columns) {
    const RuleLens<std::vector<int>> needs = partOf(row, &TargetRow::needs);
    return {[=](const RuleSet& rules) {
                const std::vector<int> all = needs.get(rules);
                return all.empty() ? 0 : all[std::min(place, count(all) - 1)];
            },
            [=](RuleSet& rules, int target) {
                std::vector<int> all = needs.get(rules);
                all.resize(columns, all.empty() ? target : all.back());
                all[place] = target;
                needs.set(rules, all);
            }};
}

std::vector<ListColumn<ResultLine>> resultColumns(const RuleBound& bound) {
    return {numberColumn(bound, SettingsPanel::tr("From"), &ResultLine::from, 0, mostValue),
            numberColumn(bound, SettingsPanel::tr("To"), &ResultLine::to, 0, mostValue),
            textColumn(bound, SettingsPanel::tr("Result"), &ResultLine::name),
            textColumn(bound, SettingsPanel::tr("What it means"), &ResultLine::text, 2)};
}

void addResult(std::vector<ResultLine>& all) {
    // A last line that takes all the rest hands that on, so that adding a line leaves no gap.
    if (!all.empty() && all.back().to >= mostValue)
        all.back().to = std::min(all.back().from, mostValue - 1);
    all.push_back({all.empty() ? 0 : all.back().to + 1, mostValue,
                   SettingsPanel::tr("Result %1").arg(all.size() + 1).toStdString()});
}

} // namespace

QStringList pickedTypeNames() {
    QStringList names{SettingsPanel::tr("Any type")};
    for (const UnitType type : allUnitTypes)
        names << typeName(type);
    return names;
}

QWidget* newAbilityTable(const RuleBound& bound) {
    return newList<Ability>(
        bound,
        {member(&RuleSet::abilities),
         always<Ability>(
             {textColumn(bound, SettingsPanel::tr("Ability"), &Ability::name, 2),
              textColumn(bound, SettingsPanel::tr("What it does"), &Ability::text, 3),
              numberColumn(bound, SettingsPanel::tr("Dice"), &Ability::dice, 1, mostThrown),
              numberColumn(bound, SettingsPanel::tr("Target"), &Ability::needs, 1, mostValue),
              numberColumn(bound, SettingsPanel::tr("Dice\nbought"), &Ability::moreDice, 0, mostThrown),
              checkColumn(bound, SettingsPanel::tr("Out of\nturn"), &Ability::outOfTurn)}),
         SettingsPanel::tr("+ Add an ability to place dice on"), [](std::vector<Ability>& all) {
             all.push_back({SettingsPanel::tr("Ability %1").arg(all.size() + 1).toStdString()});
         }});
}

QWidget* newActionTable(const RuleBound& bound, const RuleLens<std::vector<Action>>& list) {
    return newList<Action>(
        bound,
        {list,
         always<Action>({textColumn(bound, SettingsPanel::tr("Action"), &Action::name),
                         numberColumn(bound, SettingsPanel::tr("Cost"), &Action::cost, 0, mostValue),
                         numberColumn(bound, SettingsPanel::tr("Draw"), &Action::draw, 0, mostValue),
                         numberColumn(bound, SettingsPanel::tr("Units"), &Action::activates, 0, mostValue)}),
         SettingsPanel::tr("+ Add an action"), [](std::vector<Action>& all) {
             all.push_back({SettingsPanel::tr("New action").toStdString(), 1, 1});
         }});
}

QWidget* newStateTable(const RuleBound& bound) {
    return newList<UnitState>(
        bound,
        {member(&RuleSet::states),
         always<UnitState>({textColumn(bound, SettingsPanel::tr("State"), &UnitState::name),
                            choiceColumn(bound, SettingsPanel::tr("It is cleared"), &UnitState::cleared,
                                         {SettingsPanel::tr("Cleared by hand"),
                                          SettingsPanel::tr("Cleared at the turn's end")})}),
         SettingsPanel::tr("+ Add a state, such as disordered"), [](std::vector<UnitState>& all) {
             all.push_back({all.empty() ? "disordered"
                                        : SettingsPanel::tr("State %1").arg(all.size() + 1).toStdString()});
         }});
}

QWidget* newOrderTable(const RuleBound& bound) {
    return newList<OrderChoice>(
        bound, {member(&RuleSet::orderChoices),
                always<OrderChoice>(
                    {textColumn(bound, SettingsPanel::tr("Order"), &OrderChoice::name),
                     textColumn(bound, SettingsPanel::tr("What it means"), &OrderChoice::text),
                     checkColumn(bound, SettingsPanel::tr("May be\nkept"), &OrderChoice::mayStay),
                     checkColumn(bound, SettingsPanel::tr("Out of\nturn"), &OrderChoice::outOfTurn)}),
                SettingsPanel::tr("+ Add an order to choose when a card comes up"),
                [](std::vector<OrderChoice>& all) {
                    all.push_back({SettingsPanel::tr("Order %1").arg(all.size() + 1).toStdString()});
                }});
}

QWidget* newModifierTable(const RuleBound& bound, const RuleLens<std::vector<Modifier>>& list,
                          const QString& heading) {
    return newList<Modifier>(
        bound, {list,
                always<Modifier>(
                    {textColumn(bound, SettingsPanel::tr("Modifier"), &Modifier::name),
                     numberColumn(bound, heading, &Modifier::by, -mostValue, mostValue),
                     choiceColumn(bound, SettingsPanel::tr("It counts"), &Modifier::counts,
                                  {SettingsPanel::tr("Once, if clicked"), SettingsPanel::tr("For each click"),
                                   SettingsPanel::tr("For each loss")}),
                     choiceColumn(bound, SettingsPanel::tr("Opponent\nsets it if"), &Modifier::measures,
                                  {SettingsPanel::tr("Never", "the opponent sets a modifier"),
                                   SettingsPanel::tr("General far"), SettingsPanel::tr("General near"),
                                   SettingsPanel::tr("Enemy near")})}),
                SettingsPanel::tr("+ Add a modifier, such as distance"), [](std::vector<Modifier>& all) {
                    all.push_back({SettingsPanel::tr("Modifier %1").arg(all.size() + 1).toStdString()});
                }});
}

QWidget* newResultTable(const RuleBound& bound, const RuleLens<std::vector<ResultLine>>& list) {
    constexpr int mostMoves = 9;
    std::vector<ListColumn<ResultLine>> columns = resultColumns(bound);
    columns.push_back(
        numberColumn(bound, SettingsPanel::tr("Opponent's\nmoves"), &ResultLine::moves, 1, mostMoves));
    return newList<ResultLine>(bound,
                               {list, always(columns), SettingsPanel::tr("+ Add a result"), addResult});
}

QWidget* newBlunderTable(const RuleBound& bound, const RuleLens<std::vector<ResultLine>>& list) {
    return newList<ResultLine>(
        bound, {list, always(resultColumns(bound)), SettingsPanel::tr("+ Add a blunder"), addResult});
}

QWidget* newTargetTable(const RuleBound& bound, const RuleLens<std::vector<TargetRow>>& list,
                        const std::function<QStringList(const RuleSet&)>& attempts) {
    const auto columns = [bound, attempts](const RuleSet& rules) {
        const QString type = SettingsPanel::tr("Units of type");
        const QString word = SettingsPanel::tr("Name, quality or tag");
        std::vector<ListColumn<TargetRow>> all{
            {type,
             [=](const RuleLens<TargetRow>& row) {
                 return bound.choice(type, pickedTypeNames(),
                                     asIndexAfterNone(partOf(partOf(row, &TargetRow::units), &Pick::type)));
             }},
            {word,
             [=](const RuleLens<TargetRow>& row) {
                 QLineEdit* field = bound.word(word, partOf(partOf(row, &TargetRow::units), &Pick::named));
                 field->setPlaceholderText(SettingsPanel::tr("any"));
                 return field;
             },
             1}};
        const QStringList names = attempts(rules);
        for (int place = 0; const QString& name : names)
            all.push_back({shortened(name, 10), [=, at = place++](const RuleLens<TargetRow>& row) {
                               return bound.number(name, 0, mostValue, targetAt(row, at, count(names)));
                           }});
        return all;
    };
    return newList<TargetRow>(
        bound,
        {list, columns, SettingsPanel::tr("+ Add targets for some units; the first row that fits counts"),
         [](std::vector<TargetRow>& all) {
             all.insert(all.begin(), all.empty() ? TargetRow{{}, {usualTarget}}
                                                 : TargetRow{{UnitType::Cavalry}, all.back().needs});
         }});
}

} // namespace galloper
