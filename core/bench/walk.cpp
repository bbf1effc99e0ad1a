#include "core/bench/walk.h"

#include "core/battle/questions/policy.h"
#include "core/battle/rules/decide.h"
#include "core/battle/rules/likeness.h"
#include "core/battle/state/readings.h"
#include "core/bench/shape.h"

#include <numeric>
#include <unordered_map>

namespace galloper {
namespace {

// Tied roll-offs and reshuffling jokers can go on for ever, ever less likely.
constexpr double negligible = 1e-18;
constexpr std::size_t mostBytes = 64'000'000;
constexpr std::size_t bytesOfATally = 128;
constexpr int talliesToAStep = 16;

/// The chance of each tally with which a battle is reached.
using Tallies = std::map<Tally, double>;

struct Branch {
    Battle battle;
    Tallies tallies;
};

/// Forgets what no figure depends on, so that more branches merge.
void simplify(Battle& battle) {
    battle.feltRun = {};
    battle.commandActivations.clear();
    for (const SideId side : battle.forces->sideIds()) {
        battle.sides[side].lastGo = 0;
        if (!battle.rules->needsReadyUnit)
            battle.sides[side].activations = 0;
        std::ranges::sort(battle.hands[side].cards, {}, [](const Card& card) {
            return std::tuple(card.face, card.number, card.unit, card.command);
        });
    }
    const bool byUnit = battle.dealing.goes == Dealing::Goes::UnitByUnit;
    for (const Unit& unit : battle.forces->units) {
        const Mark& last = markOf(battle, unit.id);
        const UnitMarks simple{{.turn = last.turn,
                                .round = last.round,
                                .card = last.acts > 0 ? 0 : -1,
                                .acts = last.acts,
                                .failed = byUnit && last.failed,
                                .number = last.number}};
        if (battle.marks[unit.id] != simple)
            battle.marks.toChange(unit.id) = simple;
    }
}

std::size_t hashOf(const Battle& battle) {
    std::size_t hash = battle.go;
    const auto mix = [&hash](int value) { hash = (hash * 1'000'003) + value; };
    for (const Pile& pile : battle.piles)
        for (const Stack& stack : pile.stacks())
            mix(stack.left);
    for (const SideId side : allSides) {
        mix(battle.sides[side].activations);
        for (const Card& card : battle.hands[side].cards)
            mix(card.face.value_or(0) + (100 * card.number.value_or(0)));
    }
    for (const Unit& unit : battle.forces->units)
        mix((2 * markOf(battle, unit.id).acts) + (markOf(battle, unit.id).failed ? 1 : 0));
    if (const auto* due = findIn<DiceDue>(battle.queue))
        std::ranges::for_each(due->pips, mix);
    std::ranges::for_each(shownOf(battle.inHand).dice, mix);
    for (const int value :
         {battle.run.activations, battle.run.cards, battle.cardsTurned, count(battle.queue)})
        mix(value);
    return hash;
}

std::size_t bytesOf(const Battle& battle) {
    constexpr std::size_t overhead = 400;
    std::size_t bytes = overhead + sizeof(Branch) + (battle.marks.size() * sizeof(UnitMarks));
    for (const Pile& pile : battle.piles)
        bytes += sizeof(Pile) + (pile.stacks().size() * sizeof(Stack));
    return bytes;
}

/// Only the longest run of all matters, and each side's own biggest only where there are two.
Tally after(Tally tally, const Tally& step, int sides) {
    Figures& first = tally.sides[SideId::Red];
    for (const SideId side : firstSides(sides)) {
        const Figures& gain = step.sides[side];
        int& biggest = (sides == 2 ? tally.sides[side] : first).biggestRun;
        tally.sides[side].activations += gain.activations;
        first.cards += gain.cards;
        first.longestRun = std::max(first.longestRun, gain.longestRun);
        biggest = std::max(biggest, gain.biggestRun);
    }
    tally.triggers += step.triggers;
    return tally;
}

void addEnding(Odds& odds, const Tally& tally, double chance) {
    const TurnFigures figures(tally, count(odds.activations));
    odds.cards.p[figures.cards] += chance;
    odds.longestRun.p[figures.longestRun] += chance;
    odds.biggestRun.p[figures.biggestRun] += chance;
    odds.lead.p[figures.lead] += chance;
    odds.triggers += tally.triggers * chance;
    for (const SideId side : firstSides(count(odds.activations)))
        odds.activations[indexOf(side)].p[tally.sides[side].activations] += chance;
    for (const SideId side : firstSides(count(odds.waits)))
        odds.waits[indexOf(side)].p[tally.sides[opponentOf(side)].biggestRun] += chance;
}

/// One card stands for all of its kind, and so does one face of a die that is to be placed.
void mergeKinds(const Battle& battle, Answers& cards) {
    const auto cardOf = [&](const Input& input) {
        if (const auto* roll = std::get_if<RollDie>(&input))
            return Card{.side = sideAt(battle, battle.go), .number = std::get<int>(roll->result)};
        return std::get<TurnCard>(input).card;
    };
    std::map<int, Answer*> firsts;
    for (Answer& answer : cards)
        if (const std::optional<int> kind = forms::kindOfCard(battle, cardOf(answer.input));
            kind && answer.ways > 0)
            if (const auto [first, isNew] = firsts.try_emplace(*kind, &answer); !isNew)
                first->second->ways += std::exchange(answer.ways, 0);
}

/// There are at least this many ways for the hands to be dealt, and each is a branch of its own. Where
/// players share a pile, each is counted as drawing from a share of it.
double leastDeals(const Battle& start) {
    const std::vector<Player> players = playersOf(start);
    double deals = 1;
    for (int nth = 0; const Player player : players) {
        const int owed = owedTo(start, player);
        const int sharers = start.piles.size() == 1 ? count(players) : 1;
        if (owed == 0)
            continue;
        std::vector<double> hands(owed + 1);
        hands[0] = 1;
        for (int turn = nth++; const Stack& stack : start.piles[pileOf(start, player)].stacks()) {
            const int share = (stack.left + (turn++ % sharers)) / sharers;
            for (int size = owed; size > 0; --size)
                hands[size] =
                    std::accumulate(hands.begin() + std::max(0, size - share), hands.begin() + size + 1, 0.0);
        }
        deals *= std::max(1.0, hands[owed]);
    }
    return deals;
}

class Walk {
public:
    Walk(const Battle& start, int mostSteps)
        : sides_(count(start.forces->sides)), mayForget_(isStudied(*start.rules)),
          bytesOfABranch_(bytesOf(start)), odds_{.method = Odds::Method::Walked,
                                                 .activations = std::vector<Distribution>(sides_),
                                                 .waits = std::vector<Distribution>(sides_ == 2 ? 2 : 0)},
          open_{{0, {start, {{{}, 1}}}}} {
        int size = count(start.marks);
        for (const Pile& pile : start.piles)
            size += count(pile.stacks());
        work_ = std::int64_t{talliesToAStep} * mostSteps / (1 + (size / 40));
    }

    std::optional<Odds> finish(const Progress& progress) {
        while (!open_.empty()) {
            for (Open round = std::exchange(open_, {}); !round.empty(); round.erase(round.begin())) {
                progress.check();
                const Branch& branch = round.begin()->second;
                const auto answers = answersTo(branch.battle);
                work_ -= count(answers) * std::int64_t{std::max(talliesToAStep, count(branch.tallies))};
                if (work_ < 0 ||
                    ((round.size() + open_.size()) * bytesOfABranch_) + (tallies_ * bytesOfATally) >
                        mostBytes)
                    return std::nullopt;
                for (const auto& [tally, chance] : answers.empty() ? branch.tallies : Tallies())
                    addEnding(odds_, tally, chance);
                for (const auto& [input, chance] : answers)
                    follow(branch, input, chance);
                tallies_ -= branch.tallies.size();
            }
        }
        return odds_;
    }

private:
    using Open = std::unordered_multimap<std::size_t, Branch>;

    void follow(const Branch& branch, const Input& input, double share) {
        Battle battle = branch.battle;
        Tally step;
        const bool ends = decide(battle, input, step) || turnInPlay(battle) > 1;
        Tallies* reached = nullptr;
        for (const auto& [tally, chance] : branch.tallies) {
            if (ends || chance * share < negligible) {
                addEnding(odds_, after(tally, step, sides_), chance * share);
                continue;
            }
            reached = reached ? reached : &talliesAt(battle);
            const auto [entry, isNew] = reached->try_emplace(after(tally, step, sides_));
            entry->second += chance * share;
            tallies_ += isNew ? 1 : 0;
        }
    }

    /// It may take the battle.
    Tallies& talliesAt(Battle& battle) {
        // These matter only to players who tick units off and enter losses, and to a roll that is due.
        battle.lastActed = {};
        if (battle.queue.empty())
            battle.goFor = {};
        if (mayForget_)
            simplify(battle);
        const std::size_t key = hashOf(battle);
        const auto [first, last] = open_.equal_range(key);
        const auto same =
            std::find_if(first, last, [&](const auto& other) { return other.second.battle == battle; });
        return (same == last ? open_.emplace(key, Branch{std::move(battle)}) : same)->second.tallies;
    }

    int sides_;
    bool mayForget_;
    std::size_t bytesOfABranch_;
    Odds odds_;
    Open open_;
    std::int64_t work_ = 0;
    std::size_t tallies_ = 1;
};

} // namespace

std::vector<std::pair<Input, double>> answersTo(const Battle& battle) {
    std::vector<std::pair<Input, double>> answers;
    const Ask ask = pending(battle);
    if (std::optional<Input> choice = usualChoice(battle, ask))
        return {{std::move(*choice), 1}};
    Answers legal = legalAnswers(battle, ask);
    if (const auto* secret = std::get_if<AskSecret>(&ask))
        for (int place = 0; place < secret->among; ++place)
            legal.push_back({PickSecret{place}, 1});
    const auto* die = std::get_if<AskDie>(&ask);
    const bool isPlaced = die && die->purpose == RollFor::Points && battle.dealing.placesDice &&
                          battle.rules->abilities.empty() && battle.sideForms.empty();
    if (isPlaced || (is<AskCard>(ask) && battle.dealing.cards == Dealing::Cards::Read))
        mergeKinds(battle, legal);
    int ways = 0;
    for (const Answer& answer : legal)
        ways += answer.ways;
    for (Answer& answer : legal)
        if (answer.ways > 0)
            answers.emplace_back(std::move(answer.input), Chance{answer.ways, ways}.share());
    return answers;
}

/// Goes through the tree of a turn breadth first. Each round gives every open branch every answer to what it
/// asks, through the real rules, and multiplies the chances. The tree itself is far too large, but many
/// orders of cards lead to the same battle, and after `simplify` more do. Those are merged, and the branch
/// keeps the chance of each tally with which it was reached, so the rules are asked once for them all. The
/// hash only finds candidates, and equality decides, so a field that the hash leaves out costs time and never
/// exactness. A branch whose turn has ended adds its chances to each figure. A step copies a battle, so a
/// large battle is allowed fewer.
std::optional<Odds> walk(const Battle& start, int mostSteps, const Progress& progress) {
    return leastDeals(start) > mostSteps ? std::nullopt : Walk(start, mostSteps).finish(progress);
}

} // namespace galloper
