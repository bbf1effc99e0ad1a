#pragma once

#include "core/scenario/scenario.h"

// A turn gives a unit several moves under some rules, and a fraction of one under others. So a scenario is
// made longer or shorter to suit. Each of these needs one that has a last turn.
namespace galloper::solo {

inline constexpr int latestLastTurn = 999;
inline constexpr int largestLastTurnDie = 20;

/// With the mean of its die.
double meanTurnsOf(const Scenario& scenario);
/// Its die and its arrivals are stretched or shrunk in proportion.
Scenario withLastTurn(Scenario scenario, int lastTurn);
/// At its battlefield's pace.
std::optional<int> movesNeededIn(const Scenario& scenario);
/// The one that gives a unit about the moves that the scenario asks for, or else its own.
int lastTurnFor(const Scenario& scenario, double movesInATurn);

} // namespace galloper::solo
