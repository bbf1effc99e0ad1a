#pragma once

#include "core/battle/game/view.h"

#include <QString>

namespace galloper {

/// What the table says now, to be read from two metres.
struct Headline {
    QString main;
    QString detail;
    std::optional<SideId> side; ///< Whose go it is.
};

/// While a secret hand is face down, the last go is still being played. Once it is shown, its choice is the
/// news.
enum class Hands { FaceDown, Shown };
Headline headlineOf(const View& view, Hands hands = Hands::FaceDown);

} // namespace galloper
