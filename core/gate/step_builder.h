#pragma once

#include "core/battle/game/view.h"
#include "core/chance/weights.h"
#include "core/gate/moves.h"

namespace galloper {

/// Makes one step of several moves, so that one undo takes back a card and all that the opponent did with it.
class StepBuilder {
public:
    explicit StepBuilder(const Game& game);

    const Game& game() const { return game_; }
    const Events& events() const { return step_.events; }

    /// Returns false, and changes nothing, if the move was refused.
    bool take(const Move& move);
    void happen(Events events) { take(Step{std::move(events)}); }
    /// The stream must be one that no move reads while this step is being made.
    Dice dice(Stream stream);

    Step finish();

private:
    Game game_;
    Generator generator_;
    Step step_;
};

/// Adds whatever the battlefield's own keepSketch() has to do.
void keepSketch(StepBuilder& step);

} // namespace galloper
