#include "core/battle/requests/requests.h"

namespace galloper {

std::optional<Discard> discardOfLastCard(const Game& game) {
    if (!game.canUndo() || std::ranges::count_if(game.steps().back().events, is<CardTurned, Event>) != 1)
        return std::nullopt;
    const auto& turned =
        std::get<CardTurned>(*std::ranges::find_if(game.steps().back().events, is<CardTurned, Event>));
    const bool fromPile = (turned.source == Source::Galloper || turned.source == Source::RealTable) &&
                          game.battle().dealing.cards != Dealing::Cards::Read;
    return fromPile ? std::optional(Discard{turned.card, turned.pile}) : std::nullopt;
}

} // namespace galloper
