#include "core/bench/moves_in_a_turn.h"

#include "core/activation/moves_given.h"
#include "core/activation/problems.h"
#include "core/bench/simulation.h"
#include "core/scenario/length.h"

#include <algorithm>

namespace galloper {

double movesInATurn(const RuleSet& rules, const Forces& forces, const Progress& progress) {
    const auto units = std::ranges::count_if(forces.units, inPlay);
    if (units == 0 || !problemsOf(rules, forces).empty())
        return 0;
    // A last turn is a round number, so a few per cent is near enough.
    constexpr std::int64_t effort = 2'000'000;
    const Subject subject(rules, forces);
    const std::int64_t turns = std::clamp<std::int64_t>(effort / effortOfTurn(subject.start()), 4, 400);
    double activations = 0;
    for (const Distribution& side : simulate(subject, {.turns = turns, .threads = 1}, progress).activations)
        activations += side.mean();
    return activations * usualMovesIn(rules) / static_cast<double>(units);
}

solo::Scenario fittedTo(const RuleSet& rules, const Forces& forces, const solo::Scenario& scenario) {
    if (!scenario.lastTurn || !scenario.moves)
        return scenario;
    return withLastTurn(scenario, lastTurnFor(scenario, movesInATurn(rules, forces)));
}

} // namespace galloper
