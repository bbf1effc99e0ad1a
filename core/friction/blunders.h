#pragma once

#include "core/forces/forces.h"

namespace galloper {

enum class Blunder { Attack, Retreat, Hold };
inline constexpr std::array allBlunders{Blunder::Attack, Blunder::Retreat, Blunder::Hold};

/// A card of an ordinary pack. Its suit plays no part.
enum class Rank : std::uint8_t { Ace, Jack = 10, Queen, King };
inline constexpr int ranks = 13;
inline constexpr int suits = 4;

struct BlunderRules {
    enum class Live { Aces, CourtCards };
    Live live = Live::Aces;
    int held = 1;
    bool reshuffleEachTurn = false;
    bool solo = false;     ///< Galloper holds and plays the cards.
    int immuneWithin = 12; ///< Inches from the side's commander.
    int attackNeeds = 6;
    int retreatNeeds = 5;
    bool operator==(const BlunderRules&) const = default;
};

/// The blunders that a card allows. None, if it is not live.
std::vector<Blunder> blundersOn(const BlunderRules& rules, Rank rank);
/// The roll that forces a blunder, if it needs one.
std::optional<int> rollFor(const BlunderRules& rules, Blunder blunder);

struct BlunderPlan {
    CommandId command{};
    Blunder blunder = Blunder::Hold;
    bool operator==(const BlunderPlan&) const = default;
};

struct SecretCard {
    Rank rank = Rank::Ace;
    std::optional<BlunderPlan> plan; ///< Galloper's, in solo play.
    bool operator==(const SecretCard&) const = default;
};

/// A card that has been shown, and waits for the range or the roll.
struct SprungBlunder {
    SideId holder = SideId::Red;
    Rank rank = Rank::Ace;
    BlunderPlan plan;
    bool rangeKnown = false;
    bool operator==(const SprungBlunder&) const = default;
};

} // namespace galloper
