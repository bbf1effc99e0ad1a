#pragma once

#include "core/battle/game/view.h"

namespace galloper::solo {

/// A condition of the scenario that has been met. It is for the players to end the battle.
struct Finish {
    enum class By { Points, Exhaustion, Time };
    By by = By::Time;
    std::optional<SideId> winner;
};
std::optional<Finish> finishOf(const View& view);
/// One that has come on the card that is showing, before the time has run out.
std::optional<Finish> suddenFinishOf(const View& view);
/// By the scenario if there is one, or else by the losses.
std::optional<SideId> proposedWinner(const View& view);

} // namespace galloper::solo
