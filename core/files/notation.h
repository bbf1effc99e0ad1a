#pragma once

#include "core/battle/game/view.h"

#include <QString>

namespace galloper {

// The card notation, which is the same in every language: "Red 4", "Joker", "Red*".

QString notationFor(SideId side);
QString notationFor(const RuleSet& rules, const Forces& forces, const Card& card);
/// The cards of a play, or with none its rolls, with a star if it passed a test.
QStringList notationFor(const Forces& forces, const Play& play);
QStringList notationFor(const Forces& forces, const TurnLog& turn);

struct WrittenCard {
    int line = 0;
    int place = 0; ///< On its line, from 1.
    QString text;
};
/// Parts a record into cards, leaving out bullets, brackets and comments.
std::vector<WrittenCard> splitCards(const QString& text);

struct ReadCard {
    Card card;
    std::optional<std::variant<int, Verdict>> roll;
};
/// The card that the text names, whether or not it is in the pile. Nothing, if it names no card.
std::optional<ReadCard> readCard(const View& view, const QString& text);

/// A handful of dice as players write it: "3d6", "d20", "2d6+1", or "4" for four ordinary dice.
std::optional<Handful> readHandful(const QString& text);

} // namespace galloper
