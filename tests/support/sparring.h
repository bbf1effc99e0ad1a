#pragma once

#include "core/gate/opening.h"

namespace galloper::sparring {

// Battles between the opponent and a simple player, with their combat rolled by a stand-in referee that the
// opponent cannot read.

/// A unit rolls once for each strength point, and each hit takes a point. Cover or a hill halves the chance,
/// horse attack a third better, and guns shoot twice as well. A defender hits back with what he has left.
struct Odds {
    const char* name;
    double attack;
    double defence;
    double shot;
};
inline constexpr std::array referees{Odds{"Shock", 0.40, 0.24, 0.08}, Odds{"Fire", 0.15, 0.09, 0.20}};

/// Both find their way round terrain, and activate the unit that has waited longest.
enum class Partner {
    Rush, ///< Attacks or shoots the nearest enemy in reach, or else steps towards the nearest.
    Sit,  ///< Makes for the nearest objective, attacks whoever is on it, and then stays and shoots.
};
inline constexpr std::array partners{Partner::Rush, Partner::Sit};

struct Bout {
    solo::Scenario scenario;
    Shared<RuleSet> rules;
    Shared<solo::OrderTables> tables;
    Odds referee = referees.front();
    Partner partner = Partner::Rush;
    Edge opponentsEdge = Edge::Far;
    Seed seed = 0;
};

struct Outcome {
    double score = 0; ///< The opponent's: 1 for a win, and a half for a draw.
    solo::Plan plan = solo::Plan::Hold;
    int orders = 0;
    /// Each order that crossed what it cannot, went beyond a move or lacked a target, and an attacker who was
    /// behind and let the time run out at long range.
    std::vector<std::string> faults;
};
Outcome fight(const Bout& bout);

/// With the last turn that set-up would propose for these rules.
solo::Scenario suitedTo(const RuleSet& rules, const solo::Scenario& scenario);
/// A meeting engagement for three objectives, on a table that is dealt from the seed.
solo::Scenario onDealtTable(solo::Scenario meeting, Seed seed);

} // namespace galloper::sparring
