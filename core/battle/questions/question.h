#pragma once

#include "core/battle/questions/ask.h"
#include "core/battle/questions/inputs.h"

namespace galloper {

struct Answer {
    Input input;
    /// Where chance answers, the cards or faces that give it. None do for a card that has gone, which only
    /// overruling the pile can turn, or for a bare pass or fail.
    int ways = 0;
    std::optional<Roll> needs; ///< Where it leads to a test.
};
using Answers = std::vector<Answer>;

/// What a battle waits for, with all that is needed to show it and to answer it.
struct Question {
    Seat seat;
    Ask ask;
    std::optional<Pending> about; ///< Unset for the phase's own play.
    bool followsOn = false;
    Answers answers;
    std::optional<Input> usual; ///< Where a player chooses.
};

/// What a question is about, if it is that kind of thing.
template <class Kind>
const Kind* about(const Question& question) {
    return question.about ? std::get_if<Kind>(&*question.about) : nullptr;
}

Question questionOf(const Battle& battle);
Question questionWithoutAnswers(const Battle& battle);
/// The unit that the usual choice is for, if it is for one.
std::optional<UnitId> usualUnit(const Question& question);
/// Everything that decide() accepts for what the battle asks. An action is listed once, with its cheapest
/// payment. Nothing is listed for a secret, which is Galloper's alone to pick.
Answers legalAnswers(const Battle& battle, const Ask& ask);
/// One for each kind of card in a pile.
Answers answersFrom(const Pile& pile);
/// The actions that some cards can pay for, each in the cheapest way.
Answers actionsPaidFrom(const RuleSet& rules, const std::vector<Card>& cards);
/// The answers that are left once a player has picked the cards to use: the actions that they pay for, or the
/// event of a single card.
Answers narrowedTo(const Question& question, const RuleSet& rules, const std::vector<Card>& picked);
/// The same card or roll, as one that came up on the real table.
Input fromRealTable(Input input);

/// The answers, or the offers, of one kind.
template <class Kind, class Choices>
std::vector<Kind> allOf(const Choices& choices) {
    std::vector<Kind> found;
    for (const auto& choice : choices)
        if (const auto* input = std::get_if<Kind>(&choice.input))
            found.push_back(*input);
    return found;
}

} // namespace galloper
