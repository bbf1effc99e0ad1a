#include "core/bench/simulation.h"

#include "core/battle/questions/policy.h"
#include "core/bench/shape.h"
#include "core/bench/threads.h"
#include "core/chance/engine.h"

#include <algorithm>
#include <atomic>

namespace galloper {

namespace {

/// How often each value has come up. Its size follows the values, not the number of turns.
class Histogram {
public:
    void add(int value, std::int64_t times = 1) {
        const auto place = static_cast<std::size_t>(value < 0 ? (-2 * value) - 1 : 2 * value);
        if (place >= counts_.size()) [[unlikely]]
            counts_.resize(place + 64);
        counts_[place] += times;
    }

    void addTo(std::map<int, std::int64_t>& totals) const {
        for (int place = 0; place < count(counts_); ++place)
            if (counts_[place] > 0)
                totals[place % 2 == 0 ? place / 2 : -(place + 1) / 2] += counts_[place];
    }

private:
    std::vector<std::int64_t> counts_;
};

enum Slot {
    CardsSlot,
    LongestSlot,
    BiggestSlot,
    LeadSlot,
    TriggerSlot,
    RedWaitSlot,
    BlackWaitSlot,
    FirstSideSlot
};
using Histograms = std::array<Histogram, FirstSideSlot + mostSides>;

/// The rules are inlined into this, but for the rare and large parts, which are marked noinline.
/// Returns how many steps it took, or the limit if it did not end.
[[gnu::flatten]] int playTurn(Battle& battle, pcg32& engine, Tally& tally) {
    const auto below = [&engine](Stream, int bound) { return quickBelow(engine, bound); };
    const int turn = turnInPlay(battle);
    int steps = 0;
    for (; turnInPlay(battle) == turn && steps < mostStepsInATurn; ++steps) {
        const Ask ask = pending(battle);
        const auto give = [&]<class Given>(const Given& input) {
            if constexpr (std::is_same_v<Given, TurnCard>)
                return decide(battle, std::get<AskCard>(ask), input, tally);
            else
                return decide(battle, input, tally);
        };
        if (answerBy(battle, ask, below, give))
            break;
    }
    return steps;
}

/// The mean of a few turns, where the piles do not say how long one is.
int stepsInATurn(const Battle& start) {
    const RuleSet& rules = *start.rules;
    if (isStudied(rules) && start.dealing.goes == Dealing::Goes::OnePress &&
        start.dealing.cards != Dealing::Cards::Dealt)
        return 0;
    pcg32 engine = engineFor(0, {});
    int steps = 0;
    int turns = 0;
    for (; turns < 20 && steps < mostStepsInATurn; ++turns) {
        Battle battle = start;
        Tally tally;
        steps += playTurn(battle, engine, tally);
    }
    return steps / turns;
}

/// Returns false if a turn did not end.
bool playBlock(const Battle& start, pcg32 engine, std::int64_t turns, Histograms& seen) {
    const int sides = count(start.forces->sides);
    const bool carriesOn = resetsItself(*start.rules);
    Battle battle = start;
    for (std::int64_t turn = 0; turn < turns; ++turn) {
        if (!carriesOn)
            battle = start;
        Tally tally;
        if (playTurn(battle, engine, tally) == mostStepsInATurn) [[unlikely]]
            return false;
        seen[RedWaitSlot].add(tally.sides[SideId::Black].biggestRun);
        seen[BlackWaitSlot].add(tally.sides[SideId::Red].biggestRun);
        const TurnFigures figures(tally, sides);
        seen[CardsSlot].add(figures.cards);
        seen[LongestSlot].add(figures.longestRun);
        seen[BiggestSlot].add(figures.biggestRun);
        seen[LeadSlot].add(figures.lead);
        seen[TriggerSlot].add(tally.triggers);
        for (const SideId side : firstSides(sides))
            seen[FirstSideSlot + indexOf(side)].add(tally.sides[side].activations);
    }
    return true;
}

Odds oddsFrom(const std::vector<Histograms>& threads, std::int64_t turns, int sides) {
    const auto distribution = [&](int slot) {
        std::map<int, std::int64_t> totals;
        for (const Histograms& seen : threads)
            seen[slot].addTo(totals);
        Distribution odds;
        for (const auto& [value, times] : totals)
            odds.p[value] = static_cast<double>(times) / static_cast<double>(turns);
        return odds;
    };
    Odds odds{Odds::Method::Simulated,   turns,
              distribution(CardsSlot),   distribution(LongestSlot),
              distribution(BiggestSlot), distribution(LeadSlot)};
    odds.triggers = distribution(TriggerSlot).mean();
    if (sides == 2)
        odds.waits = {distribution(RedWaitSlot), distribution(BlackWaitSlot)};
    for (int side = 0; side < sides; ++side)
        odds.activations.push_back(distribution(FirstSideSlot + side));
    return odds;
}

} // namespace

std::int64_t effortOfTurn(const Battle& start) {
    const RuleSet& rules = *start.rules;
    const std::int64_t units = count(start.forces->units);
    const bool namesUnits = rules.needsReadyUnit || rules.commandRadius ||
                            (rules.test && (rules.test->ownGeneral || rules.test->tries > 1)) ||
                            std::ranges::count(rules.cards, Repeat::NamingCommand, &CardRule::repeat) > 0;
    std::int64_t effort = 200 + (10 * units) + (actionsOf(rules).empty() ? 0 : 6000);
    for (const Pile& pile : start.piles)
        effort += pile.size() * (30 + (2 * count(pile.stacks())) + (namesUnits ? 60 * units : 0));
    // Where units are named one by one, each step lists them.
    const std::int64_t step = 100 + ((start.piles.empty() ? 4 : 25) * units);
    return (effort * count(rules.phases)) + (stepsInATurn(start) * step);
}

/// The turns are cut into blocks, and each thread takes the next block that is free. A block's size depends
/// only on the subject, and its numbers only on the seed and its place, so it does not matter which thread
/// plays it. The threads keep whole counts, whose sum is the same in any order, and these become chances only
/// at the end. Blocks are of about equal effort, and small enough that cancelling, which is noticed between
/// them, is prompt.
Odds simulate(const Subject& subject, const Trials& trials, const Progress& progress) {
    const std::int64_t blockSize =
        std::clamp<std::int64_t>(4'000'000 / effortOfTurn(subject.start()), 1, 4096);
    const std::int64_t blocks = (trials.turns + blockSize - 1) / blockSize;
    std::vector<Histograms> results(threadsFor(trials.threads, blocks));
    std::atomic<std::int64_t> next = 0;
    std::atomic<bool> endless = false;
    onThreads(count(results), [&](int thread) {
        // Each thread makes its own battle and counts, so that they share no cache line.
        const Battle start = subject.start();
        Histograms seen;
        for (std::int64_t block = next++; block < blocks && !endless && !progress.isCancelled();
             block = next++) {
            if (!playBlock(start, engineFor(trials.seed, {Stream::Kind::Pile, static_cast<int>(block)}),
                           std::min(blockSize, trials.turns - (block * blockSize)), seen))
                endless = true;
            if (thread == 0)
                progress.tell(static_cast<double>(block) / static_cast<double>(blocks));
        }
        results[thread] = std::move(seen);
    });
    progress.check();
    if (endless)
        return {.method = Odds::Method::Endless,
                .activations = std::vector<Distribution>(subject.forces.sides.size()),
                .mayNotEnd = true};
    Odds odds = oddsFrom(results, trials.turns, count(subject.forces.sides));
    odds.mayNotEnd = !isBounded(subject.rules) && stepsInATurn(subject.start()) > mostStepsInATurn / 10;
    return odds;
}

} // namespace galloper
