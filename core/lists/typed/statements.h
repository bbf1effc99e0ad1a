#pragma once

#include "core/lists/typed/entries.h"
#include "core/lists/typed/layout.h"
#include "core/lists/typed/lines.h"

#include <span>

namespace galloper::typed {

/// What the lines say, if they are laid out like this.
ListEntries readLines(std::span<const Line> lines, Layout& layout);
/// A line for which the player has given a ruling.
ListEntries readAsRuled(const Line& line);

} // namespace galloper::typed
