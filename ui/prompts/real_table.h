#pragma once

#include "ui/prompts/choice.h"

namespace galloper {

struct RealCard {
    Card card;
    int left = 0;
    Choice choice;
};

/// Asks which card or die came up on the real table. Only the host is asked.
struct RealEntry {
    QString text;
    std::vector<RealCard> cards;
    bool isWholePack = false;
    Choices faces;    ///< Of a die, each with its number as its key.
    Choices verdicts; ///< A bare pass or fail.
    std::optional<Choice> turnsNextCard;
};
std::optional<RealEntry> realEntryFor(const Audience& audience);

/// A question with a few plain answers: whether a blundering command is in range, or which real chance card
/// came up.
struct PlainQuestion {
    QString text;
    Choices answers;
};
std::optional<PlainQuestion> plainQuestionFor(const Audience& audience);
/// The chance deck's cards by name, the blank last.
Choices realChanceCards(const Audience& audience);

/// Makes a card or a roll of the keys that are pressed one after another, such as R and then 4.
class KeyedEntry {
public:
    /// The rest is to be typed in a field.
    struct StartTyping {
        QString text;
    };
    /// More keys are needed.
    struct SoFar {
        QString text;
    };
    using Outcome = std::variant<Input, StartTyping, SoFar>;

    /// Nothing, if the key means nothing. The view must be waiting for the real table.
    std::optional<Outcome> take(const View& view, int key, const QString& text);

private:
    std::optional<Outcome> takeForCard(const View& view, const Pile& pile, int key);
    std::optional<Outcome> takeForDie(const AskDie& ask, int key);

    std::optional<SideId> side_;
    QString digits_;
};

} // namespace galloper
