#pragma once

#include "core/story/incidents.h"

namespace galloper {

// What a battle's record comes to, as facts. Where sides are compared, allies count as one, under the
// side that stands for them.

/// What happened over some turns.
struct Course {
    BySide<int> activations; ///< By team.
    BySide<int> lost;        ///< Strength, by team, less what was regained.
    std::map<UnitId, int> unitLosses;
    std::map<UnitId, int> acts;
    BySide<int> firstGoes; ///< By team.

    void add(const Course& more);
    bool hasLosses() const;
};

struct StoryStage {
    int first = 1;
    int last = 1;
    Course course;
    std::vector<Incident> incidents;
    int quietTurns = 0;            ///< At its start, with no loss and no general fallen.
    std::optional<SideId> busiest; ///< The team with clearly the most activations.
    bool busiestInEveryTurn = false;
    bool level = false;             ///< No team had many more activations than any other.
    std::optional<SideId> worstHit; ///< It clearly lost most, in points and for its size.
};

/// The turn on which the battle hinged.
struct Crisis {
    enum class Kind {
        Comeback,  ///< The winner began it behind on losses, and never was again.
        WorstTurn, ///< The side lost more in it than in any other.
        TookLead,  ///< With no losses to go by: the side led in activations from its end on.
    };
    Kind kind = Kind::WorstTurn;
    int turn = 1;
    SideId side = SideId::Red;
};

/// A side that had clearly more activations than its rules and generals should have given it, or fewer.
struct Fortune {
    SideId side = SideId::Red;
    int beyondUsual = 0;
};

struct Story {
    std::vector<SideId> teams;
    std::vector<Course> turns; ///< From turn 1.
    Course whole;
    std::vector<Incident> incidents;
    std::vector<StoryStage> stages;
    std::optional<Crisis> crisis;
    /// Chance had a say in how many activations each side got, and not only in their order.
    bool activationsVary = false;
    std::optional<std::vector<Fortune>>
        luck; ///< Unset where there is too little to judge. Empty if it was fair.
    std::optional<UnitId> unitOfTheDay;
    std::vector<UnitId> neverActed; ///< Only of sides whose units were ticked off faithfully.
};
Story storyOf(const Account& account);
std::optional<SideId> winningTeam(const View& view);

/// The share of its strength that a team lost.
double shareLost(const Forces& forces, const Course& course, SideId team);

/// Something that held for some turns.
template <class Thing>
struct Spell {
    Thing thing;
    int first = 1;
    int last = 1;
};
std::vector<Spell<Shared<RuleSet>>> rulesInForce(const Account& account);
std::vector<Spell<General>> commandersOf(const Account& account, SideId side);

} // namespace galloper
