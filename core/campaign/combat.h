#pragma once

#include "core/campaign/map.h"
#include "core/campaign/settings.h"
#include "core/chance/distribution.h"

namespace galloper::campaign {

enum class Arm { Infantry, Cavalry, Battery, General };
enum class TroopId : int {};
inline constexpr int percentile = 100;

constexpr bool isStand(Arm arm) {
    return arm == Arm::Infantry || arm == Arm::Cavalry;
}

/// A stand or battery, with the figures that it counts as.
struct Fighter {
    Arm arm = Arm::Infantry;
    int figures = 0;
    TroopId troop{};
    bool operator==(const Fighter&) const = default;
};
using Fighters = std::vector<Fighter>;

enum class CombatPhase { Guns, Charge, Stay, Melee, Score };
inline constexpr std::array phases{CombatPhase::Guns, CombatPhase::Charge, CombatPhase::Stay,
                                   CombatPhase::Melee, CombatPhase::Score};

/// One percentage roll of a combat.
struct Strike {
    CombatPhase phase = CombatPhase::Guns;
    Power power = Power::Alpha;
    int fighter = 0;
    int chance = 0;
    int roll = 0;
    bool passed() const { return roll <= chance; }
    bool operator==(const Strike&) const = default;
};

struct Combat {
    Power attacker = Power::Alpha;
    Power defender = Power::Sigma;
    ByPower<Fighters> sides; ///< An ally's troops are listed with those that they stand beside.
    std::vector<Strike> strikes;

    std::array<Power, 2> powers() const {
        return {std::min(attacker, defender), std::max(attacker, defender)};
    }
    Power opponentOf(Power power) const { return power == attacker ? defender : attacker; }
    bool operator==(const Combat&) const = default;
};

/// The roll that is wanted next. Nothing, once both scores are in.
std::optional<Strike> nextStrike(const Settings& settings, const Combat& combat);
int hitsDealt(const Combat& combat, Power power);
int figuresOf(const Fighters& fighters);
int scoreOf(const Settings& settings, const Combat& combat, Power power);
Power victorOf(const Settings& settings, const Combat& combat);

Distribution hitOdds(const Settings& settings, const Fighters& fighters);
/// The exact chance that the attacker wins.
double attackOdds(const Settings& settings, const Fighters& attacker, const Fighters& defender);

} // namespace galloper::campaign
