#pragma once

#include "core/activation/card.h"

namespace galloper {

/// All the copies of one kind of card in a pile.
struct Stack {
    Card card;
    int copies = 0;
    int left = 0; ///< Not yet drawn.
    bool operator==(const Stack&) const = default;
};

/// The place of a card's stack, where the caller has it to hand. It saves a search.
using KnownStack = std::optional<int>;

/// A pile is counts, not an order, so there is no next card to leak and its odds are a division.
struct Pile {
    std::optional<SideId> side;
    std::optional<CommandId> command;
    std::vector<Stack> stacks;
    bool operator==(const Pile&) const = default;

    int size() const;
    int left() const;
    const Stack* find(const Card& card, KnownStack known = {}) const;
    /// The stack of the undrawn card at a place from 0 to left() - 1.
    int stackAt(int place) const;
    const Card& at(int place) const { return stacks[stackAt(place)].card; }

    void add(const Card& card, int copies);
    /// Does nothing if no such card is left, as when a player overrules the pile.
    void take(const Card& card, KnownStack known = {});
    void gather();
};

/// Whether two piles hold the same cards, drawn or not.
bool sameCards(const Pile& one, const Pile& other);
bool sameCards(const std::vector<Pile>& some, const std::vector<Pile>& others);

} // namespace galloper
