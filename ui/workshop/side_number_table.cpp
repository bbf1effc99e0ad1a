#include "core/activation/side_numbers.h"
#include "ui/words/rules/statement.h"
#include "ui/workshop/list_table.h"
#include "ui/workshop/settings_panel.h"
#include "ui/workshop/tables.h"

namespace galloper {
namespace {

/// The side's number as it is for everyone.
SideNumber asUsual(const RuleSet& rules, SideId side, SideNumber::Of number) {
    const auto [least, most] = limitsOf(number);
    return {side, number, std::clamp(numbersIn(rules)[number], least, most)};
}

/// The first that has no line yet.
SideNumber nextSideNumber(const RuleSet& rules) {
    const std::map<SideNumber::Of, int> numbers = numbersIn(rules);
    for (const auto& [number, usual] : numbers)
        for (const SideId side : firstSides(fewestSides))
            if (numberFor(rules, side, number, -1) < 0)
                return asUsual(rules, side, number);
    return asUsual(rules, SideId::Blue, numbers.begin()->first);
}

QWidget* newNumberChoice(const RuleBound& bound, const QString& name, const RuleLens<SideNumber>& own) {
    auto* box = new QComboBox;
    box->setAccessibleName(name);
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    bound.draft().watch(box, [box, own](const RuleSet& rules) {
        std::map<SideNumber::Of, int> numbers = numbersIn(rules);
        // One that the rules no longer have stays in sight, beside its problem.
        numbers.emplace(own.get(rules).of, 0);
        box->clear();
        for (const auto& [number, usual] : numbers)
            box->addItem(sideNumberName(number), static_cast<int>(number));
        box->setCurrentIndex(box->findData(static_cast<int>(own.get(rules).of)));
    });
    QObject::connect(box, &QComboBox::activated, box, [box, own, &draft = bound.draft()] {
        const auto number = static_cast<SideNumber::Of>(box->currentData().toInt());
        draft.change([&](RuleSet& rules) {
            if (number != own.get(rules).of)
                own.set(rules, asUsual(rules, own.get(rules).side, number));
        });
    });
    return box;
}

QWidget* newOwnValue(const RuleBound& bound, const QString& name, const RuleLens<SideNumber>& own) {
    QSpinBox* box = bound.number(name, 0, 0, partOf(own, &SideNumber::value));
    bound.draft().watch(box, [box, own](const RuleSet& rules) {
        const QSignalBlocker quiet(box);
        const auto [least, most] = limitsOf(own.get(rules).of);
        box->setRange(least, most);
        box->setValue(own.get(rules).value);
    });
    return box;
}

} // namespace

QWidget* newSideNumberTable(const RuleBound& bound) {
    QStringList colours;
    for (const SideId side : allSides)
        colours << colourName(side);
    const QString number = SettingsPanel::tr("Has its own");
    const QString value = SettingsPanel::tr("Value");
    return newList<SideNumber>(
        bound,
        {member(&RuleSet::sideNumbers),
         always<SideNumber>(
             {choiceColumn(bound, SettingsPanel::tr("Side"), &SideNumber::side, colours),
              {number, [=](const RuleLens<SideNumber>& own) { return newNumberChoice(bound, number, own); },
               1},
              {value, [=](const RuleLens<SideNumber>& own) { return newOwnValue(bound, value, own); }}}),
         SettingsPanel::tr("+ Add a number for one side"),
         [&draft = bound.draft()](std::vector<SideNumber>& all) {
             all.push_back(nextSideNumber(draft.rules()));
         }});
}

} // namespace galloper
