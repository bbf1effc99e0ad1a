#include "core/gate/opposition.h"
#include "core/solo/review.h"

namespace galloper {
namespace {

constexpr Refusal nothingToChange{Refusal::Why::NothingToChange};

/// What the players report of a wing or a marker is written into the opponent's own reckoning.
template <class Edit>
Move correctOpponent(const Game& game, SideId side, Edit edit) {
    const solo::Opponent* found = opponentFor(game.battle().opponents, side);
    if (!found)
        return nothingToChange;
    solo::Opponent changed = *found;
    edit(viewFor(game, opponentsSeat(side)), changed);
    return changed == *found ? Move(nothingToChange) : Step{{OpponentChanged{std::move(changed)}}};
}

} // namespace

Move moveFor(const Game& game, const ChangeOpposition& change) {
    StepBuilder step(game);
    assignOpponents(step, change.wanted, step.dice({Stream::Kind::Scenario}));
    // In a battle that has begun, there is no deployment to wait for.
    if (game.battle().turn > 0)
        letOpponentsDeploy(step);
    return step.events().empty() ? Move(nothingToChange) : step.finish();
}

Move moveFor(const Game& game, const CorrectContact& correction) {
    return correctOpponent(game, correction.side, [&](const View& view, solo::Opponent& opponent) {
        if (correction.wing >= 0 && correction.wing < count(opponent.wings))
            setContact(view, opponent.wings[correction.wing], correction.contact);
    });
}

Move moveFor(const Game& game, const RevealMarker& reveal) {
    return correctOpponent(game, reveal.side, [&](const View& view, solo::Opponent& opponent) {
        if (reveal.marker < 0 || reveal.marker >= count(opponent.markers))
            return;
        solo::Blind& marker = opponent.markers[reveal.marker];
        marker.seen = true;
        if (marker.wing && view.turn > 0)
            setContact(view, opponent.wings[*marker.wing], solo::Contact::Near);
    });
}

Move moveFor(const Game& game, const TurnDownOrders& refusal) {
    const View view = viewFor(game, theRoom);
    const auto isInAWing = [&](UnitId unit) {
        return std::ranges::any_of(view.opponents, [&](const solo::Opponent& opponent) {
            return wingOf(opponent, unit).has_value();
        });
    };
    Step step;
    for (const UnitOrdered& order : ordersShowing(view))
        if (std::ranges::count(refusal.units, order.unit) > 0 && !order.hidden && isInAWing(order.unit))
            step.events.emplace_back(OrderTurnedDown{order.unit, order.text});
    return step.events.empty() ? Move(nothingToChange) : step;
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
        return wingOf(*opponent, order.unit) && fits(game.battle(), order);
    };
    if (!opponent || !std::ranges::all_of(given.orders, isOwn))
        return Refusal{Refusal::Why::UnitCannotAct};
    return Step{{given.orders.begin(), given.orders.end()}};
}

Move moveFor(const Game& game, const PlanBlunder& planned) {
    const Battle& battle = game.battle();
    const SecretPlanned event{planned.side, planned.plan};
    if (!opponentPlays(battle.opponents, *battle.forces, planned.side) || !fits(battle, event))
        return Refusal{Refusal::Why::NotAsked};
    return Step{{event}};
}

} // namespace galloper
