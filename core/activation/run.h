#pragma once

#include "core/activation/rule_set.h"

namespace galloper {

/// Cards of one side with no card of another side between them.
struct Run {
    std::optional<SideId> side;
    int cards = 0;
    int activations = 0;
    bool operator==(const Run&) const = default;

    void extend(SideId by, int moreCards, int moreActivations);
};

/// Why a card gave less than it shows.
enum class Cut { None, Diminished, Capped, NoUnitLeft, FailedRoll, PlayedAsEvent };

/// A card's worth, with its working.
struct Worth {
    int shown = 0;
    int activations = 0;
    int placeInRun = 1;
    Cut cut = Cut::None;
    bool operator==(const Worth&) const = default;
};

/// What the house rules leave of a card that is the nth of its run.
Worth worthInRun(const RunRules& rules, int shown, int placeInRun);

enum class Alarm { None, Quiet, Banner };
Alarm alarmFor(const RunRules& rules, const Run& run);

} // namespace galloper
