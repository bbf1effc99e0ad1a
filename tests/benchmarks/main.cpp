#include "tests/benchmarks/benchmarks.h"
#include "ui/words/names.h"

#include <QApplication>

#include <chrono>
#include <cstdio>

namespace galloper {

std::vector<double> secondsFor(const std::vector<std::function<void()>>& works, int rounds) {
    std::vector<double> best(works.size(), 1e9);
    for (int round = 0; round < rounds; ++round) {
        for (std::size_t index = 0; index < works.size(); ++index) {
            const auto start = std::chrono::steady_clock::now();
            works[index]();
            best[index] = std::min(
                best[index], std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
        }
    }
    return best;
}

void show(const char* what, double ratio, Aim relation, double aim) {
    const bool least = relation == Aim::AtLeast;
    std::printf("  %-68s %7.3f  (aim %s %g) %s\n", what, ratio, least ? ">=" : "<=", aim,
                (least ? ratio >= aim : ratio <= aim) ? "" : "MISSED");
    std::fflush(stdout);
}

} // namespace galloper

int main(int argc, char** argv) {
    using namespace galloper;
    const QApplication application(argc, argv);
    installTranslations("en");
    const std::map<QString, void (*)()> parts{
        {"rules", timeRules},     {"start", timeStartingUp},   {"frames", timeFrames},
        {"steps", timeSteps},     {"armies", timeLargeArmies}, {"battles", timeBattlesPage},
        {"reports", timeReports}, {"lists", timeLists},        {"odds", timeExactOdds},
        {"presses", timePresses}, {"orders", timeOrders},      {"sparring", spar}};
    for (const QString& name : QCoreApplication::arguments().mid(1)) {
        if (!parts.contains(name))
            qFatal("The parts are rules, odds, start, frames, steps, presses, armies, battles, reports, "
                   "lists, orders and sparring.");
        parts.at(name)();
    }
}
