#pragma once

#include "core/battle/game/view.h"
#include "ui/art/card_art.h"

namespace galloper {

/// What lies face up on the table.
struct Showing {
    std::optional<CardFace> card;
    std::optional<CardFace> before; ///< What it covers.
    bool isLastPlay = false;        ///< As against a chance card, a blunder or the turn's end.
    std::vector<DieRolled> rolls;
};

Showing showingIn(const View& view, bool asksForRealDie);

} // namespace galloper
