#include "core/friction/chance_deck.h"

#include <numeric>

namespace galloper {

std::vector<int> copiesIn(const ChanceDeck& deck) {
    std::vector<int> copies;
    copies.reserve(deck.events.size() + 1);
    for (const ChanceEvent& event : deck.events)
        copies.push_back(event.copies);
    copies.push_back(deck.blanks);
    return copies;
}

Chance chanceOfEvent(const ChanceDeck& deck) {
    const std::vector<int> copies = copiesIn(deck);
    const int cards = std::accumulate(copies.begin(), copies.end(), 0);
    return {cards - deck.blanks, cards};
}

} // namespace galloper
