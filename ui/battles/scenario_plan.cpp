#include "ui/battles/scenario_plan.h"

#include "core/lists/limits.h"
#include "core/match.h"
#include "ui/battles/scenario_editor.h"
#include "ui/widgets/table_form.h"
#include "ui/words/play/solo.h"

namespace galloper {

namespace {

int numberAt(const Row& row, int column, int least, int most, int usual) {
    bool whole = true;
    const int number = row.cell(column).isEmpty() ? usual : row.cell(column).toInt(&whole);
    if (!whole || number < least || number > most)
        throw FileError(ScenarioEditor::tr("Row %1").arg(row.line),
                        ScenarioEditor::tr("\"%1\" is not a number from %2 to %3")
                            .arg(row.cell(column), num(least), num(most)));
    return number;
}

/// The ways to come on along a side's own edge. The choice after the last is a place on the battlefield.
const std::vector<std::vector<solo::Position>>& entryChoices() {
    using enum solo::Position;
    static const std::vector<std::vector<solo::Position>> entries{
        {}, {Left}, {Centre}, {Right}, {Left, Right}, {Left, Centre}, {Centre, Right}, {Left, Centre, Right}};
    return entries;
}

QStringList entryChoiceNames() {
    QStringList choices;
    for (const std::vector<solo::Position>& some : entryChoices()) {
        QStringList names;
        for (const solo::Position position : some)
            names << positionName(position);
        choices << (names.isEmpty() ? ScenarioEditor::tr("Where the player likes") : names.join(u" / "));
    }
    return choices << ScenarioEditor::tr("At an arrow on the battlefield");
}

int entryChoiceOf(const solo::Reinforcement& late) {
    const auto& entries = entryChoices();
    if (late.at)
        return count(entries);
    return static_cast<int>(std::ranges::find(entries, late.entries) - entries.begin()) % count(entries);
}

QString commandsIn(const solo::Reinforcement& late) {
    QStringList names;
    for (const std::string& name : late.commands)
        names << qs(name);
    return names.join(u"; ");
}

solo::Reinforcement reinforcementIn(const Row& row, TablePoint arrow) {
    solo::Reinforcement late{numberAt(row, 1, 1, 99, 25),
                             {static_cast<Arrival::On>(row.cell(2).toInt()), numberAt(row, 3, 1, 999, 2)}};
    for (const QString& name : row.cell(0).split(u';'))
        if (!name.trimmed().isEmpty())
            late.commands.push_back(name.simplified().toStdString());
    if (const int choice = row.cell(4).toInt(); choice < count(entryChoices()))
        late.entries = entryChoices()[choice];
    else
        late.at = arrow;
    return late;
}

/// The arrow that a row had, or else one on its side's flank, to be dragged from there.
TablePoint arrowFor(const std::vector<solo::Reinforcement>& before, const Row& row, Edge edge) {
    // A row is known by its commands, since others may have been removed from above it.
    const auto same = std::ranges::find(before, row.cell(0), commandsIn);
    if (!row.cell(0).isEmpty() && same != before.end() && same->at)
        return *same->at;
    const auto place = static_cast<int>(row.line - 1);
    if (place < count(before) && before[place].at)
        return *before[place].at;
    const int fromItsEdge = 35 + (20 * (place % 3));
    return edge == Edge::Near ? TablePoint{0, 100 - fromItsEdge} : TablePoint{100, fromItsEdge};
}

} // namespace

FieldPlan planOf(const solo::Scenario& scenario) {
    FieldPlan plan{battlefieldOf(scenario), scenario.objectives};
    for (const Edge edge : bothEdges) {
        plan.sides << ruleText(scenario[edge].name);
        for (int place = 0; place < count(scenario[edge].reinforcements); ++place) {
            const solo::Reinforcement& late = scenario[edge].reinforcements[place];
            const QString who =
                late.commands.empty() ? ScenarioEditor::tr("Reinforcements") : commandsIn(late);
            if (late.at)
                plan.arrivals.push_back({who, edge, place, *late.at});
        }
    }
    return plan;
}

void applyPlan(solo::Scenario& scenario, const FieldPlan& plan) {
    if (plan.field != battlefieldOf(scenario)) {
        scenario.battlefield = plan.field;
        scenario.picture = std::exchange(scenario.battlefield->picture, {});
    }
    scenario.objectives = plan.objectives;
    for (solo::Part& part : scenario.parts)
        for (solo::Reinforcement& late : part.reinforcements)
            late.at.reset();
    for (const ArrivalPlace& arrival : plan.arrivals)
        scenario[arrival.edge].reinforcements[arrival.reinforcement].at = arrival.at;
}

void editObjectivesOf(QWidget* parent, EditedValue<solo::Scenario>& draft) {
    const solo::Scenario& scenario = draft.value();
    TableForm::Rows rows;
    for (const solo::Objective& objective : scenario.objectives)
        rows << QStringList{ruleText(objective.name), num(objective.points),
                            num(objective.heldBy ? static_cast<int>(*objective.heldBy) + 1 : 0),
                            num(objective.across), num(objective.down)};
    const QStringList holders{ScenarioEditor::tr("Nobody"), ruleText(scenario[Edge::Near].name),
                              ruleText(scenario[Edge::Far].name)};
    new TableForm(parent, ScenarioEditor::tr("Objectives"),
                  {{ScenarioEditor::tr("Name")},
                   {ScenarioEditor::tr("Points"), 90},
                   {ScenarioEditor::tr("Held at the start by"), 240, holders},
                   {ScenarioEditor::tr("% from the left"), 140},
                   {ScenarioEditor::tr("% from the top"), 140}},
                  rows, [&draft](const Sheet& sheet) {
                      std::vector<solo::Objective> objectives;
                      for (const Row& row : sheet.rows) {
                          const int holder = row.cell(2).toInt();
                          objectives.push_back(
                              {row.cell(0).toStdString(), numberAt(row, 1, 1, mostValue, 1),
                               numberAt(row, 3, 0, 100, 15 + (35 * (count(objectives) % 3))),
                               numberAt(row, 4, 0, 100, 35),
                               holder > 0 ? std::optional(bothEdges[holder - 1]) : std::nullopt});
                      }
                      draft.change([&](solo::Scenario& edited) { edited.objectives = objectives; });
                  });
}

void editReinforcementsOf(QWidget* parent, EditedValue<solo::Scenario>& draft, Edge edge) {
    TableForm::Rows rows;
    for (const solo::Reinforcement& late : draft.value()[edge].reinforcements)
        rows << QStringList{commandsIn(late), num(late.percent), num(static_cast<int>(late.arrival.on)),
                            num(late.arrival.number), num(entryChoiceOf(late))};
    const QStringList ways{ScenarioEditor::tr("At the start of a turn"), ScenarioEditor::tr("On a joker"),
                           ScenarioEditor::tr("On a chance card"),
                           ScenarioEditor::tr("On a D6, as each turn ends")};
    new TableForm(parent, ScenarioEditor::tr("Reinforcements"),
                  {{ScenarioEditor::tr("Commands, with ; between")},
                   {ScenarioEditor::tr("Or % of the units"), 140},
                   {ScenarioEditor::tr("They come"), 230, ways},
                   {ScenarioEditor::tr("Which turn, joker or roll"), 250},
                   {ScenarioEditor::tr("Where (several are diced for)"), 240, entryChoiceNames()}},
                  rows, [&draft, edge](const Sheet& sheet) {
                      std::vector<solo::Reinforcement> late;
                      late.reserve(sheet.rows.size());
                      for (const Row& row : sheet.rows)
                          late.push_back(
                              reinforcementIn(row, arrowFor(draft.value()[edge].reinforcements, row, edge)));
                      draft.change([&](solo::Scenario& edited) { edited[edge].reinforcements = late; });
                  });
}

} // namespace galloper
