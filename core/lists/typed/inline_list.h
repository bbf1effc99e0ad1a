#pragma once

#include "core/lists/typed/items.h"
#include "core/lists/typed/roles.h"

namespace galloper::typed {

/// Units on the same line as whose they are: "1st Brigade: 4th Foot, 7th Foot".
struct InlineList {
    Passage front;
    Items items;
    bool isProse = false; ///< The front is the start of a sentence.
};
std::optional<InlineList> listIn(const Passage& words, const Surroundings& here, Layout& layout);

/// "The Marsh Goblins came on with" names an army, and "They also had" nothing.
ListEntries readLeadIn(const Passage& words);

/// A line of one unit, or of several with nothing in front.
Items unitsOn(const Passage& words, const Surroundings& here, Layout& layout);

} // namespace galloper::typed
