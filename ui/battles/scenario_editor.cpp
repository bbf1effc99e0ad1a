#include "ui/battles/scenario_editor.h"

#include "core/files/disk.h"
#include "core/lists/limits.h"
#include "ui/art/album.h"
#include "ui/art/photo_file.h"
#include "ui/art/table_sketch.h"
#include "ui/session/library.h"
#include "ui/widgets/bound.h"
#include "ui/widgets/picture_field.h"
#include "ui/widgets/table_form.h"
#include "ui/words/play/solo.h"

#include <QFileInfo>
#include <QMenu>
#include <QMouseEvent>
#include <QPlainTextEdit>

namespace galloper {

/// The scenario's picture, on which objectives are dragged to their places.
class ObjectivesPicture : public QWidget {
public:
    explicit ObjectivesPicture(EditedValue<solo::Scenario>& draft) : draft_(draft), scenario_(draft.value()) {
        setFixedSize(360, 240);
        draft.watch(this, [this](const solo::Scenario&) { update(); });
    }

protected:
    void paintEvent(QPaintEvent*) override {
        Brush painter(this);
        drawScenario(painter, box(), scenario_,
                     {ruleText(scenario_[Edge::Near].name), ruleText(scenario_[Edge::Far].name)});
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
        draft_.change([&](solo::Scenario& edited) {
            edited.objectives[held_].across = std::clamp(place.x(), 0, 100);
            edited.objectives[held_].down = std::clamp(place.y(), 0, 100);
        });
    }

private:
    QRectF box() const { return centredAt(QRectF(rect()).center(), sketchSize(scenario_, size())); }
    QPointF percentOf(QPointF point) const {
        return {100 * (point.x() - box().x()) / box().width(),
                100 * (point.y() - box().y()) / box().height()};
    }

    EditedValue<solo::Scenario>& draft_;
    const solo::Scenario& scenario_;
    int held_ = 0;
};

namespace {

constexpr int scenarioPictureSize = 1600;

constexpr int longestScenarioName = 100;

template <class Value>
using ScenarioLens = Lens<solo::Scenario, Value>;

template <class Value>
ScenarioLens<Value> ofPart(Edge edge, Value solo::Part::* field) {
    return lens<solo::Scenario>([=](auto& scenario) { return &(scenario[edge].*field); });
}

QWidget* textFor(EditedValue<solo::Scenario>& draft, const QString& name,
                 const ScenarioLens<std::string>& setting, int height) {
    auto* field = new QPlainTextEdit(ruleText(setting.get(draft.value())));
    field->setAccessibleName(name);
    field->setPlaceholderText(name);
    field->setTabChangesFocus(true);
    field->setFixedHeight(height);
    QObject::connect(field, &QPlainTextEdit::textChanged, field, [field, set = Bound(draft).setter(setting)] {
        set(field->toPlainText().trimmed().toStdString());
    });
    return field;
}

/// A number after its name. It says `none` in place of its least value.
QWidget* captioned(QSpinBox* box, const QString& none = {}) {
    box->setSpecialValueText(none);
    auto* pair = new QWidget;
    pair->setLayout(rowOf({newLabel(box->accessibleName(), Role::Quiet), box}, 4));
    return pair;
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
    scenario[Edge::Near].name = tr("The near side").toStdString();
    scenario[Edge::Far].name = tr("The far side").toStdString();
    return scenario;
}

ScenarioEditor::ScenarioEditor(QWidget* parent, const Library& library, solo::Scenario start, Keep keep)
    : FormDialog(parent, tr("A scenario")), library_(library), draft_(std::move(start)),
      keep_(std::move(keep)), problem_(newParagraph({}, Role::Problem)) {
    add({}, buildScene())->setMinimumWidth(1000);
    addRow({{tr("At the bottom of the picture"), buildPart(Edge::Near)},
            {tr("At the top"), buildPart(Edge::Far)}});
    add({}, problem_)->hide();
    ask(tr("Keep it"), [] {});
}

QWidget* ScenarioEditor::buildScene() {
    using solo::Scenario;
    const Bound bound(draft_);
    QPushButton* load = newButton(tr("Load a picture…"), Role::Link, [this] {
        for (const QString& path : askForPictures(this))
            attempt([&](Scenario& edited) {
                edited.picture = addPicture(readPhoto(path, scenarioPictureSize).image, scenarioPictureSize);
            });
    });
    auto* words = new QVBoxLayout;
    words->addLayout(
        rowOf({bound.text(tr("Its title"), member(&Scenario::title), longestScenarioName), buildRules()}));
    words->addWidget(textFor(draft_, tr("The briefing, for everyone"), member(&Scenario::briefing), 104));
    words->addLayout(rowOf(
        {captioned(bound.number(tr("Turns"), 0, 999, orElse(member(&Scenario::lastTurn), 0)), tr("no limit")),
         captioned(bound.number(tr("and a die of"), 0, 20, member(&Scenario::lastTurnDie)), tr("none")),
         stretch, bound.check(tr("An army that is exhausted loses"), member(&Scenario::exhaustionLoses))}));
    words->addLayout(rowOf({load, newButton(tr("Objectives…"), Role::Link, [this] { editObjectives(); }),
                            newLabel(tr("Drag each to its place."), Role::Quiet), stretch}));
    auto* scene = new QWidget;
    QHBoxLayout* row = rowOf({new ObjectivesPicture(draft_)}, 18);
    row->addLayout(words, 1);
    scene->setLayout(row);
    return scene;
}

QWidget* ScenarioEditor::buildRules() {
    std::vector<RuleSet> all = library_.allRules();
    if (scenario().rules && std::ranges::count(all, **scenario().rules) == 0)
        all.push_back(**scenario().rules);
    QComboBox* rules = comboOf({tr("Under any rules")});
    rules->setAccessibleName(tr("Its rules"));
    rules->setMaximumWidth(280);
    for (const RuleSet& one : all) {
        rules->addItem(ruleText(one.name));
        if (scenario().rules && **scenario().rules == one)
            rules->setCurrentIndex(rules->count() - 1);
    }
    connect(rules, &QComboBox::activated, this, [this, all](int index) {
        draft_.change([&](solo::Scenario& edited) {
            edited.rules = index > 0 ? std::optional(Shared(all[index - 1])) : std::nullopt;
        });
    });
    return rules;
}

QWidget* ScenarioEditor::buildPart(Edge edge) {
    using solo::Part;
    const Bound bound(draft_);
    QStringList roles;
    for (const solo::SideRole role : solo::allRoles)
        roles << roleName(role);
    auto* box = new QWidget;
    QVBoxLayout* column = columnIn(box, 0, 6);
    column->addLayout(
        rowOf({bound.text(tr("The side's name"), ofPart(edge, &Part::name), longestScenarioName),
               bound.choice(tr("Its role"), roles, asIndex(ofPart(edge, &Part::role)))}));
    column->addWidget(textFor(draft_, tr("Its secret briefing"), ofPart(edge, &Part::secret), 56));
    QSpinBox* units = bound.number(tr("Units"), 1, mostUnits, ofPart(edge, &Part::units));
    QSpinBox* points =
        bound.number(tr("Points that win at once"), 0, 999, orElse(ofPart(edge, &Part::winsWith), 0));
    column->addLayout(rowOf({captioned(units), stretch, captioned(points, tr("none"))}));
    column->addLayout(rowOf(
        {buildArmyButton(edge),
         newButton(tr("Reinforcements…"), Role::Link, [this, edge] { editReinforcements(edge); }), stretch}));
    return box;
}

QWidget* ScenarioEditor::buildArmyButton(Edge edge) {
    QPushButton* button = newMenuButton({}, Role::Link, [this, edge](QMenu& menu) {
        const auto offer = [&](const QString& name, const std::function<std::optional<Army>()>& army) {
            menu.addAction(plainItem(name), this, [this, edge, army] {
                attempt([&](solo::Scenario& edited) { edited[edge].army = army(); });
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
    });
    draft_.watch(button, [button, edge](const solo::Scenario& now) {
        const std::optional<Army>& army = now[edge].army;
        button->setText(plainItem(army ? shortened(qs(army->name), 24) + u'…' : tr("Any army…")));
    });
    return button;
}

void ScenarioEditor::editObjectives() {
    TableForm::Rows rows;
    for (const solo::Objective& objective : scenario().objectives)
        rows << QStringList{ruleText(objective.name), num(objective.points),
                            num(objective.heldBy ? static_cast<int>(*objective.heldBy) + 1 : 0),
                            num(objective.across), num(objective.down)};
    const QStringList holders{tr("Nobody"), ruleText(scenario()[Edge::Near].name),
                              ruleText(scenario()[Edge::Far].name)};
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
                               holder > 0 ? std::optional(bothEdges[holder - 1]) : std::nullopt});
                      }
                      draft_.change([&](solo::Scenario& edited) { edited.objectives = objectives; });
                  });
}

void ScenarioEditor::editReinforcements(Edge edge) {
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
    for (const solo::Reinforcement& late : scenario()[edge].reinforcements)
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
                      draft_.change([&](solo::Scenario& edited) { edited[edge].reinforcements = late; });
                  });
}

void ScenarioEditor::attempt(const std::function<void(solo::Scenario&)>& edit) {
    try {
        draft_.change(edit);
        problem_->hide();
    } catch (const FileError& error) {
        problem_->setText(error.message());
        problem_->show();
    }
}

void ScenarioEditor::accept() {
    attempt([this](solo::Scenario& edited) {
        std::vector<std::string> hashes{edited.picture};
        for (const solo::Part& part : edited.parts)
            std::ranges::copy(picturesIn(part.army.value_or(Army{})), std::back_inserter(hashes));
        edited.pictures = picturesFor(hashes);
        if (edited.title.empty())
            edited.title = blankScenario().title;
        keep_(edited);
        FormDialog::accept();
    });
}

} // namespace galloper
