#include "ui/battles/scenario_editor.h"

#include "core/files/disk.h"
#include "core/lists/limits.h"
#include "ui/art/album.h"
#include "ui/art/photo_file.h"
#include "ui/art/table_sketch.h"
#include "ui/session/library.h"
#include "ui/widgets/picture_field.h"
#include "ui/widgets/table_form.h"
#include "ui/words/play/solo.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFileInfo>
#include <QMenu>
#include <QMouseEvent>
#include <QPlainTextEdit>
#include <QSpinBox>

namespace galloper {

/// The scenario's picture, on which objectives are dragged to their places.
class ObjectivesPicture : public QWidget {
public:
    explicit ObjectivesPicture(solo::Scenario& scenario) : scenario_(scenario) { setFixedSize(360, 240); }

protected:
    void paintEvent(QPaintEvent*) override {
        Brush painter(this);
        drawScenario(painter, box(), scenario_,
                     {ruleText(scenario_[solo::Edge::Near].name), ruleText(scenario_[solo::Edge::Far].name)});
    }
    void mousePressEvent(QMouseEvent* event) override {
        const QPointF place = percentOf(event->position());
        const auto nearest =
            std::ranges::min_element(scenario_.objectives, {}, [&](const solo::Objective& objective) {
                return QLineF(place, QPointF(objective.across, objective.down)).length();
            });
        held_ = static_cast<int>(nearest - scenario_.objectives.begin());
    }
    void mouseMoveEvent(QMouseEvent* event) override {
        if (held_ >= count(scenario_.objectives))
            return;
        const QPoint place = percentOf(event->position()).toPoint();
        scenario_.objectives[held_].across = std::clamp(place.x(), 0, 100);
        scenario_.objectives[held_].down = std::clamp(place.y(), 0, 100);
        update();
    }

private:
    QRectF box() const { return centredAt(QRectF(rect()).center(), sketchSize(scenario_, size())); }
    QPointF percentOf(QPointF point) const {
        return {100 * (point.x() - box().x()) / box().width(),
                100 * (point.y() - box().y()) / box().height()};
    }

    solo::Scenario& scenario_;
    int held_ = 0;
};

namespace {

constexpr int scenarioPictureSize = 1600;

QWidget* fieldFor(const QString& name, std::string& value) {
    auto* field = new QLineEdit(ruleText(value));
    field->setAccessibleName(name);
    field->setMaxLength(100);
    QObject::connect(field, &QLineEdit::textChanged, field,
                     [&value](const QString& text) { value = text.simplified().toStdString(); });
    return field;
}

QWidget* textFor(const QString& name, std::string& value, int height) {
    auto* field = new QPlainTextEdit(ruleText(value));
    field->setAccessibleName(name);
    field->setPlaceholderText(name);
    field->setTabChangesFocus(true);
    field->setFixedHeight(height);
    QObject::connect(field, &QPlainTextEdit::textChanged, field,
                     [&value, field] { value = field->toPlainText().trimmed().toStdString(); });
    return field;
}

/// With `none`, 0 stands for no number.
QWidget* numberFor(const QString& name, int value, int most, const std::function<void(int)>& set,
                   const QString& none = {}) {
    QSpinBox* box = newSpinBox(none.isEmpty() ? 1 : 0, most, value);
    box->setSpecialValueText(none);
    box->setKeyboardTracking(true);
    box->setAccessibleName(name);
    QObject::connect(box, &QSpinBox::valueChanged, box, set);
    auto* pair = new QWidget;
    pair->setLayout(rowOf({newLabel(name, Role::Quiet), box}, 4));
    return pair;
}

std::optional<int> unlessZero(int number) {
    return number > 0 ? std::optional(number) : std::nullopt;
}

int numberAt(const Row& row, int column, int least, int most, int usual) {
    bool whole = true;
    const int number = row.cell(column).isEmpty() ? usual : row.cell(column).toInt(&whole);
    if (!whole || number < least || number > most)
        throw FileError(ScenarioEditor::tr("Row %1").arg(row.line),
                        ScenarioEditor::tr("\"%1\" is not a number from %2 to %3")
                            .arg(row.cell(column), num(least), num(most)));
    return number;
}

} // namespace

solo::Scenario ScenarioEditor::blankScenario() {
    solo::Scenario scenario{
        .title = tr("My scenario").toStdString(), .objectives = {{tr("Hill").toStdString()}}, .lastTurn = 8};
    scenario[solo::Edge::Near].name = tr("The near side").toStdString();
    scenario[solo::Edge::Far].name = tr("The far side").toStdString();
    return scenario;
}

ScenarioEditor::ScenarioEditor(QWidget* parent, const Library& library, solo::Scenario scenario, Keep keep)
    : Form(parent, tr("A scenario")), library_(library), scenario_(std::move(scenario)),
      keep_(std::move(keep)), problem_(newParagraph({}, Role::Problem)) {
    add({}, buildScene())->setMinimumWidth(1000);
    addRow({{tr("At the bottom of the picture"), buildPart(solo::Edge::Near)},
            {tr("At the top"), buildPart(solo::Edge::Far)}});
    add({}, problem_)->hide();
    ask(tr("Keep it"), [] {});
}

QWidget* ScenarioEditor::buildScene() {
    picture_ = new ObjectivesPicture(scenario_);
    QPushButton* load = newButton(tr("Load a picture…"), Role::Link, [this] {
        for (const QString& path : askForPictures(this))
            attempt([&] {
                scenario_.picture =
                    addPicture(readPhoto(path, scenarioPictureSize).image, scenarioPictureSize);
            });
    });
    auto* exhaustion = new QCheckBox(tr("An army that is exhausted loses"));
    exhaustion->setChecked(scenario_.exhaustionLoses);
    connect(exhaustion, &QCheckBox::clicked, this, [this](bool on) { scenario_.exhaustionLoses = on; });
    auto* words = new QVBoxLayout;
    words->addLayout(rowOf({fieldFor(tr("Its title"), scenario_.title), buildRules()}));
    words->addWidget(textFor(tr("The briefing, for everyone"), scenario_.briefing, 104));
    words->addLayout(
        rowOf({numberFor(
                   tr("Turns"), scenario_.lastTurn.value_or(0), 999,
                   [this](int turns) { scenario_.lastTurn = unlessZero(turns); }, tr("no limit")),
               numberFor(
                   tr("and a die of"), scenario_.lastTurnDie, 20,
                   [this](int faces) { scenario_.lastTurnDie = faces; }, tr("none")),
               stretch, exhaustion}));
    words->addLayout(rowOf({load, newButton(tr("Objectives…"), Role::Link, [this] { editObjectives(); }),
                            newLabel(tr("Drag each to its place."), Role::Quiet), stretch}));
    auto* scene = new QWidget;
    QHBoxLayout* row = rowOf({picture_}, 18);
    row->addLayout(words, 1);
    scene->setLayout(row);
    return scene;
}

QWidget* ScenarioEditor::buildRules() {
    std::vector<RuleSet> all = library_.allRules();
    if (scenario_.rules && std::ranges::count(all, **scenario_.rules) == 0)
        all.push_back(**scenario_.rules);
    QComboBox* rules = comboOf({tr("Under any rules")});
    rules->setAccessibleName(tr("Its rules"));
    rules->setMaximumWidth(280);
    for (const RuleSet& one : all) {
        rules->addItem(ruleText(one.name));
        if (scenario_.rules && **scenario_.rules == one)
            rules->setCurrentIndex(rules->count() - 1);
    }
    connect(rules, &QComboBox::activated, this, [this, all](int index) {
        scenario_.rules = index > 0 ? std::optional(Shared(all[index - 1])) : std::nullopt;
    });
    return rules;
}

QWidget* ScenarioEditor::buildPart(solo::Edge edge) {
    solo::Part& part = scenario_[edge];
    QStringList roles;
    for (const solo::Role role : solo::allRoles)
        roles << roleName(role);
    QComboBox* role = comboOf(roles, static_cast<int>(part.role));
    role->setAccessibleName(tr("Its role"));
    connect(role, &QComboBox::activated, this, [&part](int index) { part.role = solo::allRoles[index]; });
    auto* box = new QWidget;
    QVBoxLayout* column = columnIn(box, 0, 6);
    column->addLayout(rowOf({fieldFor(tr("The side's name"), part.name), role}));
    column->addWidget(textFor(tr("Its secret briefing"), part.secret, 56));
    column->addLayout(rowOf(
        {numberFor(tr("Units"), part.units, mostUnits, [&part](int units) { part.units = units; }), stretch,
         numberFor(
             tr("Points that win at once"), part.winsWith.value_or(0), 999,
             [&part](int points) { part.winsWith = unlessZero(points); }, tr("none"))}));
    column->addLayout(rowOf(
        {buildArmyButton(edge),
         newButton(tr("Reinforcements…"), Role::Link, [this, edge] { editReinforcements(edge); }), stretch}));
    return box;
}

QWidget* ScenarioEditor::buildArmyButton(solo::Edge edge) {
    auto* holder = new QWidget;
    const auto relabel = [this, edge, holder] {
        const std::optional<Army>& army = scenario_[edge].army;
        holder->findChild<QPushButton*>()->setText(
            plainItem(army ? shortened(qs(army->name), 24) + u'…' : tr("Any army…")));
    };
    holder->setLayout(rowOf({newMenuButton({}, Role::Link, [this, edge, relabel](QMenu& menu) {
        const auto offer = [&](const QString& name, const std::function<std::optional<Army>()>& army) {
            menu.addAction(plainItem(name), this, [this, edge, relabel, army] {
                attempt([&] { scenario_[edge].army = army(); });
                relabel();
            });
        };
        offer(tr("Any army"), [] { return std::nullopt; });
        for (const QString& path : library_.armies())
            offer(QFileInfo(path).completeBaseName().replace(u'-', u' '), [path] {
                const SavedArmy saved = inFile(path, [&] { return parseArmy(readFile(path, largestList)); });
                rememberPictures(saved.pictures);
                return saved.army;
            });
        for (const Army& army : sampleArmies())
            offer(qs(army.name), [&army] { return army; });
    })}));
    relabel();
    return holder;
}

void ScenarioEditor::editObjectives() {
    TableForm::Rows rows;
    for (const solo::Objective& objective : scenario_.objectives)
        rows << QStringList{ruleText(objective.name), num(objective.points),
                            num(objective.heldBy ? static_cast<int>(*objective.heldBy) + 1 : 0),
                            num(objective.across), num(objective.down)};
    const QStringList holders{tr("Nobody"), ruleText(scenario_[solo::Edge::Near].name),
                              ruleText(scenario_[solo::Edge::Far].name)};
    new TableForm(this, tr("Objectives"),
                  {{tr("Name")},
                   {tr("Points"), 90},
                   {tr("Held at the start by"), 240, holders},
                   {tr("% from the left"), 140},
                   {tr("% from the top"), 140}},
                  rows, [this](const Sheet& sheet) {
                      std::vector<solo::Objective> objectives;
                      for (const Row& row : sheet.rows) {
                          const int holder = row.cell(2).toInt();
                          objectives.push_back(
                              {row.cell(0).toStdString(), numberAt(row, 1, 1, mostValue, 1),
                               numberAt(row, 3, 0, 100, 15 + (35 * (count(objectives) % 3))),
                               numberAt(row, 4, 0, 100, 35),
                               holder > 0 ? std::optional(solo::bothEdges[holder - 1]) : std::nullopt});
                      }
                      scenario_.objectives = std::move(objectives);
                      picture_->update();
                  });
}

void ScenarioEditor::editReinforcements(solo::Edge edge) {
    using enum solo::Position;
    static const std::vector<std::vector<solo::Position>> entries{
        {}, {Left}, {Centre}, {Right}, {Left, Right}, {Left, Centre}, {Centre, Right}, {Left, Centre, Right}};
    QStringList places;
    for (const std::vector<solo::Position>& some : entries) {
        QStringList names;
        for (const solo::Position position : some)
            names << positionName(position);
        places << (names.isEmpty() ? tr("Where the player likes") : names.join(u" / "));
    }
    TableForm::Rows rows;
    for (const solo::Reinforcement& late : scenario_[edge].reinforcements)
        rows << QStringList{num(late.percent), num(static_cast<int>(late.arrival.on)),
                            num(late.arrival.number),
                            num(static_cast<int>(std::ranges::find(entries, late.entries) - entries.begin()) %
                                count(entries))};
    const QStringList ways{tr("At the start of a turn"), tr("On a joker"), tr("On a chance card"),
                           tr("On a D6, as each turn ends")};
    new TableForm(this, tr("Reinforcements"),
                  {{tr("% of the units"), 120},
                   {tr("They come"), 260, ways},
                   {tr("Which"), 70},
                   {tr("Diced among"), 0, places}},
                  rows, [this, edge](const Sheet& sheet) {
                      std::vector<solo::Reinforcement> late;
                      late.reserve(sheet.rows.size());
                      for (const Row& row : sheet.rows)
                          late.push_back(
                              {numberAt(row, 0, 1, 99, 25),
                               {static_cast<Arrival::On>(row.cell(1).toInt()), numberAt(row, 2, 1, 999, 2)},
                               entries[row.cell(3).toInt()]});
                      scenario_[edge].reinforcements = std::move(late);
                  });
}

void ScenarioEditor::attempt(const std::function<void()>& work) {
    try {
        work();
        problem_->hide();
        picture_->update();
    } catch (const FileError& error) {
        problem_->setText(error.message());
        problem_->show();
    }
}

void ScenarioEditor::accept() {
    attempt([this] {
        std::vector<std::string> hashes{scenario_.picture};
        for (const solo::Part& part : scenario_.parts)
            std::ranges::copy(picturesIn(part.army.value_or(Army{})), std::back_inserter(hashes));
        scenario_.pictures = picturesFor(hashes);
        if (scenario_.title.empty())
            scenario_.title = blankScenario().title;
        keep_(scenario_);
        Form::accept();
    });
}

} // namespace galloper
