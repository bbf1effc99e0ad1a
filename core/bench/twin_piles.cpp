#include "core/bench/twin_piles.h"

#include "core/battle/rules/decide.h"

#include <numeric>

namespace galloper {
namespace {

constexpr int mostCards = 120;
constexpr int mostWorth = 1000;

/// What one side's pile gives, by how many of its cards are turned.
struct Draws {
    std::vector<double> reached; ///< The chance that so many come before its first stop card.
    std::vector<Distribution> totals;
    std::vector<Distribution> biggest;

    double stopsAfter(int cards) const { return reached[cards] - reached[cards + 1]; }
};

/// Each card's worth, found by turning it under the real rules.
std::vector<int> worthsIn(Battle start, int pile) {
    std::vector<int> worths;
    start.go = pile;
    for (const Stack& stack : start.piles[pile].stacks()) {
        Battle battle = start;
        Tally tally;
        decide(battle, TurnCard{stack.card}, tally);
        if (countsInRuns(stack.card))
            worths.insert(worths.end(), stack.copies, tally.sides[sideAt(start, pile)].activations);
    }
    std::ranges::sort(worths);
    return worths;
}

/// Any so many of the cards are as likely as any others, so a total's chance is the share of the ways to
/// choose them that make it. The cards are in order, so the ways in which one is the biggest are those that
/// choose the rest from before it.
Draws drawsFrom(const std::vector<int>& worths, int stops, const Progress& progress) {
    const int cards = count(worths);
    Draws draws{{1}, std::vector<Distribution>(cards + 1), std::vector<Distribution>(cards + 1)};
    draws.totals[0].p[0] = draws.biggest[0].p[0] = 1;
    for (int card = 0; card < cards; ++card) {
        progress.check();
        draws.reached.push_back(draws.reached.back() * (cards - card) / (cards + stops - card));
        for (int turned = card + 1; turned > 0; --turned) {
            draws.biggest[turned].p[worths[card]] += choose(card, turned - 1) / choose(cards, turned);
            const double rescale = choose(cards, turned - 1) / choose(cards, turned);
            for (const auto& [total, share] : draws.totals[turned - 1].p)
                draws.totals[turned].p[total + worths[card]] += share * rescale;
        }
    }
    draws.reached.push_back(0);
    return draws;
}

void addScaled(Distribution& sum, const Distribution& part, double chance) {
    for (const auto& [value, share] : part.p)
        sum.p[value] += share * chance;
}

} // namespace

// Red turns first, so the turn ends either on Red's stop card with the sides level, or on Black's with Red a
// card ahead. Where the stop cards lie says nothing of which other cards come before them.
std::optional<Odds> solveTwinPiles(const Battle& start, const Progress& progress) {
    std::array<Draws, 2> sides;
    for (int pile = 0; pile < count(sides); ++pile) {
        if (start.piles[pile].size() > mostCards)
            return std::nullopt;
        const std::vector<int> worths = worthsIn(start, pile);
        if (std::accumulate(worths.begin(), worths.end(), 0) > mostWorth)
            return std::nullopt;
        sides[pile] = drawsFrom(worths, start.piles[pile].size() - count(worths), progress);
    }
    const auto& [red, black] = sides;
    Odds odds{.activations = {{}, {}}, .waits = {{}, {}}};
    const auto add = [&](int reds, int blacks, double chance) {
        progress.check();
        odds.cards.p[reds + blacks] += chance;
        odds.longestRun.p[std::min(1, reds)] += chance;
        addScaled(odds.activations[0], sides[0].totals[reds], chance);
        addScaled(odds.activations[1], sides[1].totals[blacks], chance);
        addScaled(odds.waits[0], sides[1].biggest[blacks], chance);
        addScaled(odds.waits[1], sides[0].biggest[reds], chance);
        addScaled(odds.lead, combined(sides[0].totals[reds], sides[1].totals[blacks], std::minus{}), chance);
        addScaled(odds.biggestRun,
                  combined(sides[0].biggest[reds], sides[1].biggest[blacks], std::ranges::max), chance);
    };
    for (int cards = 0; cards < std::min(count(red.totals), count(black.totals)); ++cards) {
        add(cards, cards, red.stopsAfter(cards) * black.reached[cards]);
        if (cards + 1 < count(red.totals))
            add(cards + 1, cards, red.reached[cards + 1] * black.stopsAfter(cards));
    }
    return odds;
}

} // namespace galloper
