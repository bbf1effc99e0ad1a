#include "core/bench/studies.h"

#include "core/activation/adjust.h"
#include "core/activation/deck.h"
#include "core/activation/problems.h"
#include "core/battle/game/game.h"
#include "core/bench/simulation.h"
#include "core/match.h"

#include <algorithm>
#include <cmath>

namespace galloper {

namespace {

struct Candidate {
    RuleSet rules;
    double miss = 0;
};

/// A side's cards and the sum of their numbers.
std::pair<int, int> holdingOf(const std::vector<Pile>& piles, SideId side) {
    std::pair<int, int> holding;
    for (const Stack& stack : cardsOf(piles, side)) {
        if (stack.card.effect == Effect::Activate) {
            holding.first += stack.copies;
            holding.second += stack.copies * stack.card.number.value_or(1);
        }
    }
    return holding;
}

std::vector<int> valuesOf(const RuleSet& rules, SideId side, int shift) {
    std::vector<int> values;
    for (const CardRule& card : rules.cards)
        if (isNumbered(card) && soleSide(card.owner).value_or(side) == side)
            values.push_back(*card.value + shift);
    return values;
}

std::optional<RuleSet> varied(RuleSet rules, int sides, std::vector<int> shifts, std::vector<int> copies) {
    shifts.resize(sides, 0);
    copies.resize(sides, int{copies.back()});
    std::vector<std::vector<int>> values;
    for (const SideId side : firstSides(sides))
        values.push_back(valuesOf(rules, side, shifts[indexOf(side)]));
    const bool shifted = shifts[0] != 0 || shifts[1] != 0;
    if ((shifted && !setValues(rules, values, sides)) || !setCopies(rules, copies, sides))
        return std::nullopt;
    return rules;
}

/// Decks near this one, with a first guess at how far each misses, from the cards alone.
std::vector<Candidate> candidatesFor(const RuleSet& rules, const Forces& forces, double ratio) {
    constexpr int shifts = 7;
    constexpr int copies = 8;
    const std::vector<Pile> now = buildPiles(rules, forces);
    const double size = holdingOf(now, SideId::Red).first + holdingOf(now, SideId::Black).first;
    std::vector<Candidate> found;
    for (int choice = 0; choice < shifts * shifts * copies * copies; ++choice) {
        const int red = (choice % shifts) - (shifts / 2);
        const int black = (choice / shifts % shifts) - (shifts / 2);
        const int rest = choice / shifts / shifts;
        if (std::abs(red + black) > 2)
            continue;
        std::optional<RuleSet> changed =
            varied(rules, count(forces.sides), {red, black}, {1 + (rest % copies), 1 + (rest / copies)});
        if (!changed || !problemsOf(*changed, forces).empty())
            continue;
        const std::vector<Pile> piles = buildPiles(*changed, forces);
        const auto [redCards, redSum] = holdingOf(piles, SideId::Red);
        const auto [blackCards, blackSum] = holdingOf(piles, SideId::Black);
        const double guess = static_cast<double>(redSum) / blackSum *
                             (alternates(rules) ? static_cast<double>(blackCards) / redCards : 1);
        const double unevenness = std::abs(std::log(static_cast<double>(redCards) / blackCards));
        if (std::abs(redCards + blackCards - size) <= size / 3)
            found.push_back({std::move(*changed), std::abs(std::log(guess / ratio)) + (unevenness / 20) +
                                                      (std::abs(red + black) / 200.0)});
    }
    std::ranges::stable_sort(found, {}, &Candidate::miss);
    return found;
}

} // namespace

Forces underCommanders(Forces forces, const BySide<std::optional<int>>& stars) {
    for (const SideId side : forces.sideIds()) {
        const General* own = generalAt(forces, side);
        General general = own ? *own : General{.id = nextGeneralId(forces), .post = side};
        general.stars = stars[side].value_or(general.stars);
        if (stars[side])
            amend(forces, general);
    }
    return forces;
}

GradeGrid gradeGrid(const RuleSet& rules, const Forces& forces, const Progress& progress) {
    GradeGrid grid;
    for (const Grade& red : rules.grades) {
        progress.report(static_cast<double>(grid.means.size()) / count(rules.grades));
        grid.means.emplace_back();
        for (const Grade& black : rules.grades) {
            const Odds odds =
                oddsOf({rules, underCommanders(forces, {{typicalStars(red), typicalStars(black)}})},
                       Depth::Means, progress.silent());
            grid.means.back().push_back({odds.activations[0].mean(), odds.activations[1].mean()});
            grid.exact = grid.exact && odds.exact();
        }
    }
    return grid;
}

int longRun(const RuleSet& rules) {
    const std::optional<Warnings>& warnings = rules.runs.warnings;
    return warnings && warnings->measure == Measure::Cards ? warnings->banner : Warnings{}.banner;
}

/// Searches in two passes, since odds are too costly to work out for every deck. The first tries, for each of
/// Red and Black, every shift of its numbers by up to three and every count of copies up to eight. It drops
/// decks that cannot be played, that shift both sides far the same way, or whose size is more than a third
/// away from this one's, and ranks the rest by a guess from the sums of their numbers. The second works out
/// the real odds of the best few, which takes in caps, tests and jokers, and ranks those again. A miss is the
/// logarithm of a ratio, so that twice too many is as bad as half.
std::vector<Proposal> balance(const RuleSet& rules, const Forces& forces, double ratio,
                              const Progress& progress) {
    constexpr int tried = 24;
    constexpr int kept = 4;
    std::vector<Candidate> candidates = candidatesFor(rules, forces, ratio);
    candidates.resize(std::min(count(candidates), tried));
    std::vector<Proposal> proposals;
    for (const Candidate& candidate : candidates) {
        progress.report(static_cast<double>(proposals.size()) / tried);
        const Odds odds =
            oddsOf({candidate.rules, forces}, alternates(rules) ? Depth::Means : Depth::AllButBiggestRun,
                   progress.silent());
        proposals.push_back({candidate.rules,
                             odds.activations[0].mean() / odds.activations[1].mean(),
                             odds.longestRun.atLeast(longRun(rules)),
                             odds.exact(),
                             {odds.activations[0].mean(), odds.activations[1].mean()}});
    }
    // Missing the ratio by 1% is as bad as a long run in 4% more turns.
    std::ranges::stable_sort(proposals, {}, [ratio](const Proposal& deck) {
        return (4 * std::abs(std::log(deck.ratio / ratio))) + deck.longRuns;
    });
    proposals.resize(std::min(count(proposals), kept));
    return proposals;
}

Luck luckOf(const std::vector<TurnLog>& turns) {
    // Solving a turn of dice takes up to a second, and the forces change with every unit lost.
    constexpr Trials roughly{.turns = 400, .threads = 1};
    Luck luck;

    std::optional<Subject> subject;
    const TurnLog* known = nullptr;
    Odds odds;
    for (const TurnLog& turn : turns) {
        if (!turn.ending || turn.ending == Ending::Players || turn.ending == Ending::NewRules)
            continue;
        if (!known || !known->rules->sameAs(*turn.rules) || !known->forces->sameAs(*turn.forces)) {
            const Subject now(**turn.rules, **turn.forces);
            if (std::exchange(subject, now) != now)
                odds = turnsTopCard(now.rules) ? oddsOf(now, Depth::Means) : simulate(now, roughly);
            known = &turn;
        }
        if (odds.method == Odds::Method::Endless)
            continue;
        ++luck.turns;
        for (const SideId side : subject->forces.sideIds()) {
            luck.had[side] += turn.figures[side].activations;
            luck.expected[side] += odds.activations[indexOf(side)].mean();
        }
    }
    return luck;
}

} // namespace galloper
