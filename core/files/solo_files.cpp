#include "core/files/solo_files.h"

#include "core/battlefield/zone_map.h"
#include "core/files/disk.h"
#include "core/files/rules_file.h"
#include "core/files/schema.h"

namespace galloper {

namespace {

constexpr Format ordersFormat{"galloper-orders"};
constexpr Format scenarioFormat{"galloper-scenario"};

template <class Item>
std::vector<Item> builtIn(const QString& folder, const QStringList& ids, const char* suffix,
                          Item (*read)(const QString&)) {
    std::vector<Item> items;
    for (const QString& id : ids)
        items.push_back(read(folder + id + suffix));
    return items;
}

void checkBattlefield(const solo::Scenario& scenario) {
    using enum BattlefieldProblem::Why;
    if (!scenario.battlefield)
        return;
    const std::vector<BattlefieldProblem> problems =
        problemsIn(ZoneMap(*scenario.battlefield), objectivePointsOf(scenario));
    if (problems.empty())
        return;
    const BattlefieldProblem& problem = problems.front();
    const QString number = QString::number(problem.place + 1);
    const bool isNear = problem.edge == Edge::Near;
    switch (problem.why) {
    case ObjectiveOutOfReach:
        throw FileError(
            "objectives " + number,
            isNear ? Fields::tr("the near side's foot cannot reach it. Move it, or add a bridge or a ford")
                   : Fields::tr("the far side's foot cannot reach it. Move it, or add a bridge or a ford"));
    case CrossingOnNoRiver:
        throw FileError("battlefield, terrain " + number,
                        Fields::tr("a bridge or a ford must lie on a river that runs between two zones"));
    case NowhereToSetUp:
        throw FileError(isNear ? "battlefield, near_set_up" : "battlefield, far_set_up",
                        Fields::tr("the side has nowhere to set up, since a lake covers all its zones"));
    }
}

} // namespace

void check(const solo::OrderTables& tables) {
    using enum solo::TableProblem::Why;
    const std::optional<solo::TableProblem> problem = problemIn(tables);
    if (!problem)
        return;
    const QString row = Fields::tr("rows %1").arg(problem->row + 1);

    switch (problem->why) {
    case NoLines:
        throw FileError(row, Fields::tr("it has no lines"));
    case NeverComesUp:
        throw FileError(row, Fields::tr("it can never come up, since the rows above it take all its cases"));
    case NoPlan:
        throw FileError("plans",
                        Fields::tr("none has any weight for the role \"%1\"").arg(savedName(problem->role)));
    }
}

solo::OrderTables parseOrderTables(const QByteArray& bytes) {
    auto tables =
        parseStamped<solo::OrderTables>(bytes, ordersFormat, Fields::tr("this is not a file of orders"));
    check(tables);
    return tables;
}

solo::OrderTables readOrderTables(const QString& path) {
    return inFile(path, [&] { return parseOrderTables(readFile(path, largestSoloFile)); });
}

QByteArray orderTablesText(const solo::OrderTables& tables) {
    check(tables);
    QByteArray text = laidOut(stamped(tables, ordersFormat));
    checkItWouldOpen(text, largestSoloFile, parseOrderTables);
    return text;
}

void check(const solo::Scenario& scenario) {
    using enum solo::ScenarioProblem::Why;
    const std::optional<solo::ScenarioProblem> problem = problemIn(scenario);
    if (!problem) {
        checkBattlefield(scenario);
        return;
    }
    const QString part = savedName(problem->edge);
    const QString late = part + ", reinforcements " + QString::number(problem->reinforcement + 1);
    switch (problem->why) {
    case CannotEnd:
        throw FileError(
            "last_turn",
            Fields::tr(
                "the scenario cannot end. Give it a last turn, points that win, or let exhaustion lose"));
    case PointsOutOfReach:
        throw FileError(part + ", wins_with",
                        Fields::tr("all the objectives together are not worth so many points"));
    case WonAtTheStart:
        throw FileError(part + ", wins_with",
                        Fields::tr("the side already holds so many points at the start"));
    case ComesTooLate:
        throw FileError(late, Fields::tr("they would come after the last turn"));
    case NotOnTheDie:
        throw FileError(late, Fields::tr("a D6 cannot roll that"));
    case NobodyStarts:
        throw FileError(late, Fields::tr("with these, nobody would start on the table"));
    case TooManyObjectives:
        throw FileError("objectives", Fields::tr("there can be at most %1").arg(solo::mostObjectives));
    }
}

solo::Scenario parseScenario(const QByteArray& bytes) {
    auto scenario = parseStamped<solo::Scenario>(bytes, scenarioFormat, Fields::tr("this is not a scenario"));
    check(scenario);
    return scenario;
}

solo::Scenario readScenario(const QString& path) {
    return inFile(path, [&] { return parseScenario(readFile(path, largestSoloFile)); });
}

QByteArray scenarioText(const solo::Scenario& scenario) {
    check(scenario);
    QByteArray text = laidOut(stamped(scenario, scenarioFormat));
    checkItWouldOpen(text, largestSoloFile, parseScenario);
    return text;
}

const std::vector<solo::OrderTables>& builtInOrderTables() {
    static const auto all = builtIn(":/orders/", {"ancient", "pike-and-shot", "musket", "colonial", "modern"},
                                    ordersSuffix, readOrderTables);
    return all;
}

const solo::OrderTables& orderTablesFor(const Forces& forces) {
    int ancient = 0;
    int gunpowder = 0;
    int pikes = 0;
    bool machines = false;
    for (const Unit& unit : forces.units) {
        const Symbol symbol = symbolOf(unit);
        // Horses, camels and wagons serve in many periods, and so tell nothing.
        ancient += symbol < Symbol::Musket && symbol != Symbol::Horse ? 1 : 0;
        gunpowder +=
            symbol == Symbol::Musket || symbol == Symbol::Cannon || symbol == Symbol::Dragoon ? 1 : 0;
        pikes += symbol == Symbol::Pike ? 1 : 0;
        machines = machines || unit.type == UnitType::Armour || unit.type == UnitType::Aircraft;
    }
    const auto withId = [](const char* id) -> const solo::OrderTables& {
        return *std::ranges::find(builtInOrderTables(), id, &solo::OrderTables::id);
    };
    if (machines)
        return withId("modern");
    if (4 * gunpowder < ancient + pikes)
        return withId("ancient");
    if (pikes > 0)
        return withId("pike-and-shot");
    // Spears against rifles.
    return withId(gunpowder > 0 && 2 * ancient >= gunpowder ? "colonial" : "musket");
}

const std::vector<solo::Scenario>& builtInScenarios() {
    static const auto all = builtIn(":/scenarios/",
                                    {"meeting", "ridge", "river", "rearguard", "convoy", "relief", "ambush",
                                     "flank-march", "village", "raid", "breakout", "hill"},
                                    scenarioSuffix, readScenario);
    return all;
}

} // namespace galloper
