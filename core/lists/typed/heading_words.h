#pragma once

#include "core/lists/typed/entries.h"

namespace galloper::typed {

// What the words for a heading or a general say.

/// A rank and a name, or a post, as opposed to a regiment that is named after somebody.
bool namesLeader(const QString& text);
General readGeneral(const QString& text);
/// By its words alone. "Reserve Artillery" has none, since it ends in troops.
entry::Echelon echelonOf(const QString& text);
/// "14 units", "22 SP", "510 points". Nothing if it gives no such figure.
std::optional<entry::Total> totalIn(const QString& text);

/// A heading, its generals and its totals, in any order: "Col. Penhale: 1st Brigade (4 units)". The heading
/// comes first, and is left out if only generals are named.
ListEntries readHeading(const Passage& words);

} // namespace galloper::typed
