#pragma once

#include <map>

namespace galloper {

/// The chance of each value of a whole number.
struct Distribution {
    std::map<int, double> p;

    double mean() const;
    double variance() const;
    double exactly(int value) const;
    double atLeast(int value) const;
    bool operator==(const Distribution&) const = default;
};

/// The distribution of some function of two independent numbers.
template <class Combine>
Distribution combined(const Distribution& one, const Distribution& other, Combine combine) {
    Distribution result;
    for (const auto& [a, chanceOfA] : one.p)
        for (const auto& [b, chanceOfB] : other.p)
            result.p[combine(a, b)] += chanceOfA * chanceOfB;
    return result;
}

/// The ways to choose k of n, and 0 where there are none.
double choose(int n, int k);

} // namespace galloper
