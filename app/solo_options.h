#pragma once

#include "app/call.h"
#include "core/gate/opening.h"

#include <QJsonObject>

namespace galloper {

void addSoloOptions(Call& call);
std::optional<solo::Scenario> scenarioFrom(const Call& call);
/// With the scenario's armies, or their sizes, where the options give none.
Forces withScenariosForces(const Call& call, Forces forces, const solo::Scenario& scenario);
/// If there is an opponent, the units are given the ways of fighting that their names suggest.
solo::Opposition oppositionFrom(const Call& call, Forces& forces);
/// The plan and orders of each opponent, by its side. The plan is told, although the battle has not been
/// ended.
QJsonObject opponentsJson(const Game& game);

} // namespace galloper
