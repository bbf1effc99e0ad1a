#include "core/bench/simulation.h"
#include "core/files/rules_file.h"
#include "core/forces/muster.h"

#include <atomic>
#include <chrono>
#include <cstdio>
#include <numeric>
#include <random>
#include <thread>

namespace galloper {

namespace {

/// The yardstick: shuffle 25 cards, and walk to the joker.
void bareLoop(int turns) {
    std::mt19937_64 engine(1);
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

/// The best of several times for each piece of work, taken in rotation so that all meet the same noise.
std::vector<double> secondsFor(const std::vector<std::function<void()>>& works) {
    std::vector<double> best(works.size(), 1e9);
    for (int round = 0; round < 7; ++round) {
        for (std::size_t index = 0; index < works.size(); ++index) {
            const auto start = std::chrono::steady_clock::now();
            works[index]();
            best[index] = std::min(
                best[index], std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
        }
    }
    return best;
}

Subject subjectOf(const char* id, int units = 10) {
    return {*findBuiltIn(id), plainForces({units, units}, [](SideId, int) { return std::string(); })};
}

void show(const char* what, double ratio, const char* relation, double aim) {
    const bool met = *relation == '>' ? ratio >= aim : ratio < aim;
    std::printf("%-66s %7.3f  (aim %s %g) %s\n", what, ratio, relation, aim, met ? "" : "MISSED");
}

} // namespace

void runBenchmarks() {
    static constexpr int turns = 2'000'000;
    const Subject numbers = subjectOf("numbers");
    const std::vector<double> seconds = secondsFor({
        [] { bareLoop(turns); },
        [] {
            const std::jthread other(bareLoop, turns);
            bareLoop(turns);
        },
        [&] { simulate(numbers, {turns / 4, 1, 1}); },
        [&] { simulate(numbers, {turns / 2, 1, 2}); },
        [&] { oddsOf(numbers); },
        [] { oddsOf(subjectOf("pack", 30)); },
        [] { oddsOf(subjectOf("numbers-wide")); },
    });
    const double bareTurn = seconds[0] / turns;
    std::printf("The bare loop does %.1f million turns a second.\n", 1e-6 / bareTurn);
    show("Simulated turns a second, to the bare loop's", seconds[0] / 4 / seconds[2], ">=", 0.2);
    show("Gain from two threads, to the bare loop's gain",
         (seconds[2] / seconds[3]) / (seconds[0] / seconds[1]), ">=", 0.9);
    show("Time to solve numbers, to 300,000 bare turns", seconds[4] / (3e5 * bareTurn), "<", 1);
    show("Time to solve pack --units 30, to 300,000 bare turns", seconds[5] / (3e5 * bareTurn), "<", 1);
    show("Time to solve numbers-wide, to 5 million bare turns", seconds[6] / (5e6 * bareTurn), "<", 1);
}

} // namespace galloper

int main() {
    galloper::runBenchmarks();
}
