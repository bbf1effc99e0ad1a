#pragma once

#include "core/gate/step_builder.h"

namespace galloper::solo {

/// Dices the last turn, and holds back each side's reinforcements.
Mission missionFor(const Scenario& scenario, SideId nearSide, Forces& forces, const Dice& dice);
/// Rolls for the units that wait for a roll, as a turn ends, and for where any that have come enter.
void bringOnReinforcements(StepBuilder& step, const Events& fresh);

/// A condition of the scenario that has been met. It is for the players to end the battle.
struct Finish {
    enum class By { Points, Exhaustion, Time };
    By by = By::Time;
    std::optional<SideId> winner;
};
std::optional<Finish> finishOf(const View& view);
/// By the scenario if there is one, or else by the losses.
std::optional<SideId> proposedWinner(const View& view);

struct Surprise {
    Scenario scenario;
    SideId nearSide = SideId::Red;
    Army enemy;
};
/// For a player who has so many units as Red. The enemy is cut down to the scenario's odds.
Surprise surprise(const std::vector<Scenario>& scenarios, const std::vector<Army>& armies, int ownUnits,
                  Seed seed);

} // namespace galloper::solo
