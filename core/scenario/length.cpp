#include "core/scenario/length.h"

#include <algorithm>
#include <cmath>

namespace galloper::solo {
namespace {

constexpr int secondTurn = 2;

int nearestWhole(double number) {
    return static_cast<int>(std::lround(number));
}

/// Whoever was late stays late, and still comes before the battle can end.
Arrival stretched(Arrival arrival, double ratio, int lastTurn) {
    switch (arrival.on) {
    case Arrival::On::Turn:
        if (arrival.number >= secondTurn)
            arrival.number =
                std::min(std::max(secondTurn, 1 + nearestWhole((arrival.number - 1) * ratio)), lastTurn);
        break;
    case Arrival::On::Joker:
        arrival.number = std::clamp(nearestWhole(arrival.number * ratio), 1, latestLastTurn);
        break;
    case Arrival::On::Roll: {
        // Half as many faces make the wait twice as long.
        const int faces = std::max(1, nearestWhole((usualDie + 1 - arrival.number) / ratio));
        if (faces >= usualDie)
            return {Arrival::On::Turn, std::min(secondTurn, lastTurn)};
        arrival.number = usualDie + 1 - faces;
        break;
    }
    case Arrival::On::ChanceCard:
        break;
    }
    return arrival;
}

} // namespace

double meanTurnsOf(const Scenario& scenario) {
    return *scenario.lastTurn + (scenario.lastTurnDie > 0 ? (scenario.lastTurnDie + 1) / 2.0 : 0);
}

Scenario withLastTurn(Scenario scenario, int lastTurn) {
    if (lastTurn == scenario.lastTurn)
        return scenario;
    const double ratio = static_cast<double>(lastTurn) / *scenario.lastTurn;
    scenario.lastTurn = lastTurn;
    // With fewer than two faces, the end would be no secret.
    if (scenario.lastTurnDie > 1)
        scenario.lastTurnDie = std::clamp(nearestWhole(scenario.lastTurnDie * ratio), 2, largestLastTurnDie);
    const int earliestEnd = std::min(latestLastTurn, lastTurn + (scenario.lastTurnDie > 0 ? 1 : 0));
    for (Part& part : scenario.parts)
        for (Reinforcement& late : part.reinforcements)
            late.arrival = stretched(late.arrival, ratio, earliestEnd);
    return scenario;
}

std::optional<int> movesNeededIn(const Scenario& scenario) {
    const int pace = scenario.battlefield ? scenario.battlefield->pace : 1;
    return scenario.moves ? std::optional(*scenario.moves * pace) : std::nullopt;
}

int lastTurnFor(const Scenario& scenario, double movesInATurn) {
    if (!scenario.moves || movesInATurn <= 0)
        return *scenario.lastTurn;
    const double turns =
        *scenario.lastTurn * (*movesNeededIn(scenario) / movesInATurn) / meanTurnsOf(scenario);
    // With fewer, one early joker could decide the battle.
    constexpr int fewestTurns = 3;
    return nearestWhole(std::clamp<double>(turns, fewestTurns, latestLastTurn));
}

} // namespace galloper::solo
