#include "core/forces/sections.h"
#include "core/lists/retyping.h"
#include "core/match.h"
#include "ui/art/drawing.h"
#include "ui/muster/command_box.h"
#include "ui/muster/forms.h"
#include "ui/muster/type_choice.h"
#include "ui/session/viewer.h"
#include "ui/widgets/form.h"
#include "ui/widgets/picture_field.h"
#include "ui/words/names.h"
#include "ui/words/play/solo.h"
#include "ui/words/troop_types.h"

#include <QCheckBox>
#include <QComboBox>
#include <QSpinBox>

namespace galloper {

namespace {

/// Adds fields for the unit's tags and own targets, where the rules read them. Returns what puts them on a
/// unit.
std::function<void(Unit&)> addRulesFields(FormDialog& form, const RuleSet& rules, const Unit& unit) {
    if (!picksByName(rules) && unit.tags.empty())
        return [](Unit&) {};
    QStringList words;
    std::ranges::transform(unit.tags, std::back_inserter(words), qs);
    QLineEdit* tags = form.add(CommandBox::tr("Tags, by which cards and targets pick it"),
                               new QLineEdit(words.join(u", ")));
    tags->setPlaceholderText(CommandBox::tr("left, skirmisher"));
    auto* row = new QWidget(&form);
    row->setLayout(rowOf({}));
    std::map<std::string, QSpinBox*> targets;
    for (const std::string& attempt : attemptsIn(rules)) {
        QSpinBox* box = targets[attempt] =
            newSpinBox(0, mostValue, unit.targets.contains(attempt) ? unit.targets.at(attempt) : 0);
        box->setSpecialValueText(CommandBox::tr("Usual"));
        box->setAccessibleName(ruleText(attempt));
        static_cast<QBoxLayout*>(row->layout())->addLayout(rowOf({newLabel(ruleText(attempt)), box}, 4));
    }
    if (!targets.empty())
        form.add(CommandBox::tr("Targets of its own"), row);
    return [tags, targets](Unit& edited) {
        edited.tags.clear();
        for (const QString& tag : tags->text().split(u','))
            if (!tag.simplified().isEmpty())
                edited.tags.push_back(tag.simplified().toStdString());
        for (const auto& [attempt, box] : targets) {
            box->interpretText();
            edited.targets.erase(attempt);
            if (box->value() > 0)
                edited.targets[attempt] = box->value();
        }
    };
}

/// Null, where no card is for a section.
QComboBox* addSectionChoice(FormDialog& form, const RuleSet& rules, const Unit& unit) {
    if (!usesSections(rules))
        return nullptr;
    QStringList names{CommandBox::tr("By its command")};
    for (const Flank section : allSections)
        names << sectionName(section);
    return form.add(CommandBox::tr("Section"), comboOf(names, static_cast<int>(unit.section)));
}

/// Null, where there is no opponent to go by it.
QComboBox* addFightingChoice(FormDialog& form, const View& view, const Unit& unit) {
    if (view.opponents.empty())
        return nullptr;
    QStringList names{CommandBox::tr("By its type and symbol")};
    for (const Troops troops : allTroops)
        names << troopsName(troops);
    return form.add(CommandBox::tr("The opponent takes it to fight as"),
                    comboOf(names, unit.fightsAs ? static_cast<int>(*unit.fightsAs) + 1 : 0));
}

std::optional<Troops> troopsPickedIn(const QComboBox& choice) {
    return choice.currentIndex() > 0 ? std::optional(allTroops[choice.currentIndex() - 1]) : std::nullopt;
}

/// An assumed type has a row of its own, so that picking the same type confirms it.
QComboBox* typeChoiceFor(const Unit& unit) {
    auto* choice = new QComboBox;
    if (unit.typeAssumed)
        choice->addItem(typeText(unit));
    for (const UnitType type : allUnitTypes)
        choice->addItem(typeName(type), static_cast<int>(type));
    choice->setCurrentIndex(unit.typeAssumed ? 0 : static_cast<int>(unit.type));
    return choice;
}

/// Nothing while the type is as the form found it.
std::optional<UnitType> typePickedIn(const QComboBox& choice, const Unit& unit) {
    if (!choice.currentData().isValid())
        return std::nullopt;
    const auto type = static_cast<UnitType>(choice.currentData().toInt());
    return unit.typeAssumed || type != unit.type ? std::optional(type) : std::nullopt;
}

std::optional<Symbol> symbolPickedIn(const QComboBox& choice) {
    if (choice.currentIndex() <= 0)
        return std::nullopt;
    return static_cast<Symbol>(choice.currentIndex() - 1);
}

/// Ticked where the list left the type open. Otherwise one unit is as likely to be the exception.
QCheckBox* addLikeUnitsSwitch(FormDialog& form, const Unit& unit, const QComboBox* type) {
    QCheckBox* all = form.add(
        {}, new QCheckBox(plainItem(CommandBox::tr("The same type for all \"%1\", here and in later lists")
                                        .arg(shortened(likenessOf(unit), 40)))));
    all->setChecked(unit.typeAssumed);
    all->setEnabled(false);
    all->setVisible(!troopWordOf(unit).isEmpty());
    QObject::connect(type, &QComboBox::currentIndexChanged, all,
                     [=] { all->setEnabled(typePickedIn(*type, unit).has_value()); });
    return all;
}

/// In one step, so that one undo takes it all back.
void keepWithLikeUnits(Viewer& viewer, const Library& library, const Unit& edited) {
    const Unit before = viewer.forces()[edited.id];
    std::vector<UnitId> others = unitsLike(viewer.forces(), before);
    std::erase(others, edited.id);
    Changes changes = retype(viewer.forces(), others, edited.type);
    changes.emplace_back(edited);
    if (viewer.muster(changes))
        emit viewer.news(learnType(library, before, edited.type, count(others) + 1));
}

} // namespace

void editUnit(QWidget* parent, Viewer& viewer, const Library& library, UnitId id) {
    const Unit& unit = viewer.forces()[id];
    auto* form = new FormDialog(parent, CommandBox::tr("The unit"));
    QLineEdit* name = form->add(CommandBox::tr("Name"), new QLineEdit(qs(unit.name)));

    QComboBox* type = typeChoiceFor(unit);
    QComboBox* symbol = comboOf({CommandBox::tr("As its type")});
    for (int index = 0; index < symbolCount; ++index)
        symbol->addItem(iconOf(drawingOf(static_cast<Symbol>(index))),
                        symbolName(static_cast<Symbol>(index)));
    symbol->setMaxVisibleItems(symbolCount + 1);
    symbol->setCurrentIndex(unit.symbol ? static_cast<int>(*unit.symbol) + 1 : 0);
    QSpinBox* strength = newSpinBox(1, mostStrength, strengthOf(unit));
    // A strength that nobody has set follows the type.
    const auto isSet = std::make_shared<bool>(unit.strength.has_value());
    QObject::connect(strength, &QSpinBox::valueChanged, form, [isSet] { *isSet = true; });
    QObject::connect(type, &QComboBox::currentIndexChanged, strength, [=] {
        const QSignalBlocker quiet(strength);
        if (!*isSet)
            strength->setValue(usualStrength(typePickedIn(*type, unit).value_or(unit.type)));
    });
    // A symbol that was picked for the old type would mislead.
    QObject::connect(type, &QComboBox::currentIndexChanged, symbol, [=, &viewer] {
        const std::optional<Symbol> fitting =
            symbolOnRetyping(viewer.forces(), unit, typePickedIn(*type, unit).value_or(unit.type));
        symbol->setCurrentIndex(fitting ? static_cast<int>(*fitting) + 1 : 0);
    });
    auto* quality = new QLineEdit(qs(unit.quality));
    quality->setMinimumWidth(150);
    quality->setPlaceholderText(CommandBox::tr("Raw, veteran…"));
    form->addRow({{CommandBox::tr("Type"), type},
                  {CommandBox::tr("Symbol"), symbol},
                  {CommandBox::tr("Strength"), strength},
                  {CommandBox::tr("Quality"), quality}});
    const QCheckBox* forAll = addLikeUnitsSwitch(*form, unit, type);
    const QComboBox* fighting = addFightingChoice(*form, viewer.view(), unit);

    auto* arrival = new QComboBox;
    arrival->addItems({CommandBox::tr("On the table from the start"),
                       CommandBox::tr("At the start of a turn"), CommandBox::tr("On a joker"),
                       CommandBox::tr("On a chance card, or when called"),
                       CommandBox::tr("On a D6, as each turn ends")});
    QSpinBox* number = newSpinBox(1, 9999, unit.arrival ? unit.arrival->number : 2);
    QObject::connect(arrival, &QComboBox::currentIndexChanged, number,
                     [number](int on) { number->setEnabled(on == 1 || on == 2 || on == 4); });
    number->setEnabled(false);
    arrival->setCurrentIndex(unit.arrival ? static_cast<int>(unit.arrival->on) + 1 : 0);
    form->addRow(
        {{CommandBox::tr("Arrives"), arrival}, {CommandBox::tr("Which turn, joker or roll"), number}});
    const QComboBox* section = addSectionChoice(*form, viewer.rules(), unit);
    const auto applyRulesFields = addRulesFields(*form, viewer.rules(), unit);
    QLineEdit* notes = form->add(CommandBox::tr("Notes"), new QLineEdit(qs(unit.notes)));
    const PictureField* picture = form->add(CommandBox::tr("Picture"), new PictureField(unit.picture));

    form->ask(CommandBox::tr("Keep"), [=, &viewer, &library] {
        strength->interpretText();
        number->interpretText();
        Unit edited = viewer.forces()[id];
        if (!name->text().simplified().isEmpty())
            edited.name = name->text().simplified().toStdString();
        const std::optional<UnitType> picked = typePickedIn(*type, unit);
        if (picked)
            settleType(edited, *picked);
        edited.strength = *isSet ? std::optional(strength->value()) : std::nullopt;
        edited.quality = quality->text().simplified().toStdString();
        edited.symbol = symbolPickedIn(*symbol);
        edited.notes = notes->text().trimmed().toStdString();
        edited.picture = picture->hash();
        applyRulesFields(edited);
        if (fighting)
            edited.fightsAs = troopsPickedIn(*fighting);
        if (section && section->currentIndex() >= 0)
            edited.section = static_cast<Flank>(section->currentIndex());
        edited.arrival.reset();
        if (arrival->currentIndex() > 0)
            edited.arrival = {static_cast<Arrival::On>(arrival->currentIndex() - 1),
                              number->isEnabled() ? number->value() : 1};
        edited.arrived = edited.arrived && edited.arrival == viewer.forces()[id].arrival;
        if (picked && forAll->isChecked())
            keepWithLikeUnits(viewer, library, edited);
        else if (edited != viewer.forces()[id])
            viewer.muster({edited});
    });
}

} // namespace galloper
