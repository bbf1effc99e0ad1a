#include "core/bench/threads.h"
#include "core/files/solo_files.h"
#include "core/forces/muster.h"
#include "tests/benchmarks/benchmarks.h"
#include "tests/benchmarks/table.h"
#include "tests/support/sparring.h"
#include "ui/words/names.h"

#include <atomic>
#include <chrono>
#include <cstdio>

namespace galloper {

namespace {

using sparring::Bout;

/// The opponent was tuned on lower ones.
constexpr Seed firstSeed = 900'000'000;
constexpr int seedsOfEachKind = 60;
constexpr std::array setsSparredUnder{"numbers", "alternating", "command-roll"};

struct Score {
    double points = 0;
    int battles = 0;
    double share() const { return points / battles; }
};

/// Each seed is played from both sides. The periods go round.
void addBouts(const solo::Scenario& scenario, bool isDealt, std::vector<Bout>& bouts) {
    for (const char* id : setsSparredUnder) {
        const Shared<RuleSet> rules = *findBuiltIn(id);
        const solo::Scenario suited = sparring::suitedTo(*rules, scenario);
        for (const sparring::Odds& referee : sparring::referees)
            for (const sparring::Partner partner : sparring::partners)
                for (int number = 0; number < seedsOfEachKind; ++number) {
                    const Seed seed = firstSeed + bouts.size();
                    solo::Scenario played = isDealt ? sparring::onDealtTable(suited, seed) : suited;
                    played.id = isDealt ? "dealt tables" : scenario.id;
                    for (const Edge edge : bothEdges)
                        bouts.push_back({played, rules,
                                         builtInOrderTables()[number % count(builtInOrderTables())], referee,
                                         partner, edge, seed});
                }
    }
}

template <class Test>
Score scoreAmong(const std::vector<Bout>& bouts, const std::vector<sparring::Outcome>& outcomes, Test test) {
    Score score;
    for (int place = 0; place < count(bouts); ++place)
        if (test(bouts[place])) {
            score.points += outcomes[place].score;
            ++score.battles;
        }
    return score;
}

void showPlansAndFaults(const std::vector<Bout>& bouts, const std::vector<sparring::Outcome>& outcomes) {
    std::map<solo::Plan, double> plans;
    int evenFights = 0;
    int orders = 0;
    std::map<std::string, int> faults;
    for (int place = 0; place < count(bouts); ++place) {
        if (bouts[place].scenario[bouts[place].opponentsEdge].role == solo::SideRole::Meet) {
            ++plans[outcomes[place].plan];
            ++evenFights;
        }
        orders += outcomes[place].orders;
        for (const std::string& fault : outcomes[place].faults)
            ++faults[bouts[place].scenario.id + ": " + fault];
    }
    double commonest = 0;
    for (const auto& [plan, times] : plans)
        commonest = std::max(commonest, times / evenFights);
    show("The commonest plan's share of even fights", commonest, Aim::AtMost, 0.4);
    int all = 0;
    for (const auto& [fault, times] : faults) {
        std::printf("  %d times, %s\n", times, fault.c_str());
        all += times;
    }
    show(("Faults in " + std::to_string(orders) + " orders").c_str(), all, Aim::AtMost, 0);
}

Record soloBattleOf(int units, const char* rules) {
    const Forces forces = plainForces({units, units}, defaultUnitName);
    const solo::Scenario& hill = *std::ranges::find(builtInScenarios(), "hill", &solo::Scenario::id);
    solo::Setup setup{{{{SideId::Black}}, orderTablesFor(forces)}, hill};
    setup.scenario->lastTurn = 999;
    return Record(solo::openBattle("Bench", *findBuiltIn(rules), forces, 1, setup));
}

/// The middle time of presses that bring orders, and of those that do not.
std::array<double, 2> secondsForPresses(Table& table, int presses) {
    std::array<std::vector<double>, 2> seconds;
    for (int press = 0; press < presses; ++press) {
        const auto start = std::chrono::steady_clock::now();
        table.step();
        const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
        seconds[ordersShowing(table.window->viewer().view()).empty() ? 1 : 0].push_back(taken.count());
    }
    for (std::vector<double>& times : seconds)
        std::ranges::sort(times);
    return {seconds[0].at(seconds[0].size() / 2), seconds[1].at(seconds[1].size() / 2)};
}

} // namespace

void spar() {
    std::vector<Bout> bouts;
    for (const solo::Scenario& scenario : builtInScenarios())
        addBouts(scenario, false, bouts);
    addBouts(builtInScenarios().front(), true, bouts);
    std::vector<sparring::Outcome> outcomes(bouts.size());
    std::atomic<std::size_t> next;
    onThreads(threadsFor(0, count(bouts)), [&](int) {
        for (std::size_t place = next++; place < bouts.size(); place = next++)
            outcomes[place] = sparring::fight(bouts[place]);
    });

    std::printf("The opponent's score in %d battles, in per cent, against Rush and against Sit:\n",
                count(bouts));
    const auto row = [&](const std::string& name, auto test) {
        std::array<double, sparring::partners.size()> shares{};
        for (const sparring::Partner partner : sparring::partners)
            shares[static_cast<int>(partner)] = scoreAmong(bouts, outcomes, [&](const Bout& bout) {
                                                    return bout.partner == partner && test(bout);
                                                }).share();
        std::printf("  %-16s %4.0f %4.0f\n", name.c_str(), 100 * shares[0], 100 * shares[1]);
        return shares;
    };
    double worst = 1;
    for (auto bout = bouts.begin(); bout != bouts.end();
         bout += count(bouts) / (count(builtInScenarios()) + 1))
        worst = std::min(worst, std::ranges::min(row(bout->scenario.id, [&](const Bout& one) {
                             return one.scenario.id == bout->scenario.id;
                         })));
    for (const char* id : setsSparredUnder)
        row(id, [&](const Bout& one) { return one.rules->id == id; });
    for (const sparring::Odds& referee : sparring::referees)
        row(referee.name,
            [&](const Bout& one) { return one.referee.name == std::string_view(referee.name); });
    const auto [rush, sit] = row("all", [](const Bout&) { return true; });
    show("The opponent's score against Rush", rush, Aim::AtLeast, 0.75);
    show("The opponent's score against Sit", sit, Aim::AtLeast, 0.75);
    show("Its lowest in any scenario, against either", worst, Aim::AtLeast, 0.55);
    showPlansAndFaults(bouts, outcomes);
}

void timeOrders() {
    for (const char* rules : setsSparredUnder) {
        Table small(soloBattleOf(20, rules));
        const auto [withOrders, plain] = secondsForPresses(small, 200);
        std::printf("Under %s, a press with orders takes %.1f ms.\n", rules, withOrders * 1e3);
        show("A press that brings orders, to one that does not, at 20 a side", withOrders / plain,
             Aim::AtMost, 1.5);
    }
    std::array<Table, 2> tables{Table(soloBattleOf(200, "numbers")), Table(soloBattleOf(2000, "numbers"))};
    show("A press that brings orders with 2,000 a side, to one with 200",
         secondsForPresses(tables[1], 60).front() / secondsForPresses(tables[0], 60).front(), Aim::AtMost,
         10);
}

} // namespace galloper
