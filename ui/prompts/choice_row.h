#pragma once

#include "ui/prompts/choice.h"

namespace galloper {

/// The answers and offers that have no place of their own, such as a unit or a card has. Each keeps its
/// key.
struct ChoiceRow {
    bool isShown = false; ///< Also while it is empty, under rules that use it, so that the card never jumps.
    Choices choices;
    QString note;
    Choices dice; ///< One for each die in hand, while they can be picked up.
};
ChoiceRow choiceRowFor(const Audience& audience, const Selection& selection);

/// What those that have been picked up show, from the highest.
std::vector<int> pipsPicked(const View& view, const Selection& selection);

} // namespace galloper
