#pragma once

namespace galloper {

inline constexpr int usualDie = 6;
inline constexpr int usualTarget = 4;
inline constexpr int mostThrown = 12;

enum class RollFor {
    Card,     ///< The command test: the target or more.
    Unit,     ///< The same, for a unit beyond the command radius.
    Draw,     ///< A command draw: the level or less.
    NextCard, ///< With an empty hand: the commander's stars or less.
    FirstGo,
    Counter,
    Victim, ///< Whom a chance event strikes.
    Blunder,
    Initiative, ///< For the first go of each turn.
    // These are for a form, or for a morale test, and may be of several dice.
    Points,
    Test,
    BlunderTable,
    Morale,
    // These bring on late units.
    Arrival,
    Entry, ///< Where they come on.
};

inline bool isThrow(RollFor purpose) {
    return purpose >= RollFor::Points && purpose <= RollFor::Morale;
}

inline bool isForLateUnits(RollFor purpose) {
    return purpose == RollFor::Arrival || purpose == RollFor::Entry;
}

/// A die, and what it must show.
struct Roll {
    enum class Needs { AtLeast, AtMost };
    int faces = usualDie;
    int target = 0; ///< 0 where only the number matters.
    Needs needs = Needs::AtLeast;
    int dice = 1; ///< Thrown together, and entered one at a time.
    int plus = 0;
    bool average = false; ///< Its faces are 2, 3, 3, 4, 4 and 5.
    bool operator==(const Roll&) const = default;

    /// What is marked on one of its faces, counted from 1.
    int marked(int face) const {
        if (average && face == 1)
            return 3;
        return average && face == usualDie ? 4 : face;
    }
    bool shows(int pips) const { return pips >= 1 && pips <= faces && marked(pips) == pips; }

    bool passes(int pips) const { return needs == Needs::AtMost ? pips <= target : pips >= target; }
};

/// One line of a table of results. It takes the rolls that the lines above it have left, up to its own.
template <class Result>
struct ResultRow {
    int upTo = 0;
    Result result{};
};

/// The last line also takes whatever is beyond it.
template <class Rows>
auto resultOf(const Rows& table, int rolled) {
    for (const auto& row : table)
        if (rolled <= row.upTo)
            return row.result;
    return table.back().result;
}

} // namespace galloper
