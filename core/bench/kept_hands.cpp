#include "core/bench/kept_hands.h"

#include "core/battle/questions/policy.h"
#include "core/battle/rules/decide.h"

namespace galloper {

namespace {

using Liking = std::pair<int, int>;

double waysToChoose(int of, int some) {
    double ways = some < 0 || some > of ? 0 : 1;
    for (int taken = 0; taken < some; ++taken)
        ways = ways * (of - taken) / (taken + 1);
    return ways;
}

/// How one side sees the pile.
struct Chooser {
    int hand = 0;
    std::vector<int> ranks;  ///< Of each stack, from 0 for those that it likes least.
    std::vector<int> worths; ///< Of each rank.
};

int worthOfCard(Battle battle, SideId side, const Card& card) {
    battle.queue.clear();
    battle.go = battle.leadGo = indexOf(side);
    battle.hands[side].cards = {card};
    Tally tally;
    decide(battle, PlayCard{card}, tally);
    return tally.sides[side].activations;
}

std::optional<Chooser> chooserFor(const Battle& start, SideId side) {
    std::map<Liking, int, std::greater<>> worths;
    std::vector<Liking> likings;
    for (const Stack& stack : start.piles.front().stacks()) {
        const int worth = worthOfCard(start, side, stack.card);
        likings.push_back(preferenceFor(start, stack.card, side));
        if (worths.try_emplace(likings.back(), worth).first->second != worth)
            return std::nullopt;
    }
    Chooser chooser{owedTo(start, {side})};
    for (const Liking& liking : likings)
        chooser.ranks.push_back(static_cast<int>(std::distance(worths.begin(), worths.find(liking))));
    for (const auto& [liking, worth] : worths)
        chooser.worths.push_back(worth);
    return chooser;
}

/// The chance that neither hand has a card above a rank. It is summed over how many of Red's cards Black
/// could have had too.
double chanceOfNoBetter(const Pile& pile, const Chooser& red, int redRank, const Chooser& black,
                        int blackRank) {
    int redsOnly = 0;
    int shared = 0;
    int blacks = 0;
    for (std::size_t place = 0; place < pile.stacks().size(); ++place) {
        const int copies = pile.stacks()[place].left;
        const bool suitsBlack = black.ranks[place] <= blackRank;
        blacks += suitsBlack ? copies : 0;
        if (red.ranks[place] <= redRank)
            (suitsBlack ? shared : redsOnly) += copies;
    }
    double ways = 0;
    for (int taken = 0; taken <= std::min(red.hand, shared); ++taken)
        ways += waysToChoose(shared, taken) * waysToChoose(redsOnly, red.hand - taken) *
                waysToChoose(blacks - taken, black.hand);
    return ways / waysToChoose(pile.left(), red.hand) / waysToChoose(pile.left() - red.hand, black.hand);
}

} // namespace

/// Each side plays the card that it likes best, so only the best of each hand matters. The real rules say
/// what each card is worth, and the chance of each pair of best cards is a difference of four simpler ones.
std::optional<Odds> solveKeptHands(const Battle& start) {
    constexpr double roundingError = 1e-15;
    const std::optional<Chooser> red = chooserFor(start, SideId::Red);
    const std::optional<Chooser> black = chooserFor(start, SideId::Black);
    if (!red || !black)
        return std::nullopt;
    const auto noBetter = [&](int redRank, int blackRank) {
        return chanceOfNoBetter(start.piles.front(), *red, redRank, *black, blackRank);
    };
    Odds odds{.activations = std::vector<Distribution>(2), .waits = std::vector<Distribution>(2)};
    odds.cards.p[2] = odds.longestRun.p[1] = 1;
    for (int own = 0; own < count(red->worths); ++own) {
        for (int other = 0; other < count(black->worths); ++other) {
            const double chance = noBetter(own, other) - noBetter(own - 1, other) - noBetter(own, other - 1) +
                                  noBetter(own - 1, other - 1);
            if (chance < roundingError)
                continue;
            const std::array worths{red->worths[own], black->worths[other]};
            for (const std::size_t side : {0, 1}) {
                odds.activations[side].p[worths[side]] += chance;
                odds.waits[1 - side].p[worths[side]] += chance;
            }
            odds.lead.p[worths[0] - worths[1]] += chance;
            odds.biggestRun.p[std::ranges::max(worths)] += chance;
        }
    }
    return odds;
}

} // namespace galloper
