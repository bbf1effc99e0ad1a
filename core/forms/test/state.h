#pragma once

#include "core/forces/forces.h"

namespace galloper::forms::test {

struct State {
    std::optional<CommandId> command; ///< Where a failure stops only its command.
    std::optional<UnitId> unit;       ///< Named, and yet to act.
    std::optional<int> attempt;
    bool byCommander = false;
    std::vector<int> blundered; ///< The dice of a blunder, while its table is rolled on.
    bool operator==(const State&) const = default;
};

} // namespace galloper::forms::test
