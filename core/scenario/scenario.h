#pragma once

#include "core/activation/rule_set.h"
#include "core/forces/army.h"
#include "core/shared.h"
#include "core/solo/opponent.h"

namespace galloper::solo {

inline constexpr int mostObjectives = 9;

struct Objective {
    std::string name;
    int points = 1;
    int across = 50; ///< Per cent of the picture, from its left and from its top.
    int down = 50;
    std::optional<Edge> heldBy; ///< At the start.
    bool operator==(const Objective&) const = default;
};

/// A share of a side's units, or some of its commands, that comes late.
struct Reinforcement {
    int percent = 25;
    Arrival arrival;
    std::vector<Position> entries;     ///< One is diced for.
    std::vector<std::string> commands; ///< By name. Where the side has none of them, the share comes instead.
    std::optional<TablePoint> at;      ///< Where it comes on, in place of any entry on its own edge.
    bool operator==(const Reinforcement&) const = default;
};

struct Part {
    std::string name;
    std::string secret;
    SideRole role = SideRole::Meet;
    int units = 10;
    std::optional<Army> army;
    std::vector<Reinforcement> reinforcements;
    std::optional<int> winsWith; ///< So many points win at once.
    bool operator==(const Part&) const = default;
};

struct Scenario {
    std::string id;
    std::string title;
    std::string briefing;
    std::string picture; ///< The name of a built-in drawing, or the hash of one in `pictures`.
    std::optional<Shared<RuleSet>> rules;
    std::array<Part, bothEdges.size()> parts;
    std::vector<Objective> objectives;
    std::optional<int> lastTurn;
    int lastTurnDie = 0; ///< The faces of one that is added to that, or 0.
    bool exhaustionLoses = false;
    Pictures pictures;
    std::optional<Battlefield> battlefield;
    std::optional<int> moves; ///< That a unit needs, for set-up to propose a last turn that suits the rules.

    const Part& operator[](Edge edge) const { return parts[static_cast<int>(edge)]; }
    Part& operator[](Edge edge) { return parts[static_cast<int>(edge)]; }
    bool operator==(const Scenario&) const = default;
};

/// Its own, or an open plain, with the scenario's picture beneath unless it has another.
Battlefield battlefieldOf(const Scenario& scenario);
std::vector<TablePoint> objectivePointsOf(const Scenario& scenario);

struct ScenarioProblem {
    enum class Why {
        CannotEnd,
        PointsOutOfReach,
        WonAtTheStart,
        ComesTooLate,
        NotOnTheDie,
        NobodyStarts,
        TooManyObjectives
    };
    Why why = Why::CannotEnd;
    Edge edge = Edge::Near;
    int reinforcement = 0;
};
std::optional<ScenarioProblem> problemIn(const Scenario& scenario);

/// Units that come on together.
struct LateGroup {
    std::vector<UnitId> units;
    std::vector<Position> entries;
    std::optional<Position> entered;
    std::optional<TablePoint> at;
    bool operator==(const LateGroup&) const = default;
};

/// A scenario as it is being played, without the rules, armies and pictures that the battle has of its own.
struct Mission {
    Shared<Scenario> scenario;
    SideId nearSide = SideId::Red; ///< Red or Black. Any other side fights for its ally, or for no objective.
    std::optional<int> lastTurn;
    std::vector<std::optional<SideId>> holders; ///< Of each objective.
    std::vector<LateGroup> lateGroups;

    SideId sideAt(Edge edge) const;
    std::optional<Edge> edgeOf(const Forces& forces, SideId side) const;
    bool operator==(const Mission&) const = default;
};

/// As its scenario has them at the start.
std::vector<std::optional<SideId>> firstHolders(const Mission& mission);
int scoreOf(const Mission& mission, SideId side);
/// With no secret briefing but that of one side, if any.
Mission asKnownTo(Mission mission, const Forces& forces, std::optional<SideId> side);
bool fits(const Mission& mission, const Forces& forces);

} // namespace galloper::solo
