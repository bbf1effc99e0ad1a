#include "core/activation/moves_given.h"

#include "core/match.h"

namespace galloper {

namespace {

std::vector<ResultLine> resultsOfTests(const RuleSet& rules) {
    std::vector<ResultLine> lines;
    for (const Phase& phase : rules.phases)
        match(phase.form, [&](const auto& form) {
            if constexpr (requires { form.results; })
                lines.insert(lines.end(), form.results.begin(), form.results.end());
        });
    return lines;
}

} // namespace

int movesGivenBy(const RuleSet& rules, const std::string& result) {
    const std::vector<ResultLine> lines = resultsOfTests(rules);
    const auto line = std::ranges::find(lines, result, &ResultLine::name);
    return line == lines.end() ? 1 : line->moves;
}

double usualMovesIn(const RuleSet& rules) {
    const std::vector<ResultLine> lines = resultsOfTests(rules);
    double moves = 0;
    for (const ResultLine& line : lines)
        moves += line.moves;
    return lines.empty() ? 1 : moves / count(lines);
}

} // namespace galloper
