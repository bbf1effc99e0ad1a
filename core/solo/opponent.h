#pragma once

#include "core/forces/forces.h"

namespace galloper::solo {

/// What a side is there to do.
enum class SideRole { Meet, Attack, Defend, Delay };
inline constexpr std::array allRoles{SideRole::Meet, SideRole::Attack, SideRole::Defend, SideRole::Delay};

enum class Plan { AttackLeft, AttackRight, AttackCentre, BothFlanks, Feint, Hold, CounterAttack, Delay };
inline constexpr std::array allPlans{Plan::AttackLeft,    Plan::AttackRight, Plan::AttackCentre,
                                     Plan::BothFlanks,    Plan::Feint,       Plan::Hold,
                                     Plan::CounterAttack, Plan::Delay};
constexpr bool isOffensive(Plan plan) {
    return plan < Plan::Hold;
}

/// Left and right are the side's own.
enum class Position { Left, Centre, Right, Reserve };
inline constexpr std::array frontLine{Position::Left, Position::Centre, Position::Right};

enum class Task { MainEffort, Support, Feint, Guard, Reserve };
enum class Stance { Attack, Probe, Hold, Withdraw };
inline constexpr std::array allStances{Stance::Attack, Stance::Probe, Stance::Hold, Stance::Withdraw};
enum class Contact { Far, Near, Engaged };
inline constexpr std::array allContacts{Contact::Far, Contact::Near, Contact::Engaged};

/// Which way an order takes a unit, from the most timid.
enum class Way { Back, Stay, Forward, Charge };

/// What only a wing's own general knows.
struct Intent {
    Task task = Task::Guard;
    Stance stance = Stance::Hold;
    std::optional<int> objective;  ///< A place in the scenario's list.
    std::optional<Position> joins; ///< Where a reserve has been committed.
    bool operator==(const Intent&) const = default;
};

/// A command, or a part of an army that has too few commands to fill a line.
struct Wing {
    std::optional<CommandId> command;
    std::vector<UnitId> units;
    Position position = Position::Centre;
    std::optional<int> standsAt; ///< An objective that it was set out on or took, and leaves a unit to guard.
    bool late = false;           ///< It came after the deployment.
    Contact contact = Contact::Far;
    int contactTurn = 0; ///< When that last changed.
    // Galloper cannot see the table, so it judges the distance from these, counted since then.
    int marches = 0;
    int enemyActivations = 0; ///< As they then stood.
    int hitIn = 0;            ///< The last turn in which it lost strength.
    Intent intent;

    bool isHeldBack() const { return intent.task == Task::Reserve && !intent.joins; }
    bool operator==(const Wing&) const = default;
};

/// A numbered marker on the table, which hides a wing or nothing.
struct Blind {
    Position position = Position::Centre;
    std::optional<int> wing;
    bool seen = false;
    bool advances = false;
    bool operator==(const Blind&) const = default;
};

struct StanceChange {
    enum class Why {
        Exhausted,
        Losses,
        MainStalled,
        MainSucceeded,
        LinePressed,
        TimeShort,
        EnemyWeak,
        ObjectiveLost,
        ObjectiveOpen,
        ObjectiveWon,
        FeintOver,
        CounterAttack,
        Pressed,
        Clear
    };
    int turn = 0; ///< The first in which it is played.
    int wing = 0;
    Stance to = Stance::Hold;
    Why why = Why::Losses;
    bool operator==(const StanceChange&) const = default;
};

/// What is diced for a command's general, in case his card gives no temperament.
struct DicedTemperament {
    CommandId command{};
    Temperament temperament = Temperament::Steady;
    bool operator==(const DicedTemperament&) const = default;
};

/// All that stays hidden until the battle ends.
struct Intentions {
    std::optional<Plan> plan;
    Temperament commander = Temperament::Steady;
    std::vector<DicedTemperament> generals;
    std::vector<StanceChange> changes;
    bool operator==(const Intentions&) const = default;
};

/// What Galloper has been given to command.
struct Assignment {
    SideId side = SideId::Red;
    std::vector<CommandId> commands; ///< Empty for the whole side.
    std::optional<SideRole> role;    ///< Where no scenario gives one.
    bool blinds = false;
    bool operator==(const Assignment&) const = default;
};

/// The general on the other side of the table.
struct Opponent : Assignment {
    bool deployed = false;
    std::vector<Wing> wings;
    std::vector<Blind> markers;
    std::optional<Intentions> intentions; ///< Unset in a view that may not know it.
    bool operator==(const Opponent&) const = default;
};
using Opponents = std::vector<Opponent>;

const Opponent* opponentFor(const Opponents& opponents, SideId side);
bool commands(const Assignment& assignment, const Forces& forces, CommandId command);
/// Whether Galloper plays the command, or with none the whole side.
bool opponentPlays(const Opponents& opponents, const Forces& forces, SideId side,
                   std::optional<CommandId> command = {});
/// The place of the unit's wing.
std::optional<int> wingOf(const Opponent& opponent, UnitId unit);
/// Whether the wing is still only a marker.
bool isHidden(const Opponent& opponent, int wing);
Temperament temperamentOf(const Intentions& intentions, const Forces& forces, SideId side);
/// A command with no general takes after its commander.
Temperament temperamentOf(const Intentions& intentions, const Forces& forces, CommandId command);
/// Without its mind, its wings' intents, or what is under its markers.
Opponent asSeenAcrossTheTable(Opponent opponent);
/// Whether everything that it refers to exists.
bool fits(const Opponent& opponent, const Forces& forces, int objectives);

} // namespace galloper::solo
