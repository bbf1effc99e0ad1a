#include "core/bench/simulation.h"
#include "core/campaign/study.h"
#include "core/files/map_file.h"
#include "core/files/rules_file.h"
#include "core/forces/muster.h"
#include "tests/benchmarks/benchmarks.h"

#include <atomic>
#include <cmath>
#include <cstdio>
#include <future>
#include <numeric>
#include <random>

namespace galloper {

namespace {

/// The yardstick: shuffle 25 cards, and walk to the joker.
void bareLoop(int turns) {
    std::mt19937_64 engine(freshSeed());
    std::array<int, 25> cards{};
    std::iota(cards.begin(), cards.end(), 0);
    long long total = 0;
    for (int turn = 0; turn < turns; ++turn) {
        std::shuffle(cards.begin(), cards.end(), engine);
        for (auto card = cards.begin(); *card != 0; ++card)
            total += *card;
    }
    static std::atomic<long long> kept;
    kept += total;
}

Subject subjectOf(const char* id, int units = 10) {
    return {*findBuiltIn(id), plainForces({units, units}, [](SideId, int) { return std::string(); })};
}

void timeSimulation() {
    // On a shared machine the same work can take half as long again. Many short rounds find its quiet
    // moments.
    static constexpr int turns = 200'000;
    const Subject numbers = subjectOf("numbers");
    const std::vector<double> seconds =
        secondsFor({
                       [] { bareLoop(turns); },
                       [] {
                           auto other = std::async(std::launch::async, bareLoop, turns);
                           bareLoop(turns);
                           other.get();
                       },
                       [&] { simulate(numbers, {turns / 4, 1, 1}); },
                       [&] { simulate(numbers, {turns / 2, 1, 2}); },
                   },
                   100);
    std::printf("The bare loop does %.1f million turns a second.\n", 1e-6 * turns / seconds[0]);
    show("Simulated turns a second, to the bare loop's", seconds[0] / 4 / seconds[2], Aim::AtLeast, 0.2);
    show("Gain from two threads, to the bare loop's gain",
         (seconds[2] / seconds[3]) / (seconds[0] / seconds[1]), Aim::AtLeast, 0.9);
}

void timeAnswers() {
    static constexpr int turns = 2'000'000;
    const std::vector<double> seconds = secondsFor({
        [] { bareLoop(turns); },
        [] { oddsOf(subjectOf("numbers")); },
        [] { oddsOf(subjectOf("pack", 30)); },
        [] { oddsOf(subjectOf("numbers-wide")); },
        [] { campaign::playSeries(campaign::openCampaign(builtInMap(), campaign::Settings{}), {5, 1, 1}); },
    });
    const double bareTurn = seconds[0] / turns;
    show("Time to solve numbers, to 300,000 bare turns", seconds[1] / (3e5 * bareTurn), Aim::AtMost, 1);
    show("Time to solve pack --units 30, to 300,000 bare turns", seconds[2] / (3e5 * bareTurn), Aim::AtMost,
         1);
    show("Time to solve numbers-wide, to 2 million bare turns", seconds[3] / (2e6 * bareTurn), Aim::AtMost,
         1);
    show("Time for 1,000 campaigns on one thread, to 1,000 million bare turns",
         200 * seconds[4] / (1e9 * bareTurn), Aim::AtMost, 1);
}

} // namespace

void timeExactOdds() {
    static constexpr int turns = 1'000'000;
    for (const char* id : {"command-roll", "until-failure", "risk-dice", "rising-cards", "pips", "dealt",
                           "order-dice", "numbers-twin", "sections", "dice-board", "reaction-dice"}) {
        const Subject subject = subjectOf(id);
        const std::vector<double> seconds = secondsFor({[] { bareLoop(turns); }, [&] { oddsOf(subject); }});
        const std::string what =
            "Time for the exact odds of " + std::string(id) + ", to 1 million bare turns";
        show(what.c_str(), oddsOf(subject).exact() ? seconds[1] / seconds[0] : HUGE_VAL, Aim::AtMost, 1);
    }
}

void timeRules() {
    timeSimulation();
    timeAnswers();
    timeExactOdds();
}

} // namespace galloper
