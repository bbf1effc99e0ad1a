#pragma once

#include "core/battle/game/view.h"
#include "core/battle/requests/requests.h"

namespace galloper {

/// All that decides who may ask for what. Every seat's view has it, so being turned away gives nothing away.
struct OpenState {
    explicit OpenState(const View& view);
    explicit OpenState(const Game& game);
    explicit OpenState(const Battle& battle);

    const Tabletop& table;
    const solo::Opponents& opponents;
    const Countdown& countdown;
    Ask ask;
    std::optional<Pending> about;
    SideId going; ///< Whose go it is, where they are taken in order.
    int nextNote = 0;
    std::optional<Seat> mayUndo;
};

/// Whether the request is his to make. The rules may still refuse it.
bool mayRequest(const OpenState& state, const Who& who, const Request& request);

} // namespace galloper
