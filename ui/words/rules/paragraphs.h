#pragma once

#include "ui/words/names.h"

#include <algorithm>

// The paragraphs of statementOf(). Each is empty where the rules have nothing of its kind.
namespace galloper {

// pile_paragraphs.cpp
QString pileParagraph(const RuleSet& rules);
QString gradesParagraph(const RuleSet& rules);
/// What each kind of card does.
QStringList cardSentences(const RuleSet& rules);
// house_paragraphs.cpp
QString testParagraph(const RuleSet& rules);
QString ordersParagraph(const RuleSet& rules);
QString generalsParagraph(const RuleSet& rules);
QString runParagraph(const RuleSet& rules);
QString rosterParagraph(const RuleSet& rules);
QString counterParagraph(const RuleSet& rules, const Meter& counter);
// side_numbers.cpp
QString sideNumbersParagraph(const RuleSet& rules);

template <class Test>
bool anyCard(const RuleSet& rules, Test test) {
    return std::ranges::any_of(rules.cards, [&](const CardRule& card) {
        return (card.copies > 0 || !card.copiesByGrade.empty()) && test(card);
    });
}

inline bool anyCardWith(const RuleSet& rules, Effect effect) {
    return anyCard(rules, [&](const CardRule& card) { return card.effect == effect; });
}

/// Whether the pile is to be spoken of as dice.
inline bool isBag(const RuleSet& rules) {
    return rules.diceInABag && turnsTopCard(rules) && pilesOf(rules) == Piles::Shared;
}

} // namespace galloper
