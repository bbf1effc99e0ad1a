#pragma once

#include "core/lists/typed/unit_words.h"

namespace galloper::typed {

// Several units on one line, parted by commas and "and".

using Items = std::vector<Passage>;

enum class Parting {
    AtNumbers, ///< A unit starts with a count, a regiment's number or a rank.
    AtNames    ///< So does anything else that is not plainly a detail.
};
/// What starts no unit stays with the one before.
Items itemsOf(const Passage& words, Parting parting);
/// Whether it begins with a count of troops or a regiment's number.
bool startsUnit(const QString& text);

/// In "1st and 6th Norland (both 6 stands)", the first borrows its name and strength from the second.
ListEntries readItems(const Items& items, Layout& layout, UnitContext context);

/// Where the first count of troops stands inside a sentence.
std::optional<qsizetype> firstCountIn(const Passage& words);
/// A paragraph's sentences. A stop after "Gen" or "3" ends none.
std::vector<Passage> sentencesOf(const Passage& words);

} // namespace galloper::typed
