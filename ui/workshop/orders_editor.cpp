#include "ui/workshop/orders_editor.h"

#include "core/files/keeping.h"
#include "ui/session/library.h"
#include "ui/widgets/table_form.h"
#include "ui/words/play/solo.h"

#include <QComboBox>

namespace galloper {

namespace {

template <class Values, class Name>
QStringList namesOrAny(const Values& values, Name name) {
    QStringList names{OrdersEditor::tr("Any")};
    for (const auto value : values)
        names << name(value);
    return names;
}

template <class Enum>
QString cellOf(std::optional<Enum> value) {
    return num(value ? static_cast<int>(*value) + 1 : 0);
}

template <class Enum>
std::optional<Enum> choiceAt(const Row& row, int column) {
    const int index = row.cell(column).toInt();
    return index > 0 ? std::optional(static_cast<Enum>(index - 1)) : std::nullopt;
}

int numberAt(const Row& row, int column, const QString& name, int most) {
    bool whole = false;
    const int number = row.cell(column).toInt(&whole);
    if (!whole || number < 0 || number > most)
        throw FileError(OrdersEditor::tr("Line %1").arg(row.line),
                        OrdersEditor::tr("\"%1\" must be a number from 0 to %2").arg(name).arg(most));
    return number;
}

int weightAt(const Row& row, int column, int least) {
    bool whole = false;
    const int weight = row.cell(column).toInt(&whole);
    if (!whole || weight < least || weight > 100)
        throw FileError(OrdersEditor::tr("Line %1").arg(row.line),
                        OrdersEditor::tr("the weight must be a number from %1 to 100").arg(least));
    return weight;
}

/// Lines with the same conditions are one row, wherever they stand. A new row goes first, where it can come
/// up.
std::vector<solo::OrderRow> rowsIn(const Sheet& sheet, const std::vector<solo::OrderRow>& before,
                                   std::vector<int>& firstLines) {
    std::vector<solo::OrderRow> rows;
    for (const Row& line : sheet.rows) {
        const solo::Condition when{choiceAt<solo::Stance>(line, 1), choiceAt<Troops>(line, 0),
                                   choiceAt<solo::Contact>(line, 2), line.cell(3).toInt() == 1,
                                   line.cell(3).toInt() == 2};
        auto row = std::ranges::find(rows, when, &solo::OrderRow::when);
        if (row == rows.end()) {
            const int place = std::ranges::count(before, when, &solo::OrderRow::when) > 0 ? count(rows) : 0;
            row = rows.insert(rows.begin() + place, {when});
            firstLines.insert(firstLines.begin() + place, line.line);
        }
        if (line.cell(6).isEmpty())
            throw FileError(OrdersEditor::tr("Line %1").arg(line.line), OrdersEditor::tr("it has no order"));
        row->lines.push_back({line.cell(6).toStdString(), static_cast<solo::Way>(line.cell(4).toInt()),
                              line.cell(5).isEmpty() ? 1 : weightAt(line, 5, 1)});
    }
    return rows;
}

void checkRows(const solo::OrderTables& tables, const std::vector<int>& firstLines) {
    const std::optional<solo::TableProblem> problem = problemIn(tables);
    if (problem && problem->why == solo::TableProblem::Why::NeverComesUp)
        throw FileError(OrdersEditor::tr("Line %1").arg(firstLines[problem->row]),
                        OrdersEditor::tr("it can never come up, since other lines take all its cases"));
}

} // namespace

OrdersEditor::OrdersEditor(QWidget* parent, const Library& library)
    : FormDialog(parent, tr("The opponent's orders")), library_(library), names_(new QComboBox),
      name_(new InlineText(theme::serif(18),
                           [this](const QString& text) {
                               solo::OrderTables renamed = chosen();
                               renamed.name = text.isEmpty() ? renamed.name : text.toStdString();
                               attempt([&] { offer(library_.keep(renamed, chosen()).id); });
                           })),
      problem_(newParagraph({}, Role::Problem)) {
    add({}, newParagraph(tr("The opponent works out its orders from the battlefield. These tables tell it "
                            "how troops fight in a period, and which plans to favour. A built-in one that "
                            "you change is kept as a copy of your own."),
                         Role::Quiet));
    add(tr("The tables"), names_);
    add(tr("Their name"), name_);
    QPushButton* bring = newButton(tr("Import…"), Role::Link, [this] {
        const QString path =
            askForFile(this, windowTitle(), tr("Galloper orders (*%1);;All files (*)").arg(ordersSuffix));
        if (!path.isEmpty())
            import(path);
    });
    QPushButton* share = newButton(tr("Save as a file to share…"), Role::Link, [this] {
        solo::OrderTables shared = chosen();
        shared.id.clear();
        if (const QString path = askWhereToSave(this, windowTitle(), ruleText(shared.name), ordersSuffix);
            !path.isEmpty())
            attempt([&] { exportFile(path, orderTablesText(shared)); });
    });
    add({}, new QWidget)
        ->setLayout(
            rowOf({newButton(tr("Ranges, fire and melee…"), Role::Ordinary, [this] { editFighting(); }),
                   newButton(tr("Change the plans' odds…"), Role::Ordinary, [this] { editPlans(); }),
                   newButton(tr("Orders of your own…"), Role::Ordinary, [this] { editOrders(); })}));
    add({}, new QWidget)->setLayout(rowOf({bring, share, stretch}));
    add({}, problem_);
    connect(names_, &QComboBox::activated, this, [this] { name_->present(ruleText(chosen().name)); });
    offer({});
    tell();
}

void OrdersEditor::offer(const std::string& chosenId) {
    QStringList troubles;
    all_ = library_.allOrderTables(&troubles);
    names_->clear();
    for (const solo::OrderTables& tables : all_) {
        names_->addItem(ruleText(tables.name));
        if (tables.id == chosenId)
            names_->setCurrentIndex(names_->count() - 1);
    }
    name_->present(ruleText(chosen().name));
    problem_->setText(troubles.join(u'\n'));
    problem_->setVisible(!troubles.isEmpty());
}

const solo::OrderTables& OrdersEditor::chosen() const {
    return all_[names_->currentIndex()];
}

void OrdersEditor::keep(solo::OrderTables tables) {
    if (names_->currentIndex() < count(builtInOrderTables()))
        tables.name = tr("%1, my own").arg(ruleText(tables.name)).toStdString();
    offer(library_.keep(std::move(tables), chosen()).id);
}

void OrdersEditor::import(const QString& path) {
    attempt([&] { offer(library_.import(readOrderTables(path)).id); });
}

void OrdersEditor::editFighting() {
    QStringList troops = namesOrAny(allTroops, troopsName);
    troops.removeFirst();
    const QString range = tr("Range in zones");
    const QString fire = tr("Fire, %");
    const QString melee = tr("Melee, %");
    TableForm::Rows rows;
    for (const Troops kind : allTroops) {
        const solo::Fighting fighting = fightingOf(chosen(), kind);
        rows << QStringList{num(static_cast<int>(kind)), num(fighting.range), num(fighting.fire),
                            num(fighting.melee)};
    }
    const auto keepRows = [=, this](const Sheet& sheet) {
        constexpr int mostPerCent = 1000;
        solo::OrderTables tables = chosen();
        tables.fighting.clear();
        for (const Row& row : sheet.rows) {
            const Troops kind = allTroops[row.cell(0).toInt()];
            if (std::ranges::count(tables.fighting, kind, &solo::Fighting::troops) > 0)
                throw FileError(tr("Line %1").arg(row.line), tr("these troops have a line already"));
            tables.fighting.push_back({kind, numberAt(row, 1, range, mostZonesAcross),
                                       numberAt(row, 2, fire, mostPerCent),
                                       numberAt(row, 3, melee, mostPerCent)});
        }
        keep(std::move(tables));
    };
    new TableForm(this, tr("How troops fight, against 100% for ordinary foot"),
                  {{tr("Type"), 0, troops}, {range, 170}, {fire, 130}, {melee, 130}}, rows, keepRows);
}

void OrdersEditor::editOrders() {
    TableForm::Rows lines;
    for (const solo::OrderRow& row : chosen().rows)
        for (const solo::OrderLine& line : row.lines)
            lines << QStringList{cellOf(row.when.troops),
                                 cellOf(row.when.stance),
                                 cellOf(row.when.contact),
                                 num(row.when.onlyShaken    ? 1
                                     : row.when.onlyReserve ? 2
                                                            : 0),
                                 num(static_cast<int>(line.way)),
                                 num(line.weight),
                                 ruleText(line.text)};
    QStringList ways = namesOrAny(
        std::array{solo::Way::Back, solo::Way::Stay, solo::Way::Forward, solo::Way::Charge}, wayName);
    ways.removeFirst();
    // Where there are none yet, a blank line shows what goes into one. It is dropped if it stays blank.
    if (lines.isEmpty())
        lines << QStringList{{}, {}, {}, {}, num(static_cast<int>(solo::Way::Stay))};
    new TableForm(this, tr("Your own orders: the first lines that fit a unit are diced among"),
                  {{tr("Type"), 110, namesOrAny(allTroops, troopsName)},
                   {tr("Stance"), 130, namesOrAny(solo::allStances, stanceName)},
                   {tr("Contact"), 105, namesOrAny(solo::allContacts, contactName)},
                   {tr("State"), 115, {tr("Any"), tr("Shaken"), tr("In reserve")}},
                   {tr("The unit"), 130, ways},
                   {tr("Weight"), 65},
                   {tr("The order")}},
                  lines, [this](const Sheet& sheet) {
                      solo::OrderTables tables = chosen();
                      std::vector<int> firstLines;
                      tables.rowsApply = true;
                      tables.rows = rowsIn(sheet, chosen().rows, firstLines);
                      checkRows(tables, firstLines);
                      keep(std::move(tables));
                  });
}

void OrdersEditor::editPlans() {
    QStringList plans = namesOrAny(solo::allPlans, planName);
    plans.removeFirst();
    std::vector<TableForm::Field> fields{{tr("The plan"), 0, plans}};
    for (const solo::SideRole role : solo::allRoles)
        fields.push_back({roleName(role), 130});
    TableForm::Rows rows;
    for (const solo::PlanWeights& plan : chosen().plans) {
        rows << QStringList{num(static_cast<int>(plan.plan))};
        for (const int weight : plan.byRole)
            rows.back() << num(weight);
    }
    new TableForm(
        this, tr("The weight of each plan, by the side's role"), fields, rows, [this](const Sheet& sheet) {
            solo::OrderTables tables = chosen();
            tables.plans.clear();
            for (const Row& row : sheet.rows)
                tables.plans.push_back(
                    {solo::allPlans[row.cell(0).toInt()],
                     {weightAt(row, 1, 0), weightAt(row, 2, 0), weightAt(row, 3, 0), weightAt(row, 4, 0)}});
            keep(std::move(tables));
        });
}

void OrdersEditor::attempt(const std::function<void()>& work) {
    try {
        work();
    } catch (const FileError& error) {
        problem_->setText(error.message());
        problem_->show();
    }
}

} // namespace galloper
