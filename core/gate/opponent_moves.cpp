#include "core/gate/opposition.h"
#include "core/solo/plays.h"

namespace galloper {
namespace {

constexpr Refusal nothingToChange{Refusal::Why::NothingToChange};

/// Puts the units back where their orders on this card found them, and hands back what they alone had taken.
Events takingBack(const Game& game, const std::vector<UnitId>& units) {
    const TurnLog& turn = game.log().turn;
    Battle after = game.battle();
    Events events;
    std::vector<Zone> left;
    for (const auto& [afterPlays, given] : turn.orders) {
        if (afterPlays != count(turn.plays) || !given.order || std::ranges::count(units, given.unit) == 0)
            continue;
        left.push_back(given.order->to);
        if (given.order->leg == 0 && isOn(after.sketch->map->field(), given.order->from)) {
            events.emplace_back(TroopsMoved{{given.unit}, given.order->from, TroopsMoved::How::TakenBack});
            evolve(after, events.back());
        }
    }
    const Occupiers occupiers = occupiersIn(after);
    for (const Remark& remark : turn.remarks) {
        const auto* taken = std::get_if<ObjectiveTaken>(&remark.event);
        if (!taken || remark.afterPlays != count(turn.plays) || events.empty())
            continue;
        const solo::Mission& mission = **after.mission;
        const Zone zone =
            zoneAt(after.sketch->map->field(), objectivePointsOf(*mission.scenario)[taken->objective]);
        if (std::ranges::count(left, zone) > 0 && mission.holders[taken->objective] == taken->side &&
            taken->side == teamOf(*after.forces, sideOf(*after.forces, units.front())) &&
            occupiers[taken->objective] != taken->side)
            events.emplace_back(ObjectiveTaken{taken->objective, taken->name, remark.heldBefore});
    }
    return events;
}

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

Move moveFor(const Game& game, const TurnDownOrders& refusal) {
    const View view = viewFor(game, theRoom);
    Step step;
    std::vector<UnitId> units;
    for (const UnitOrdered& given : ordersShowing(view)) {
        const solo::Opponent* opponent = opponentFor(view.opponents, sideOf(*view.forces, given.unit));
        if (std::ranges::count(refusal.units, given.unit) == 0 || given.hidden || !opponent ||
            !wingOf(*opponent, given.unit))
            continue;
        step.events.emplace_back(OrderTurnedDown{given.unit, given.text, given.order});
        units.push_back(given.unit);
    }
    std::ranges::copy(takingBack(game, units), std::back_inserter(step.events));
    return step.events.empty() ? Move(nothingToChange) : step;
}

Move takeBackVoidOrders(const Game& game, const Events& fresh) {
    std::vector<UnitId> units;
    for (const Event& event : fresh) {
        if (const auto* unticked = std::get_if<UnitUnticked>(&event))
            units.push_back(unticked->unit);
        std::ranges::copy(solo::unitsOverruledBy(event, game.log().turn, *game.battle().forces),
                          std::back_inserter(units));
    }
    return units.empty() ? Move(nothingToChange) : Step{takingBack(game, units)};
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
