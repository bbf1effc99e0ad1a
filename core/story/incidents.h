#pragma once

#include "core/battle/game/view.h"

namespace galloper {

/// Something that a reader would want to hear of, and that the players did not later take back.
struct Incident {
    struct UnitLost {
        UnitId unit{};
    };
    struct Arrived {
        UnitId unit{};
    };
    struct Fell {
        GeneralId general{};
        Fall fall;
        std::optional<General> successor;
    };
    /// Other than in the place of a general who fell.
    struct TookCommand {
        General general;
    };
    struct Exhausted {
        SideId side = SideId::Red;
    };
    struct ObjectiveWon {
        std::string name;
        SideId side = SideId::Red;
    };
    struct Blundered {
        BlunderPlan plan;
    };
    struct Chanced {
        std::string title;
        std::optional<SideId> side;
    };
    struct LimitReached {
        Shared<RuleSet> rules;
        MeterId meter;
    };
    struct NewRules {
        Shared<RuleSet> before;
        Shared<RuleSet> after;
    };

    Spot spot;
    /// A run is its side's biggest of the battle.
    std::variant<UnitLost, Arrived, Fell, TookCommand, Exhausted, Blundered, Chanced, LimitReached, NewRules,
                 ObjectiveWon, Run>
        what;
};

/// In the order of the battle.
std::vector<Incident> incidentsOf(const Account& account);
/// How much it matters, from 1 to 9.
int weightOf(const Incident& incident);

/// The strength that a remark took from a unit. Below 0, it gave some back.
int strengthTaken(const Forces& forces, const Remark& remark);

} // namespace galloper
