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
class Pile {
public:
    Pile() = default;
    Pile(std::optional<SideId> ofSide, std::optional<CommandId> ofCommand, std::vector<Stack> stacks);

    std::optional<SideId> side;
    std::optional<CommandId> command;
    bool operator==(const Pile&) const = default;

    const std::vector<Stack>& stacks() const& { return stacks_; }
    void stacks() const&& = delete;
    int size() const;
    int left() const { return left_; }
    const Stack* find(const Card& card, KnownStack known = {}) const;
    /// The stack of the undrawn card at a place from 0 to left() - 1.
    int stackAt(int place) const;
    const Card& at(int place) const { return stacks_[stackAt(place)].card; }

    void add(const Card& card, int copies);
    /// Does nothing if no such card is left, as when a player overrules the pile.
    void take(const Card& card, KnownStack known = {});
    /// Does nothing if the pile never held such a card.
    void putBack(const Card& card);
    void gather();

private:
    std::vector<Stack> stacks_;
    int left_ = 0; ///< Kept, since a simulation asks for it at every card.
};

/// Whether two piles hold the same cards, drawn or not.
bool sameCards(const Pile& one, const Pile& other);
bool sameCards(const std::vector<Pile>& some, const std::vector<Pile>& others);

} // namespace galloper
