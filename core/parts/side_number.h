#pragma once

#include "core/forces/side.h"
#include "core/parts/roll.h"

#include <vector>

namespace galloper {

/// One of the rules' numbers, as it is for one side.
struct SideNumber {
    enum class Of {
        // A form's. It holds in every phase that has such a number.
        HandSize,
        HandStart,
        HandLimit,
        EventDraw,
        DealPercent,
        Dice,
        PoolSize,
        Die,
        AddUpTo,
        KeepOn,
        EndOn,
        CardCost,
        UnitCost,
        Tries,
        Penalty,
        FailuresToStop,
        // The whole rule set's.
        Tokens,
        CommandDie,
        FirstGoDie,
        LargestGroup,
        ExhaustionPercent,
    };
    SideId side = SideId::Red;
    Of of = Of::HandSize;
    int value = 1;
    bool operator==(const SideNumber&) const = default;
};

/// The least and the most that it may be.
inline std::pair<int, int> limitsOf(SideNumber::Of number) {
    using enum SideNumber::Of;
    switch (number) {
    case Dice:
    case FailuresToStop:
        return {1, mostThrown};
    case Die:
    case CommandDie:
    case FirstGoDie:
        return {2, 100};
    case DealPercent:
    case ExhaustionPercent:
        return {0, 100};
    case HandStart:
    case EventDraw:
    case AddUpTo:
    case Penalty:
    case Tokens:
        return {0, 99};
    default:
        return {1, 99};
    }
}

/// Where a form's settings keep their numbers.
using NumberPlaces = std::vector<std::pair<SideNumber::Of, int*>>;

} // namespace galloper
