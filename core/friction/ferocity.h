#pragma once

#include <optional>
#include <string>
#include <vector>

namespace galloper {

/// One row of the table that turns the attacker's margin into a kind of battle.
struct Ferocity {
    int from = 0;
    std::optional<int> to; ///< Unset: and more.
    std::string name;
    int dice = 0; ///< Of depletion, for each defending unit.
    bool operator==(const Ferocity&) const = default;
};

struct CountdownRules {
    std::vector<Ferocity> ferocity;
    bool operator==(const CountdownRules&) const = default;
};

struct FerocityFault {
    enum class Kind { Empty, Backwards, Gap, Overlap };
    Kind kind = Kind::Empty;
    int row = 0;        ///< Its place in the table.
    int difference = 0; ///< The first that has no row, or two.
    bool operator==(const FerocityFault&) const = default;
};

/// The rows may be in any order. The lowest also takes a tie, and the highest everything above it.
std::optional<FerocityFault> faultIn(const std::vector<Ferocity>& table);
Ferocity ferocityFor(const std::vector<Ferocity>& table, int difference);

} // namespace galloper
