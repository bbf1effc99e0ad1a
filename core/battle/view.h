#pragma once

#include "core/battle/ask.h"

namespace galloper {

// What a player may know. The window and the report read piles and hands only through these.

/// The side whose secrets may be shown, or nobody's.
using Viewer = std::optional<SideId>;

/// A pile in which `left` counts every card that the viewer has not seen, including those in secret hands.
Pile unseenCards(const Battle& battle, int pile, Viewer viewer = {});
/// A side's hand, with nothing in the place of each card that the viewer may not see.
std::vector<std::optional<Card>> handAsSeen(const Battle& battle, SideId side, Viewer viewer = {});

/// A side's secret cards, if the viewer may peek at them. In solo play nobody may.
std::vector<Rank> secretsAsSeen(const Battle& battle, SideId side, Viewer viewer);

/// One part of the odds of the next card: a side's cards, or one kind of card.
struct Outcome {
    std::optional<SideId> side;
    std::optional<Card> card; ///< Unset for all of a side's cards together.
    Chance chance;
};
/// Empty where the next card is chosen, not turned.
std::vector<Outcome> nextCardOdds(const Battle& battle);

struct Warning {
    Alarm alarm = Alarm::Quiet;
    Run run;
    bool acrossShuffle = false;
    std::optional<Chance> goesOn; ///< Unset where chance does not decide it.
};
std::optional<Warning> runWarning(const Battle& battle);

} // namespace galloper
