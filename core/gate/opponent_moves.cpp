#include "core/gate/opposition.h"

namespace galloper {
namespace {

constexpr Refusal nothingToChange{Refusal::Why::NothingToChange};

} // namespace

Move moveFor(const Game& game, const ChangeOpposition& change) {
    StepBuilder step(game);
    assignOpponents(step, change.wanted, step.dice({Stream::Kind::Scenario}));
    keepSketch(step);
    // In a battle that has begun, there is no deployment to wait for.
    if (game.battle().turn > 0)
        letOpponentsDeploy(step);
    return step.events().empty() ? Move(nothingToChange) : step.finish();
}

Move moveFor(const Game& game, const RevealMarker& reveal) {
    const solo::Opponent* found = opponentFor(game.battle().opponents, reveal.side);
    if (!found || reveal.marker < 0 || reveal.marker >= count(found->markers) ||
        found->markers[reveal.marker].seen)
        return nothingToChange;
    solo::Opponent changed = *found;
    changed.markers[reveal.marker].seen = true;
    return Step{{OpponentChanged{std::move(changed)}}};
}

Move moveFor(const Game& game, const SetDownUnits& given) {
    const Battle& battle = game.battle();
    const auto isOwnAndUnplaced = [&](UnitId unit) {
        return battle.forces->has(unit) && sideOf(*battle.forces, unit) == given.side &&
               opponentPlays(battle.opponents, *battle.forces, given.side, (*battle.forces)[unit].command) &&
               (battle.turn == 0 || !zoneOf(*battle.sketch, unit));
    };
    const auto isInOrder = [&](const TroopsMoved& placed) {
        return fits(battle, placed) && std::ranges::all_of(placed.units, isOwnAndUnplaced);
    };
    if (given.places.empty() || !std::ranges::all_of(given.places, isInOrder))
        return Refusal{Refusal::Why::UnitCannotAct};
    return Step{{given.places.begin(), given.places.end()}};
}

Move moveFor(const Game& game, const AdoptPlan& plan) {
    const solo::Assignment* given = opponentFor(game.battle().opponents, plan.now->side);
    // It cannot give itself other troops to command.
    if (!given || *given != *plan.now || !fits(game.battle(), OpponentChanged{plan.now}))
        return Refusal{Refusal::Why::NotAsked};
    return Step{{OpponentChanged{plan.now}}};
}

Move moveFor(const Game& game, const OrderUnits& given) {
    const solo::Opponent* opponent = opponentFor(game.battle().opponents, given.side);
    const auto isOwn = [&](const UnitOrdered& order) {
        return fits(game.battle(), order) &&
               commands(*opponent, *game.battle().forces, (*game.battle().forces)[order.unit].command);
    };
    const auto isOwnMarker = [&](const MarkerMoved& moved) {
        return moved.side == given.side && fits(game.battle(), moved);
    };
    if (!opponent || !std::ranges::all_of(given.orders, isOwn) ||
        !std::ranges::all_of(given.markers, isOwnMarker))
        return Refusal{Refusal::Why::UnitCannotAct};
    Step step{{given.orders.begin(), given.orders.end()}};
    step.events.insert(step.events.end(), given.markers.begin(), given.markers.end());
    return step;
}

Move moveFor(const Game& game, const PlanBlunder& planned) {
    const Battle& battle = game.battle();
    const SecretPlanned event{planned.side, planned.plan};
    if (!opponentPlays(battle.opponents, *battle.forces, planned.side) || !fits(battle, event))
        return Refusal{Refusal::Why::NotAsked};
    return Step{{event}};
}

} // namespace galloper
