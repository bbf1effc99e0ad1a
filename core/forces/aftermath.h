#pragma once

#include "core/chance/generator.h"
#include "core/forces/army.h"

#include <map>
#include <set>

namespace galloper {

// What is left of the forces after a battle, and what they take to the next.

struct Casualties {
    int strength = 0; ///< As the battle began.
    int strengthLost = 0;
    int units = 0;
    std::vector<UnitId> unitsLost;
    std::vector<General> fallen; ///< The wounded too.
};
Casualties casualtiesOf(const Forces& forces, SideId side);

/// How many of its lost strength points a unit gets back.
enum class Recovery { None, Roll, Half, All };
/// Whether a unit that was lost altogether recovers too.
enum class Destroyed { StayLost, Recover };
inline constexpr int recoveryDie = 6;
inline constexpr int recoveryNeeds = 4;

/// How one unit comes to the next battle.
struct Survivor {
    UnitId unit{};
    int strength = 0;       ///< With none, it is gone.
    std::vector<int> rolls; ///< One for each lost point, where they are rolled for.
    bool honoured = false;
};

struct Aftermath {
    std::vector<Survivor> units;
    std::set<GeneralId> returning; ///< Of the fallen.
};

/// What the players may then overrule: strength by the rule, an honour for the winner's units that fought
/// and still stand, and the wounded and fled back in their posts. A seed always gives the same rolls.
Aftermath proposeAftermath(const Forces& forces, std::optional<SideId> winner, Recovery recovery,
                           Destroyed destroyed, Seed seed, const std::set<UnitId>& fought = {});
int fullStrengthOf(const Unit& unit);

/// Strengths that were diced are for one battle. Each of those units goes back to its listed one, with the
/// same share of it lost.
Forces atListedStrengths(Forces forces, const std::map<UnitId, std::optional<int>>& listed);
/// The forces for the next battle. `honour` is what honoured units are given.
Forces survivorsOf(Forces forces, const Aftermath& aftermath, const std::string& honour);
/// The same with nobody back and no honours.
Forces asTheyStand(const Forces& forces);

/// A side's line in its service record, but for the names and the date.
Service serviceOf(const Forces& forces, SideId side, std::optional<SideId> winner);

} // namespace galloper
