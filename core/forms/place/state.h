#pragma once

#include <vector>

namespace galloper::forms::place {

struct State {
    bool hasRolled = false;
    int toRoll = 0;          ///< A large pool takes several throws.
    std::vector<int> thrown; ///< So far, while there are more to roll.
    std::vector<int> dice;   ///< In hand, from the highest.
    std::vector<int> bought; ///< The abilities that have bought dice in this go.
    int pickedUp = 0; ///< What the die that is to be placed next shows. At 0, it is the poorest that will do.
    bool operator==(const State&) const = default;
};

} // namespace galloper::forms::place
