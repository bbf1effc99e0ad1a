#pragma once

#include "core/battlefield/battlefield.h"
#include "core/forces/forces.h"

namespace galloper::solo {

enum class Verb { Move, Attack, Shoot, Hold, Rally, Withdraw };

/// What counted for most in an order.
enum class Reason {
    TakeObjective,  ///< It is on its way to one, or attacks or clears one.
    GuardObjective, ///< It keeps one that the side holds, or goes to help there.
    WeakSpot,       ///< The odds in that fight are good.
    HelpFriends,    ///< Friends are fighting there.
    InMelee,        ///< It is already in that fight.
    PrepareAssault, ///< The target is too strong to attack yet.
    BestShot,       ///< Its fire tells most there.
    FindRange,      ///< It has nothing to shoot at, or nobody in reach, from where it is.
    GoodGround,     ///< A hill, cover, or a field of fire.
    Danger,         ///< It would be overwhelmed if it stayed, or went on.
    NeedsSupport,   ///< It waits for friends before it goes on.
    Shaken,
    Exhausted, ///< The army may not advance.
    Gamble,    ///< The side is behind, and time is short.
    StayTogether,
    Blunder,
    OwnTable, ///< A row of the player's order tables said so.
    Plan,     ///< Only the plan explains it, as with a feint or a reserve. It is a secret.
};

/// What a unit is to do with one move. It has no "if".
struct Order {
    Verb verb = Verb::Hold;
    Zone from;
    /// Where it ends. That is `from` if it stays, and for a move that only takes it part of the way across.
    Zone to;
    std::optional<UnitId> target; ///< Of an attack or a shot.
    /// The target's zone, or the next zone of a move that only takes it part of the way.
    std::optional<Zone> aim;
    int leg = 0;               ///< Where an activation gives several moves, those before this one.
    std::optional<Reason> why; ///< Unset for a seat that may not know it.
    bool operator==(const Order&) const = default;
};

inline bool isPartWay(const Order& order) {
    return order.to == order.from && order.aim && !order.target;
}

/// Moves count only towards the step that they were spent on.
template <class Marcher>
void noteProgress(Marcher& unit, const Order& order) {
    if (order.to != order.from) {
        unit.zone = order.to;
        unit.movesSpent = 0;
        unit.heading.reset();
    } else if (isPartWay(order)) {
        unit.movesSpent = unit.heading == order.aim ? unit.movesSpent + 1 : 1;
        unit.heading = order.aim;
    }
}

} // namespace galloper::solo
