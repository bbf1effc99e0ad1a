#pragma once

#include "core/forces/forces.h"

#include <QRegularExpression>

namespace galloper {

// The words in which wargamers describe their armies.

/// A pattern that ignores case and knows the letters of every language.
QRegularExpression wordPattern(const QString& pattern);

/// A number in digits or words, such as "4", "two" or "second".
std::optional<int> numberNamed(const QString& word);
std::optional<UnitType> typeNamedIn(const QString& text);
/// A grade or a rating: "Good", "4 stars", "***".
std::optional<int> starsNamed(const QString& text);
bool isQuality(const QString& text);
/// "Turn 3", "second joker", "chance card".
std::optional<Arrival> arrivalNamedIn(const QString& text);
std::optional<SideId> sideNamedIn(const QString& text);

/// A rank and a name, as opposed to a regiment that is named after somebody.
bool namesGeneral(const QString& text);
bool namesArmy(const QString& text);
bool namesCommand(const QString& text);
bool isTotal(const QString& text);

} // namespace galloper
