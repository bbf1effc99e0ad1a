#pragma once

#include "core/battle/game/view.h"
#include "core/gate/moves.h"

namespace galloper::solo {

/// Makes one step of several moves, so that one undo takes back a card and all that the opponent did with it.
class StepBuilder {
public:
    explicit StepBuilder(const Game& game);

    const Game& game() const { return game_; }
    View view(SideId side) const { return viewFor(game_, {side}); }
    const Events& events() const { return step_.events; }

    /// Returns false, and changes nothing, if the move was refused.
    bool take(const Move& move);
    void happen(Events events) { take(Step{std::move(events)}); }
    /// One of 0 to bound - 1. The stream must be one that no other move reads.
    int below(Stream stream, int bound) { return dice_.below(stream, bound); }

    Step finish();

private:
    Game game_;
    Generator dice_;
    Step step_;
};

/// Gives a number from 0 to one less than its argument.
using Dice = std::function<int(int)>;
Dice diceOf(StepBuilder& step, Stream stream);

/// One of some things, each as likely as its weight. Some weight must be above 0.
template <class Items, class Weight>
const auto& pickByWeight(const Items& items, Weight weightOf, const Dice& dice) {
    int total = 0;
    for (const auto& item : items)
        total += std::invoke(weightOf, item);
    auto item = items.begin();
    for (int left = dice(total); (left -= std::invoke(weightOf, *item)) >= 0;)
        ++item;
    return *item;
}

} // namespace galloper::solo
