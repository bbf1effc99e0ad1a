#pragma once

#include "core/battle/game/view.h"
#include "core/battle/requests/requests.h"
#include "core/chance/weights.h"

namespace galloper::solo {

// The opponent as a player. It is given the view of its own seat and dice of its own, and gives back
// requests. They are submitted in order, until one is refused.

/// What has just happened, as its seat may hear of it.
struct News {
    Events heard;
    bool playHasBeenMade = false; ///< In the whole of this step.
};

/// One thing that it may want to do about some news. Each is given a view of what those before it have done.
using Reaction = Requests (*)(const View& view, const News& news, const Dice& dice);
std::span<const Reaction> reactions();

Requests deploy(const View& view, const Dice& dice);
/// Its choice, where the battle's question is for it. Otherwise nothing.
Requests answer(const View& view);

} // namespace galloper::solo
