#pragma once

#include "core/lists/typed/entries.h"

#include <span>

namespace galloper::typed {

/// How a total that a list gives disagrees with what was read, or nothing if it does not. `stretches` are the
/// runs of entries that it might be the total of, the likeliest first.
std::optional<QString> disagreement(const entry::Total& total,
                                    const std::vector<std::span<const ListEntry>>& stretches);

} // namespace galloper::typed
