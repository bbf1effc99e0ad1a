#pragma once

#include "ui/prompts/choice.h"

namespace galloper {

struct OfferedCard {
    std::optional<Card> card; ///< Unset while it is face down.
    Choice choice;            ///< It is raised if that is usual, or on.
};

/// A choice among cards: a draw, a hand, or those that a token could pull.
struct CardChoice {
    QString text;
    std::optional<SideId> side;
    std::vector<OfferedCard> cards;
    Choices actions;                 ///< What cards can pay for.
    std::optional<Choice> other;     ///< In place of any card.
    std::optional<Response> onPress; ///< What Space does with the cards that are picked.
    bool showsSecrets = false;       ///< A secret hand lies face up.

    bool isFaceDown() const { return !cards.empty() && !cards.front().card; }
};
std::optional<CardChoice> cardChoiceFor(const Audience& audience, const Selection& selection);

/// Whether one person plays alone, so that there is nobody to hide a hand from.
bool hasHandsToHimself(const View& view);
/// The person who is asked to choose from his hand, if anyone is.
std::optional<Player> choosingFromHand(const View& view);

} // namespace galloper
