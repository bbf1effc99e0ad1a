#pragma once

#include "ui/prompts/prompt.h"

#include <QJsonObject>

namespace galloper {

/// A seat's whole prompt as words and numbers, with its hand, its secrets and each unit's actions. It is all
/// that may leave the host. A choice is known only by its number, so whoever reads this can never name a card
/// or a roll.
struct WrittenPrompt {
    QJsonObject json;
    std::vector<Response> responses; ///< By the `id` of each choice that can be made.
};
WrittenPrompt writePrompt(const View& view, Seat seat, const Selection& selection = {});

} // namespace galloper
