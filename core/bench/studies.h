#pragma once

#include "core/battle/events/log.h"
#include "core/bench/odds.h"

namespace galloper {

/// The forces under commanders of these stars. A side with none keeps its own.
Forces underCommanders(Forces forces, const BySide<std::optional<int>>& stars);

/// Red's and Black's mean activations, for each of Red's grades and then each of Black's.
struct GradeGrid {
    std::vector<std::vector<std::array<double, 2>>> means;
    bool exact = true;
};
GradeGrid gradeGrid(const RuleSet& rules, const Forces& forces, const Progress& progress = {});

/// The length from which a run is announced, or else four cards.
int longRun(const RuleSet& rules);

struct Proposal {
    RuleSet rules;
    double ratio = 1; ///< Red's activations to Black's.
    double longRuns = 0;
    bool exact = true;
    std::array<double, 2> activations{}; ///< Red's and Black's, a turn.
};

/// The few decks of about this size that come nearest the ratio with the fewest long runs. None, where the
/// cards have no numbers to change.
std::vector<Proposal> balance(const RuleSet& rules, const Forces& forces, double ratio,
                              const Progress& progress = {});

/// A side's activations in the turns that ran their course, and what those turns' rules and generals should
/// have given.
struct Luck {
    int turns = 0;
    BySide<int> had;
    BySide<double> expected;
};
Luck luckOf(const std::vector<TurnLog>& turns);

} // namespace galloper
