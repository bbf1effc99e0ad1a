#pragma once

#include "core/battle/game/game.h"

namespace galloper::solo {

/// All that a battle can be given besides its rules and forces.
struct Setup {
    Opposition opposition;
    std::optional<Scenario> scenario;
    SideId nearSide = SideId::Red;
};
Opening openBattle(std::string title, const Shared<RuleSet>& rules, Forces forces, Seed seed,
                   const Setup& setup);
/// The same opponent and scenario, for another battle.
Setup setupOf(const Battle& battle);

} // namespace galloper::solo
