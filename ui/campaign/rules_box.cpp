#include "ui/campaign/rules_box.h"

#include "core/match.h"
#include "ui/widgets/form.h"
#include "ui/words/campaign/campaign.h"

#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <QRegularExpression>
#include <QScrollArea>
#include <QSpinBox>

#include <algorithm>

namespace galloper {

using namespace campaign;

namespace {

constexpr std::array listSettings{&Settings::infantry, &Settings::cavalry, &Settings::generals};

std::optional<std::vector<int>> numbersIn(const QString& text) {
    std::vector<int> numbers;
    for (const QString& word : text.split(QRegularExpression(R"([\s,;]+)"), Qt::SkipEmptyParts))
        numbers.push_back(word.toInt());
    const bool sound = count(numbers) <= mostOfAnArm && std::ranges::all_of(numbers, [](int number) {
                           return number >= 1 && number <= mostFigures;
                       });
    return sound ? std::optional(numbers) : std::nullopt;
}

QLineEdit* listField(const QString& name, const std::vector<int>& numbers) {
    QStringList words;
    for (const int number : numbers)
        words << num(number);
    auto* field = new QLineEdit(words.join(u", "));
    field->setAccessibleName(name);
    return field;
}

} // namespace

RulesBox::RulesBox(When when) : when_(when), column_(columnIn(this, 0, 8)) {}

void RulesBox::present(const Map& map, const Terms& terms) {
    settings_ = terms.settings;
    ships_ = hasSea(map) && std::ranges::any_of(terms.nations, &Nation::ships);
    clear(column_);
    QComboBox* activation =
        comboOf({tr("By rated generals"), tr("By groups")}, static_cast<int>(settings_.activation));
    QComboBox* losses = comboOf({tr("Hits"), tr("Strength")}, static_cast<int>(settings_.losses));
    connect(activation, &QComboBox::activated, this,
            [this](int index) { settings_.activation = static_cast<Activation>(index); });
    connect(losses, &QComboBox::activated, this,
            [this](int index) { settings_.losses = static_cast<Losses>(index); });
    const int towns = static_cast<int>(std::ranges::count(map.areas, true, &Area::resource));
    auto* grid = new QGridLayout;
    for (int column = 0; const auto& [caption, field] : std::initializer_list<std::pair<QString, QWidget*>>{
                             {tr("Activation"), activation},
                             {tr("Losses"), losses},
                             {tr("Towns to win, of %1").arg(towns),
                              newDial(&Settings::resourcesToWin, std::max(towns, settings_.resourcesToWin))},
                             {tr("Turns"), newDial(&Settings::turns, 200)}}) {
        field->setAccessibleName(caption);
        grid->addWidget(newLabel(caption, Role::Caption), 0, column);
        grid->addWidget(field, 1, column++);
    }
    column_->addLayout(grid);
    QHBoxLayout* row =
        rowOf({newSwitch(tr("Fog of war"), settings_.fog, [this](bool on) { settings_.fog = on; }),
               newSwitch(cureName(Cure::Retreat), settings_.retreat == Retreat::Resource,
                         [this](bool on) { settings_.retreat = on ? Retreat::Resource : Retreat::Capital; })},
              20);
    row->itemAt(0)->widget()->setToolTip(tr("A power sees only what is near its troops and towns."));
    row->itemAt(1)->widget()->setToolTip(
        tr("A loser falls back to a friendly town, and not to its capital."));
    if (ships_)
        row->addWidget(newSwitch(cureName(Cure::Transports), settings_.unlimitedTransports,
                                 [this](bool on) { settings_.unlimitedTransports = on; }));
    if (when_ == When::AtTheStart && hasIslandPower(map, terms.nations))
        row->addWidget(newSwitch(cureName(Cure::Foothold), settings_.foothold,
                                 [this](bool on) { settings_.foothold = on; }));
    row->addStretch();
    row->addWidget(newButton(tr("Every other number…"), Role::Link, [this] { askForNumbers(); }));
    column_->addLayout(row);
}

QWidget* RulesBox::newSwitch(const QString& text, bool on, std::function<void(bool)> set) {
    auto* box = new QCheckBox(text);
    box->setChecked(on);
    connect(box, &QCheckBox::clicked, this, std::move(set));
    return box;
}

QSpinBox* RulesBox::newDial(int Settings::* value, int most) {
    QSpinBox* box = newSpinBox(1, most, settings_.*value);
    box->setKeyboardTracking(true);
    connect(box, &QSpinBox::valueChanged, this, [this, value](int number) { settings_.*value = number; });
    return box;
}

bool RulesBox::isOfUse(const Dial& dial) const {
    const auto among = [&](std::initializer_list<int Settings::*> values) {
        return std::ranges::count(values, dial.value) > 0;
    };
    if (among({&Settings::firstTransports, &Settings::newTransports, &Settings::mostTransports,
               &Settings::seaMove, &Settings::costOfAShip}))
        return ships_;
    return !among({&Settings::resourcesToWin, &Settings::turns}) &&
           (settings_.fog || dial.value != &Settings::sight) &&
           (when_ == When::AtTheStart || dial.value != &Settings::batteries);
}

void RulesBox::askForNumbers() {
    auto* numbers = new QWidget;
    auto* grid = new QGridLayout(numbers);
    grid->setContentsMargins(0, 0, 8, 0);
    grid->setHorizontalSpacing(16);
    const QStringList listNames{tr("Infantry stands' figures"), tr("Cavalry stands' figures"),
                                tr("Generals' ratings")};
    std::vector<QLineEdit*> lists;
    for (int line = 0; line < count(listSettings) && when_ == When::AtTheStart; ++line) {
        grid->addWidget(newLabel(listNames[line]), line, 0);
        grid->addWidget(lists.emplace_back(listField(listNames[line], settings_.*listSettings[line])), line,
                        1, 1, 3);
    }
    std::vector<std::pair<int Settings::*, QSpinBox*>> boxes;
    for (int index = 0; const QString& name : dialNames()) {
        const Dial& dial = dials[index++];
        if (!isOfUse(dial))
            continue;
        QSpinBox* box = newSpinBox(dial.least, dial.most, settings_.*dial.value);
        box->setAccessibleName(name);
        grid->addWidget(newParagraph(name), count(lists) + (count(boxes) / 2), 2 * (count(boxes) % 2));
        grid->addWidget(box, count(lists) + (count(boxes) / 2), (2 * (count(boxes) % 2)) + 1);
        boxes.emplace_back(dial.value, box);
    }
    auto* pool = new QCheckBox(tr("Empty transports are ready at any coast"));
    pool->setChecked(settings_.ships == Ships::Pool);
    grid->addWidget(pool, grid->rowCount(), 0, 1, 4);
    pool->setVisible(ships_);
    auto* form = new Form(this, tr("Every other number"));
    form->add({}, newScrollArea(numbers))->setMinimumSize(820, 440);
    QLabel* problem = form->add({}, newParagraph({}, Role::Problem));
    problem->hide();
    QPushButton* confirm = form->ask(tr("Use these"), [=, this] {
        for (int line = 0; line < count(lists); ++line)
            settings_.*listSettings[line] = *numbersIn(lists[line]->text());
        for (const auto& [value, box] : boxes) {
            box->interpretText();
            settings_.*value = box->value();
        }
        settings_.ships = pool->isChecked() ? Ships::Pool : Ships::Sail;
    });
    const auto check = [=] {
        const auto bad =
            std::ranges::find_if(lists, [](const QLineEdit* list) { return !numbersIn(list->text()); });
        if (bad != lists.end())
            problem->setText(tr("%1: give at most %2 numbers, each from 1 to %3.")
                                 .arg((*bad)->accessibleName(), num(mostOfAnArm), num(mostFigures)));
        problem->setVisible(bad != lists.end());
        confirm->setEnabled(bad == lists.end());
    };
    for (const QLineEdit* list : lists)
        connect(list, &QLineEdit::textChanged, form, check);
}

} // namespace galloper
