#pragma once

#include "core/solo/order.h"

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
/// How near a unit is to the enemy: beyond two moves and out of range, within them, or in the same zone.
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

/// What release 0.2 saved of a wing's distance from the enemy. Its contact says where it is set down.
struct Reckoning {
    Contact contact = Contact::Far;
    int contactTurn = 0;
    int marches = 0;
    int enemyActivations = 0;
    int hitIn = 0;
    bool operator==(const Reckoning&) const = default;
};

/// A command, or a part of an army that has only one.
struct Wing {
    std::optional<CommandId> command;
    std::vector<UnitId> units;
    Position position = Position::Centre;
    std::optional<int> standsAt; ///< An objective that it was set out on.
    bool late = false;           ///< It came after the deployment.
    std::optional<Reckoning> reckoning;
    Intent intent;

    bool isHeldBack() const { return intent.task == Task::Reserve && !intent.joins; }
    bool operator==(const Wing&) const = default;
};

/// A numbered marker on the table, which hides a wing or nothing.
struct Blind {
    Position position = Position::Centre;
    std::optional<int> wing;
    bool seen = false;
    bool advances = false; ///< Only in battles that release 0.2 saved.
    std::optional<Zone> zone;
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

struct DicedStrength {
    UnitId unit{};
    int strength = 1;
    bool operator==(const DicedStrength&) const = default;
};

/// All that stays hidden until the battle ends.
struct Intentions {
    std::optional<Plan> plan;
    Temperament commander = Temperament::Steady;
    std::vector<DicedTemperament> generals;
    std::vector<StanceChange> changes;
    std::vector<DicedStrength> strengths; ///< Where they are secret.
    bool operator==(const Intentions&) const = default;
};

/// What Galloper has been given to command.
struct Assignment {
    SideId side = SideId::Red;
    std::vector<CommandId> commands; ///< Empty for the whole side.
    std::optional<SideRole> role;    ///< Where no scenario gives one.
    bool blinds = false;
    bool secretStrengths = false; ///< They are diced around their listed values.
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
