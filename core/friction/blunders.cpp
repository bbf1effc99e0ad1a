#include "core/friction/blunders.h"

namespace galloper {

std::vector<Blunder> blundersOn(const BlunderRules& rules, Rank rank) {
    if (rules.live == BlunderRules::Live::Aces)
        return rank == Rank::Ace ? std::vector(allBlunders.begin(), allBlunders.end())
                                 : std::vector<Blunder>{};
    if (rank < Rank::Jack)
        return {};
    return {rank == Rank::King ? Blunder::Attack : rank == Rank::Queen ? Blunder::Hold : Blunder::Retreat};
}

std::optional<int> rollFor(const BlunderRules& rules, Blunder blunder) {
    if (blunder == Blunder::Hold)
        return std::nullopt;
    return blunder == Blunder::Attack ? rules.attackNeeds : rules.retreatNeeds;
}

} // namespace galloper
