#include "ui/campaign/rules_box.h"

#include "core/match.h"
#include "ui/widgets/bound.h"
#include "ui/widgets/form.h"
#include "ui/words/campaign/campaign.h"

#include <QGridLayout>
#include <QRegularExpression>
#include <QScrollArea>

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

/// A choice of two, as a switch.
template <class Enum>
Lens<Settings, bool> switchBetween(Enum Settings::* field, Enum off, Enum on) {
    return {[=](const Settings& settings) { return settings.*field == on; },
            [=](Settings& settings, bool checked) { settings.*field = checked ? on : off; }};
}

} // namespace

RulesBox::RulesBox(When when) : when_(when), column_(columnIn(this, 0, 8)) {}

void RulesBox::present(const Map& map, const Terms& terms) {
    settings_.replace(terms.settings);
    ships_ = hasSea(map) && std::ranges::any_of(terms.nations, &Nation::ships);
    clear(column_);
    const Bound bound(settings_);
    const int towns = static_cast<int>(std::ranges::count(map.areas, true, &Area::resource));
    const std::initializer_list<QWidget*> choices{
        bound.choice(tr("Activation"), {tr("By rated generals"), tr("By groups")},
                     asIndex(member(&Settings::activation))),
        bound.choice(tr("Losses"), {tr("Hits"), tr("Strength")}, asIndex(member(&Settings::losses))),
        bound.number(tr("Towns to win, of %1").arg(towns), 1, std::max(towns, settings().resourcesToWin),
                     member(&Settings::resourcesToWin)),
        bound.number(tr("Turns"), 1, 200, member(&Settings::turns))};
    auto* grid = new QGridLayout;
    for (int column = 0; QWidget * field : choices) {
        grid->addWidget(newLabel(field->accessibleName(), Role::Caption), 0, column);
        grid->addWidget(field, 1, column++);
    }
    column_->addLayout(grid);
    QCheckBox* fog = bound.check(tr("Fog of war"), member(&Settings::fog));
    fog->setToolTip(tr("A power sees only what is near its troops and towns."));
    QCheckBox* retreat = bound.check(cureName(Cure::Retreat),
                                     switchBetween(&Settings::retreat, Retreat::Capital, Retreat::Resource));
    retreat->setToolTip(tr("A loser falls back to a friendly town, and not to its capital."));
    QHBoxLayout* row = rowOf({fog, retreat}, 20);
    if (ships_)
        row->addWidget(bound.check(cureName(Cure::Transports), member(&Settings::unlimitedTransports)));
    if (when_ == When::AtTheStart && hasIslandPower(map, terms.nations))
        row->addWidget(bound.check(cureName(Cure::Foothold), member(&Settings::foothold)));
    row->addStretch();
    row->addWidget(newButton(tr("Every other number…"), Role::Link, [this] { askForNumbers(); }));
    column_->addLayout(row);
}

bool RulesBox::isOfUse(const Dial& dial) const {
    const auto among = [&](std::initializer_list<int Settings::*> values) {
        return std::ranges::count(values, dial.value) > 0;
    };
    if (among({&Settings::firstTransports, &Settings::newTransports, &Settings::mostTransports,
               &Settings::seaMove, &Settings::costOfAShip}))
        return ships_;
    return !among({&Settings::resourcesToWin, &Settings::turns}) &&
           (settings().fog || dial.value != &Settings::sight) &&
           (when_ == When::AtTheStart || dial.value != &Settings::batteries);
}

void RulesBox::askForNumbers() {
    auto* numbers = new QWidget;
    // Nothing counts until the form is confirmed.
    auto* trial = new EditedValue(settings());
    trial->setParent(numbers);
    const Bound bound(*trial);
    auto* grid = new QGridLayout(numbers);
    grid->setContentsMargins(0, 0, 8, 0);
    grid->setHorizontalSpacing(16);
    const QStringList listNames{tr("Infantry stands' figures"), tr("Cavalry stands' figures"),
                                tr("Generals' ratings")};
    std::vector<QLineEdit*> lists;
    for (int line = 0; line < count(listSettings) && when_ == When::AtTheStart; ++line) {
        grid->addWidget(newLabel(listNames[line]), line, 0);
        grid->addWidget(lists.emplace_back(listField(listNames[line], settings().*listSettings[line])), line,
                        1, 1, 3);
    }
    for (int index = 0, shown = 0; const QString& name : dialNames()) {
        const Dial& dial = dials[index++];
        if (!isOfUse(dial))
            continue;
        const int row = count(lists) + (shown / 2);
        const int column = 2 * (shown++ % 2);
        grid->addWidget(newParagraph(name), row, column);
        grid->addWidget(bound.number(name, dial.least, dial.most, member(dial.value)), row, column + 1);
    }
    QCheckBox* pool = bound.check(tr("Empty transports are ready at any coast"),
                                  switchBetween(&Settings::ships, Ships::Sail, Ships::Pool));
    grid->addWidget(pool, grid->rowCount(), 0, 1, 4);
    pool->setVisible(ships_);
    auto* form = new FormDialog(this, tr("Every other number"));
    form->add({}, newScrollArea(numbers))->setMinimumSize(820, 440);
    QLabel* problem = form->add({}, newParagraph({}, Role::Problem));
    problem->hide();
    QPushButton* confirm = form->ask(tr("Use these"), [=, this] {
        Settings chosen = trial->value();
        for (int line = 0; line < count(lists); ++line)
            chosen.*listSettings[line] = *numbersIn(lists[line]->text());
        settings_.replace(chosen);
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
