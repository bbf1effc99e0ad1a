#pragma once

#include "core/campaign/history.h"

namespace galloper::campaign {

/// A fight that has been decided.
struct Engagement {
    int turn = 1;
    Fight fight;
    TroopIds destroyed;

    Power loser() const { return fight.combat.opponentOf(*fight.winner); }
    /// Nothing, if the troop was not in it.
    std::optional<Power> sideOf(TroopId troop) const;
};
std::vector<Engagement> engagementsIn(const std::vector<Dispatches>& goes);
/// A troop's service record: those that it fought in.
std::vector<Engagement> serviceOf(std::vector<Engagement> engagements, TroopId troop);

struct Capture {
    AreaId town{};
    Power by = Power::Alpha;
    std::optional<Power> from;
};

struct DiaryTurn {
    int turn = 1;
    std::vector<Capture> captures;
    std::vector<Engagement> engagements;
    std::vector<Marched> landings; ///< Each power's first.
    std::vector<Power> concessions;
    int rulings = 0; ///< The umpire's.

    bool isQuiet() const {
        return captures.empty() && engagements.empty() && landings.empty() && concessions.empty() &&
               rulings == 0;
    }
};

/// Some turns that belong together, and how they left the war.
struct DiaryPart {
    std::vector<DiaryTurn> turns;
    CampaignView end;
    std::optional<Power> gainer; ///< The alliance that gained most towns, if one did.
};

/// The war in at most four parts, each with about as much in it. A part with no fight comes first, if the
/// armies took some turns to meet.
std::vector<DiaryPart> diaryOf(const History& history, const Onlookers& onlookers);

} // namespace galloper::campaign
