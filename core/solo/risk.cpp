#include "core/solo/risk.h"

#include "core/match.h"

#include <algorithm>
#include <cmath>

namespace galloper::solo {

namespace {

double chanceOfFewerFailures(int dice, double pass, int failures) {
    double total = 0;
    double ways = 1;
    for (int failed = 0; failed < std::min(failures, dice + 1); ++failed) {
        total += ways * std::pow(1 - pass, failed) * std::pow(pass, dice - failed);
        ways = ways * (dice - failed) / (failed + 1);
    }
    return total;
}

using UnitsLeft = std::map<double, int>;

/// A throw is worth its own passes, and the best of the rest for as long as the go lasts. So it is solved
/// from the last unit backwards.
const BestRisk& solved(const RiskRules& rules, const UnitsLeft& units, std::map<UnitsLeft, BestRisk>& known) {
    if (const auto found = known.find(units); found != known.end())
        return found->second;
    BestRisk best{.actions = units.empty() ? 0.0 : -1.0};
    for (const auto& [chance, many] : units) {
        UnitsLeft rest = units;
        if (--rest[chance] == 0)
            rest.erase(chance);
        const double later = solved(rules, rest, known).actions;
        for (int attempt = 0; attempt < count(rules.dice); ++attempt) {
            const int dice = rules.dice[attempt];
            const double actions =
                (dice * chance) + (chanceOfFewerFailures(dice, chance, rules.failuresToStop) * later);
            if (actions > best.actions + 1e-12)
                best = {chance, attempt, actions};
        }
    }
    return known[units] = best;
}

} // namespace

BestRisk bestRisk(const RiskRules& rules, const std::map<double, int>& units) {
    // A great army is cut down to a size that can be solved at once. With so many to come, nobody takes a
    // risk.
    constexpr double mostCases = 2000;
    const int most = std::max(1, static_cast<int>(std::pow(mostCases, 1.0 / std::max(1, count(units)))) - 1);
    UnitsLeft few;
    for (const auto& [chance, many] : units)
        if (std::pow(most + 1, count(few)) < mostCases)
            few[chance] = std::min(many, most);
    std::map<UnitsLeft, BestRisk> known;
    return solved(rules, few, known);
}

} // namespace galloper::solo
