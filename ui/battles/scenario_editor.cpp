#include "ui/battles/scenario_editor.h"

#include "core/files/disk.h"
#include "core/lists/limits.h"
#include "ui/art/album.h"
#include "ui/session/library.h"
#include "ui/widgets/battlefield/plan_editor.h"
#include "ui/widgets/bound.h"
#include "ui/words/play/solo.h"

#include <QFileInfo>
#include <QMenu>
#include <QPlainTextEdit>

namespace galloper {

namespace {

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

} // namespace

solo::Scenario ScenarioEditor::blankScenario() {
    solo::Scenario scenario{.title = tr("My scenario").toStdString(), .lastTurn = 8};
    scenario.battlefield = Battlefield{};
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
    // The title, and not the table beside it.
    findChild<QLineEdit*>()->setFocus();
}

QWidget* ScenarioEditor::buildScene() {
    using solo::Scenario;
    const Bound bound(draft_);
    auto* table = new PlanCanvas(pins_);
    table->setFixedSize(402, 272);
    connect(table, &PlanCanvas::doubleClicked, this, &ScenarioEditor::editTable);
    draft_.watch(this, [this](const Scenario& now) { pins_.replace(planOf(now)); });
    pins_.watch(this, [this](const FieldPlan& plan) {
        if (plan != planOf(scenario()))
            draft_.change([&](Scenario& edited) { applyPlan(edited, plan); });
    });
    QSpinBox* moves = bound.number(tr("Moves that each unit should get, under any rules"), 0, 999,
                                   orElse(member(&Scenario::moves), 0));
    setTip(
        moves,
        tr("Set-up then proposes a last turn that gives a unit about so many moves under the chosen rules."));
    auto* words = new QVBoxLayout;
    words->addLayout(
        rowOf({bound.text(tr("Its title"), member(&Scenario::title), longestScenarioName), buildRules()}));
    words->addWidget(textFor(draft_, tr("The briefing, for everyone"), member(&Scenario::briefing), 72));
    words->addLayout(rowOf(
        {captioned(bound.number(tr("Turns"), 0, 999, orElse(member(&Scenario::lastTurn), 0)), tr("no limit")),
         captioned(
             bound.number(tr("Extra turns at most, diced in secret"), 0, 20, member(&Scenario::lastTurnDie)),
             tr("none")),
         stretch}));
    words->addLayout(rowOf({captioned(moves, tr("not set")), stretch}));
    words->addWidget(bound.check(tr("An army that is exhausted loses"), member(&Scenario::exhaustionLoses)));
    words->addLayout(rowOf(
        {newButton(tr("Edit the battlefield…"), Role::Ordinary, [this] { editTable(); }),
         newButton(tr("Objectives…"), Role::Link, [this] { editObjectivesOf(this, draft_); }), stretch}));
    auto* scene = new QWidget;
    QHBoxLayout* row = rowOf({table}, theme::gap);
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
    column->addLayout(rowOf({buildArmyButton(edge),
                             newButton(tr("Reinforcements…"), Role::Link,
                                       [this, edge] { editReinforcementsOf(this, draft_, edge); }),
                             stretch}));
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

void ScenarioEditor::editTable() {
    new PlanEditor(this, library_.settings(), planOf(scenario()), Edge::Near, PlanDraft::Scope::Everything,
                   [this](const FieldPlan& plan) { pins_.replace(plan); });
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
        std::vector<std::string> hashes{edited.picture, battlefieldOf(edited).picture};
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
