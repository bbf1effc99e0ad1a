#pragma once

#include <map>
#include <vector>

namespace galloper::solo {

/// Where each unit tries once, each die that passes is an action, and too many failures end the go.
struct RiskRules {
    std::vector<int> dice; ///< That may be thrown.
    int failuresToStop = 2;
};

struct BestRisk {
    double chance = 0;  ///< Of one die, for the unit that should try next.
    int attempt = 0;    ///< A place among the rules' dice.
    double actions = 0; ///< On average, in the rest of the go.
};
/// For so many units with each chance on a die.
BestRisk bestRisk(const RiskRules& rules, const std::map<double, int>& units);

} // namespace galloper::solo
