#pragma once

namespace galloper {

/// An exact chance, kept as a player would say it: 3 in 7.
struct Chance {
    int ways = 0;
    int of = 1;
    double share() const { return of == 0 ? 0.0 : static_cast<double>(ways) / of; }
    bool operator==(const Chance&) const = default;
};

/// Dice of one kind, with something added to their total: 3d6+1.
struct Handful {
    int count = 1;
    int faces = 6;
    int plus = 0;
    bool operator==(const Handful&) const = default;
};

inline constexpr int mostDice = 100;
inline constexpr int mostFaces = 1000;

} // namespace galloper
