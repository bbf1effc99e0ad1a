#pragma once

#include "core/friction/blunders.h"

namespace galloper {

/// From the lowest.
enum class Suit : std::uint8_t { Clubs, Diamonds, Hearts, Spades };

/// A card of an ordinary pack. The red joker has hearts for its suit, and the black one clubs.
struct PlayingCard {
    std::optional<Rank> rank; ///< Unset for a joker.
    Suit suit = Suit::Spades;
    bool operator==(const PlayingCard&) const = default;
};

inline constexpr int cardsInAPack = ranks * suits;
inline constexpr int halfAPack = cardsInAPack / 2;
inline constexpr int halfAPackLessCourtCards = 20;

inline bool isRed(Suit suit) {
    return suit == Suit::Hearts || suit == Suit::Diamonds;
}

} // namespace galloper
