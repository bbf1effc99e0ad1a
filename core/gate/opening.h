#pragma once

#include "core/battle/game/game.h"

namespace galloper::solo {

/// All that a battle can be given besides its rules and forces.
struct Setup {
    Opposition opposition;
    std::optional<Scenario> scenario;
    SideId nearSide = SideId::Red;
    /// Unset, a solo battle has its scenario's or an open plain, and any other has none.
    std::optional<Battlefield> battlefield;
};
Opening openBattle(std::string title, const Shared<RuleSet>& rules, Forces forces, Seed seed,
                   const Setup& setup);
/// For a battle with nobody at the table: sets out the sides that Galloper does not command as it would have.
void deployForAbsentPlayers(Opening& opening);
/// The same opponent, scenario and battlefield, for another battle.
Setup setupOf(const Battle& battle);

} // namespace galloper::solo
