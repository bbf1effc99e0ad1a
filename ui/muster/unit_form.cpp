#include "core/lists/symbols.h"
#include "ui/art/drawing.h"
#include "ui/muster/command_box.h"
#include "ui/muster/forms.h"
#include "ui/session/viewer.h"
#include "ui/widgets/form.h"
#include "ui/widgets/picture_field.h"
#include "ui/words/names.h"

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

} // namespace

void editUnit(QWidget* parent, Viewer& viewer, UnitId id) {
    const Unit& unit = viewer.forces()[id];
    auto* form = new FormDialog(parent, CommandBox::tr("The unit"));
    QLineEdit* name = form->add(CommandBox::tr("Name"), new QLineEdit(qs(unit.name)));

    auto* type = new QComboBox;
    for (const UnitType kind : allUnitTypes)
        type->addItem(typeName(kind));
    QComboBox* symbol = comboOf({CommandBox::tr("As its type")});
    for (int index = 0; index < symbolCount; ++index)
        symbol->addItem(iconOf(drawingOf(static_cast<Symbol>(index))),
                        symbolName(static_cast<Symbol>(index)));
    symbol->setMaxVisibleItems(symbolCount + 1);
    symbol->setCurrentIndex(unit.symbol ? static_cast<int>(*unit.symbol) + 1 : 0);
    QSpinBox* strength = newSpinBox(1, mostStrength, strengthOf(unit));
    type->setCurrentIndex(static_cast<int>(unit.type));
    // A strength that nobody has set follows the type.
    const auto isSet = std::make_shared<bool>(unit.strength.has_value());
    QObject::connect(strength, &QSpinBox::valueChanged, form, [isSet] { *isSet = true; });
    QObject::connect(type, &QComboBox::currentIndexChanged, strength, [strength, isSet](int kind) {
        const QSignalBlocker quiet(strength);
        if (!*isSet)
            strength->setValue(usualStrength(allUnitTypes[kind]));
    });
    // A symbol that was picked for the old type would mislead.
    QObject::connect(
        type, &QComboBox::activated, symbol,
        [symbol, unit, period = periodOf(viewer.forces().units).value_or(Period::Modern)](int kind) {
            const Unit changed{.type = allUnitTypes[kind]};

            const Symbol fitting = changed.type == unit.type ? symbolOf(unit) : symbolFor(changed, period);
            symbol->setCurrentIndex(fitting == modernSymbol(changed.type) ? 0
                                                                          : static_cast<int>(fitting) + 1);
        });
    auto* quality = new QLineEdit(qs(unit.quality));
    quality->setMinimumWidth(150);
    quality->setPlaceholderText(CommandBox::tr("Raw, veteran…"));
    form->addRow({{CommandBox::tr("Type"), type},
                  {CommandBox::tr("Symbol"), symbol},
                  {CommandBox::tr("Strength"), strength},
                  {CommandBox::tr("Quality"), quality}});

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
    const auto applyRulesFields = addRulesFields(*form, viewer.rules(), unit);
    QLineEdit* notes = form->add(CommandBox::tr("Notes"), new QLineEdit(qs(unit.notes)));
    const PictureField* picture = form->add(CommandBox::tr("Picture"), new PictureField(unit.picture));

    form->ask(CommandBox::tr("Keep"), [=, &viewer] {
        strength->interpretText();
        number->interpretText();
        Unit edited = viewer.forces()[id];
        if (!name->text().simplified().isEmpty())
            edited.name = name->text().simplified().toStdString();
        edited.type = allUnitTypes[type->currentIndex()];
        edited.strength = *isSet ? std::optional(strength->value()) : std::nullopt;
        edited.quality = quality->text().simplified().toStdString();
        edited.symbol = symbol->currentIndex() > 0
                            ? std::optional(static_cast<Symbol>(symbol->currentIndex() - 1))
                            : std::nullopt;
        edited.notes = notes->text().trimmed().toStdString();
        edited.picture = picture->hash();
        applyRulesFields(edited);
        edited.arrival.reset();
        if (arrival->currentIndex() > 0)
            edited.arrival = {static_cast<Arrival::On>(arrival->currentIndex() - 1),
                              number->isEnabled() ? number->value() : 1};
        edited.arrived = edited.arrived && edited.arrival == viewer.forces()[id].arrival;
        if (edited != viewer.forces()[id])
            viewer.muster({edited});
    });
}

} // namespace galloper
