#pragma once

#include "core/battle/game/view.h"
#include "core/gate/moves.h"

namespace galloper::solo {

/// Who Galloper commands in a battle, and by which tables.
struct Opposition {
    std::vector<Commission> commissions;
    std::optional<Shared<OrderTables>> tables; ///< Needed if there are any.
};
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

/// Any move, with all that the opponent and the scenario then do, in the same step.
Move followUp(const Game& game, Move move);

/// As galloper::press(), but that the opponent first deploys, and makes its own choices.
Move press(const Game& game);
/// The same with nobody at the table. It is already followed up.
Move playUnattended(const Game& game);
/// Those that it already has as they are keep their plans.
Move changeOpposition(const Game& game, const Opposition& wanted);
Move correctContact(const Game& game, SideId side, int wing, Contact contact);
Move revealMarker(const Game& game, SideId side, int marker);
/// Gives other orders to units that have just had one.
Move turnDown(const Game& game, const std::vector<UnitId>& units);
inline constexpr std::array likelihoods{10, 30, 50, 70, 90};
/// One answer in five has a twist.
Move askQuestion(const Game& game, const std::string& text, int chance);
Move handObjective(const Game& game, int objective, std::optional<SideId> side);

/// Whether an opponent waits for the player to say that he has deployed.
bool waitsToDeploy(const View& view);
/// Those that go with the card that is showing.
std::vector<UnitOrdered> ordersShowing(const View& view);

} // namespace galloper::solo
