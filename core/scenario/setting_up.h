#pragma once

#include "core/chance/generator.h"
#include "core/chance/weights.h"
#include "core/scenario/scenario.h"

namespace galloper::solo {

/// Dices the last turn, and holds back each side's reinforcements.
Mission missionFor(const Scenario& scenario, SideId nearSide, Forces& forces, const Dice& dice);

struct Surprise {
    Scenario scenario;
    SideId nearSide = SideId::Red;
    Army enemy;
};
/// For a player who has so many units as Red. The enemy is cut down to the scenario's odds.
Surprise surprise(const std::vector<Scenario>& scenarios, const std::vector<Army>& armies, int ownUnits,
                  Seed seed);

} // namespace galloper::solo
