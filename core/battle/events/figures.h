#pragma once

#include "core/battle/events/events.h"

namespace galloper {

struct Figures {
    int cards = 0;
    int activations = 0;
    int longestRun = 0; ///< In cards.
    int biggestRun = 0; ///< In activations.
    auto operator<=>(const Figures&) const = default;
};

/// What an event adds to a side's figures, and the run that it leaves.
struct Gain {
    SideId side = SideId::Red;
    int cards = 0;
    int activations = 0;
    Run run; ///< Empty if it has no part in one.

    void addTo(BySide<Figures>& figures) const {
        Figures& own = figures[side];
        own.cards += cards;
        own.activations += activations;
        own.longestRun = std::max(own.longestRun, run.cards);
        own.biggestRun = std::max(own.biggestRun, run.activations);
    }
};

/// Allies share their runs.
inline Gain gainInRun(const Tabletop& before, SideId side, int cards, int activations) {
    Run run = before.run;
    run.extend(before.sides[side].team, cards, activations);
    return {side, cards, activations, run};
}

inline Gain gainOf(const Tabletop& before, const CardTurned& turned) {
    if (!turned.side || isJoker(turned.card))
        return {};
    return countsInRuns(turned.card) ? gainInRun(before, *turned.side, 1, 0) : Gain{*turned.side, 1};
}

inline Gain gainOf(const Tabletop& before, const GoTaken& go) {
    return gainInRun(before, go.side, static_cast<int>(go.spent.size()), 0);
}

inline Gain gainOf(const Tabletop& before, const Activated& activated) {
    return gainInRun(before, activated.side, 0, activated.worth.activations);
}

/// A turn's figures, for callers that keep no events.
struct Tally {
    BySide<Figures> sides;
    int triggers = 0;
    auto operator<=>(const Tally&) const = default;
};

} // namespace galloper
