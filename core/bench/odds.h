#pragma once

#include "core/battle/events/figures.h"
#include "core/battle/state/battle.h"
#include "core/bench/progress.h"
#include "core/chance/distribution.h"
#include "core/chance/generator.h"

namespace galloper {

/// What one turn brings, from a fresh shuffle.
struct Odds {
    enum class Method {
        Solved,
        Walked,
        Simulated,
        TooLargeToSolve,
        Endless, ///< A turn passed the limit on steps, so there are no figures.
    };
    Method method = Method::Solved;
    std::int64_t turns = 0; ///< Simulated.
    Distribution cards;
    Distribution longestRun;
    Distribution biggestRun; ///< Empty if it was not asked for.
    Distribution lead;       ///< Red's activations less Black's.
    std::vector<Distribution> activations;
    double triggers = 0;
    /// By side, the most enemy activations that it sits through with no card or go of its own. Only for two
    /// sides.
    std::vector<Distribution> waits;
    bool mayNotEnd = false; ///< Turns are so long that one is likely to pass the limit on steps.

    bool exact() const { return method == Method::Solved || method == Method::Walked; }
    /// The standard error of a figure's mean.
    double errorOf(const Distribution& figure) const;
    bool operator==(const Odds&) const = default;
};

/// Rules and forces, with everything taken out that cannot change a turn's figures.
struct Subject {
    Subject(RuleSet ruleSet, Forces armies);
    /// The table before the first card.
    Battle start() const;

    RuleSet rules;
    Forces forces;
    bool operator==(const Subject&) const = default;
};

enum class Depth { Means, AllButBiggestRun, Everything };

/// Exact where it can be, and otherwise simulated. The rules must have no problems with these forces.
Odds oddsOf(const Subject& subject, Depth depth = Depth::Everything, const Progress& progress = {});

/// The chance that a given unit sits a turn out, if activations are shared as evenly as they can be.
/// Nothing, where a unit has several cards of its own.
std::optional<double> chanceUnitIdles(const Subject& subject, const Odds& odds, SideId side);
std::optional<double> chanceEventsPerTurn(const RuleSet& rules, const Odds& odds);
/// The chance that a side's new secret card is live.
std::optional<double> chanceOfLiveCard(const RuleSet& rules);

/// The figures of a turn that count over all sides.
struct TurnFigures {
    TurnFigures(const Tally& tally, int sides);
    int cards = 0;
    int longestRun = 0;
    int biggestRun = 0;
    int lead = 0;
};

} // namespace galloper
