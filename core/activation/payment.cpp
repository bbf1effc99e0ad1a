#include "core/activation/payment.h"

#include <algorithm>

namespace galloper {

bool hasEvent(const RuleSet& rules, const Card& card) {
    return card.face && (card.effect != Effect::Activate || !rules.cards[*card.face].text.empty());
}

// A knapsack. It takes the cards one by one, and keeps for each sum the cheapest set that makes it: the
// fewest events, then the fewest cards. A sum that covers the cost is never added to, so the smallest of
// those wastes least.
std::optional<std::vector<Card>> cheapestPayment(const RuleSet& rules, const std::vector<Card>& hand,
                                                 int cost) {
    /// A set of cards, as its last card and the set before that.
    struct Payment {
        std::pair<int, int> price;
        const Card* last = nullptr;
        int before = 0;
    };
    constexpr int none = -1;
    std::vector<Payment> payments(1);
    std::vector<int> bySum{0};
    for (const Card& card : hand) {
        const int number = card.number.value_or(0);
        const int events = hasEvent(rules, card) ? 1 : 0;
        const int sums = std::min(cost, static_cast<int>(bySum.size()));
        bySum.resize(std::max<std::size_t>(bySum.size(), sums + std::max(0, number)), none);
        // From the top, so that no card is counted twice.
        for (int sum = sums - 1; sum >= 0 && number > 0; --sum) {
            if (bySum[sum] == none)
                continue;
            const std::pair price(payments[bySum[sum]].price.first + events,
                                  payments[bySum[sum]].price.second + 1);
            if (int& known = bySum[sum + number]; known == none || price < payments[known].price) {
                payments.push_back({price, &card, bySum[sum]});
                known = static_cast<int>(payments.size()) - 1;
            }
        }
    }
    const auto enough = std::find_if(bySum.begin() + std::clamp(cost, 0, static_cast<int>(bySum.size())),
                                     bySum.end(), [](int payment) { return payment != none; });
    if (enough == bySum.end())
        return std::nullopt;
    std::vector<Card> cards;
    for (int payment = *enough; payment > 0; payment = payments[payment].before)
        cards.insert(cards.begin(), *payments[payment].last);
    return cards;
}

} // namespace galloper
