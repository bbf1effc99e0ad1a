#include "core/chance/distribution.h"

namespace galloper {

double Distribution::mean() const {
    double total = 0;
    for (const auto& [value, chance] : p)
        total += value * chance;
    return total;
}

double Distribution::variance() const {
    const double centre = mean();
    double total = 0;
    for (const auto& [value, chance] : p)
        total += (value - centre) * (value - centre) * chance;
    return total;
}

double Distribution::exactly(int value) const {
    const auto found = p.find(value);
    return found == p.end() ? 0 : found->second;
}

double Distribution::atLeast(int value) const {
    double total = 0;
    for (auto outcome = p.lower_bound(value); outcome != p.end(); ++outcome)
        total += outcome->second;
    return total;
}

double choose(int n, int k) {
    if (k < 0 || k > n)
        return 0;
    double ways = 1;
    for (int taken = 1; taken <= std::min(k, n - k); ++taken)
        ways = ways * (n - taken + 1) / taken;
    return ways;
}

} // namespace galloper
