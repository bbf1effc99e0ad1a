#include "core/activation/adjust.h"
#include "core/activation/house_rules.h"
#include "core/match.h"
#include "ui/words/names.h"
#include "ui/workshop/list_table.h"
#include "ui/workshop/settings_panel.h"
#include "ui/workshop/tables.h"

#include <QGridLayout>

#include <algorithm>

namespace galloper {
namespace {

void addHeadings(QGridLayout& grid, const QStringList& headings) {
    for (int column = 0; column < headings.size(); ++column)
        grid.addWidget(newLabel(headings[column], Role::Caption), 0, column, Qt::AlignBottom);
}

template <class Item, class Value>
RuleLens<Value> ofItem(std::vector<Item> RuleSet::* list, int index, Value Item::* field) {
    return lens<RuleSet>(
        [=](auto& rules) { return index < count(rules.*list) ? &((rules.*list)[index].*field) : nullptr; });
}

struct GradeColumn {
    QString heading;
    int least;
    int most;
    std::function<RuleLens<int>(int)> setting;
    bool optional = false;
};

std::vector<GradeColumn> gradeColumns(const RuleSet& rules) {
    const auto plain = [](int Grade::* field) {
        return [field](int index) { return ofItem(&RuleSet::grades, index, field); };
    };
    std::vector<GradeColumn> columns{
        {SettingsPanel::tr("Stars\nfrom"), fewestStars, mostStars, plain(&Grade::fromStars)},
        {SettingsPanel::tr("to"), fewestStars, mostStars, plain(&Grade::toStars)}};
    const auto optional = [&](bool shown, const QString& heading, int none, int most,
                              std::optional<int> Grade::* field) {
        if (shown || std::ranges::any_of(rules.grades,
                                         [field](const Grade& grade) { return (grade.*field).has_value(); }))
            columns.push_back(
                {heading, none, most,
                 [field, none](int index) { return orElse(ofItem(&RuleSet::grades, index, field), none); },
                 true});
    };
    const bool numbers = !cardsAreCommon(rules) && std::ranges::any_of(rules.cards, isNumbered);
    if (numbers)
        columns.push_back(
            {SettingsPanel::tr("Added\nto cards"), -mostValue, mostValue, plain(&Grade::shift)});
    optional(numbers, SettingsPanel::tr("Low\ncopies"), -1, mostCopies, &Grade::lowCopies);
    optional(numbers, SettingsPanel::tr("High\ncopies"), -1, mostCopies, &Grade::highCopies);
    optional(rules.test || rules.commandRadius, SettingsPanel::tr("Target"), 0, 100, &Grade::target);
    optional(usesLevels(rules) || usesRatings(rules),
             usesRatings(rules) ? SettingsPanel::tr("Rating") : SettingsPanel::tr("Level"), 0, 100,
             &Grade::level);
    if (usesGradesDie(rules))
        optional(true, SettingsPanel::tr("Sides of\nhis die"), 1, 100, &Grade::die);
    if (usesGradesBonus(rules))
        columns.push_back({SettingsPanel::tr("Bonus"), -mostValue, mostValue, plain(&Grade::bonus)});
    optional(rules.commandRadius, SettingsPanel::tr("Radius"), 0, 999, &Grade::radius);
    return columns;
}

QStringList headingsOf(const std::vector<GradeColumn>& columns) {
    QStringList headings{SettingsPanel::tr("Grade")};
    for (const GradeColumn& column : columns)
        headings << column.heading;
    return headings;
}

QStringList scaleNames(const RuleSet& rules) {
    QStringList names;
    for (const Scale& scale : rules.scales)
        names << ruleText(scale.name);
    return names;
}

QWidget* scaleChoice(RuleDraft& draft) {
    const RuleBound bound(draft);
    const RuleLens<int> scale{[](const RuleSet& rules) {
                                  return scaleInForce(rules)
                                             ? static_cast<int>(scaleInForce(rules) - rules.scales.data())
                                             : -1;
                              },
                              [](RuleSet& rules, int index) { setScale(rules, rules.scales[index].id); }};
    return bound.labelled(SettingsPanel::tr("The designer's scales"),
                          bound.choice({}, scaleNames(draft.rules()), scale));
}

} // namespace

QWidget* newGradeTable(RuleDraft& draft) {
    const auto shape = [](const RuleSet& rules) {
        return headingsOf(gradeColumns(rules)) + scaleNames(rules) << num(count(rules.grades));
    };
    return newTable(draft, shape, [&draft](const RuleSet& rules, QGridLayout& grid, QVBoxLayout& column) {
        const RuleBound bound(draft);
        const std::vector<GradeColumn> columns = gradeColumns(rules);
        if (rules.grades.empty())
            column.addWidget(
                newLabel(SettingsPanel::tr("All generals are alike under these rules."), Role::Quiet));
        else
            addHeadings(grid, headingsOf(columns));
        for (int index = 0; index < count(rules.grades); ++index) {
            grid.addWidget(
                bound.text(SettingsPanel::tr("Grade"), ofItem(&RuleSet::grades, index, &Grade::name)),
                index + 1, 0);
            int place = 0;
            for (const GradeColumn& cell : columns) {
                QSpinBox* box =
                    bound.number(cell.heading.simplified(), cell.least, cell.most, cell.setting(index));
                box->setSpecialValueText(cell.optional ? "–" : "");
                box->setFixedWidth(50);
                box->setStyleSheet("padding: 5px 0 5px 4px");
                grid.addWidget(box, index + 1, ++place);
            }
            grid.addWidget(
                bound.button("×", Role::Tiny, [index](RuleSet& edited) { removeGrade(edited, index); }),
                index + 1, ++place);
        }
        if (count(rules.grades) < mostStars)
            column.addLayout(rowOf({bound.button(SettingsPanel::tr("+ Add a grade"), Role::Link,
                                                 [](RuleSet& edited) {
                                                     addGrade(edited, SettingsPanel::tr("Grade %1")
                                                                          .arg(edited.grades.size() + 1)
                                                                          .toStdString());
                                                 }),
                                    stretch}));
        if (!rules.scales.empty())
            column.addWidget(scaleChoice(draft));
    });
}

} // namespace galloper
