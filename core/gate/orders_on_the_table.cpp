#include "core/battle/rules/decide.h"
#include "core/gate/moves.h"
#include "core/solo/plays.h"

// What follows when the opponent's orders meet the real table.
namespace galloper {
namespace {

std::vector<UnitOrdered> ordersOnThisCard(const TurnLog& turn) {
    std::vector<UnitOrdered> orders;
    for (auto logged = std::ranges::lower_bound(turn.orders, count(turn.plays), {}, &LoggedOrder::afterPlays);
         logged != turn.orders.end(); ++logged)
        if (logged->order.order)
            orders.push_back(logged->order);
    return orders;
}

/// The objectives that some units were ordered on to on this card, and that their side does not stand on
/// after all.
Events handingBack(const TurnLog& turn, const Battle& after, const std::vector<UnitId>& units) {
    const std::vector<UnitOrdered> orders = ordersOnThisCard(turn);
    Events events;
    for (const Remark& remark : turn.remarks) {
        const auto* taken = std::get_if<ObjectiveTaken>(&remark.event);
        if (!taken || remark.afterPlays != count(turn.plays))
            continue;
        const solo::Mission& mission = **after.mission;
        const Zone zone =
            zoneAt(after.sketch->map->field(), objectivePointsOf(*mission.scenario)[taken->objective]);
        const auto tookIt = [&](const UnitOrdered& given) {
            return given.order->to == zone &&
                   taken->side == teamOf(*after.forces, sideOf(*after.forces, given.unit));
        };
        const auto hasLeft = [&](const UnitOrdered& given) {
            return tookIt(given) && std::ranges::count(units, given.unit) > 0;
        };
        if (std::ranges::any_of(orders, hasLeft) && mission.holders[taken->objective] == taken->side &&
            occupiersIn(after)[taken->objective] != taken->side)
            events.emplace_back(ObjectiveTaken{taken->objective, taken->name, remark.heldBefore});
    }
    return events;
}

/// Puts the units back where their orders on this card found them.
Events takingBack(const Game& game, const std::vector<UnitId>& units) {
    Battle after = game.battle();
    Events events;
    for (const UnitOrdered& given : ordersOnThisCard(game.log().turn)) {
        if (std::ranges::count(units, given.unit) == 0 || given.order->leg > 0 ||
            !isOn(after.sketch->map->field(), given.order->from))
            continue;
        events.emplace_back(TroopsMoved{{given.unit}, given.order->from, TroopsMoved::How::TakenBack});
        evolve(after, events.back());
    }
    if (!events.empty())
        std::ranges::move(handingBack(game.log().turn, after, units), std::back_inserter(events));
    return events;
}

Move stepOf(Events events) {
    return events.empty() ? Move(Refusal{Refusal::Why::NothingToChange}) : Step{std::move(events)};
}

} // namespace

Move moveFor(const Game& game, const TurnDownOrders& refusal) {
    const View view = viewFor(game, theRoom);
    Step step;
    std::vector<UnitId> units;
    for (const UnitOrdered& given : ordersShowing(view)) {
        const solo::Opponent* opponent = opponentFor(view.opponents, sideOf(*view.forces, given.unit));
        if (std::ranges::count(refusal.units, given.unit) == 0 || given.hidden || !opponent ||
            !wingOf(*opponent, given.unit) || !inPlay((*view.forces)[given.unit]))
            continue;
        step.events.emplace_back(OrderTurnedDown{given.unit, given.text, given.order});
        units.push_back(given.unit);
    }
    std::ranges::copy(takingBack(game, units), std::back_inserter(step.events));
    return stepOf(std::move(step.events));
}

Move takeBackVoidOrders(const Game& game, const Events& fresh) {
    std::vector<UnitId> units;
    for (const Event& event : fresh) {
        if (const auto* unticked = std::get_if<UnitUnticked>(&event))
            units.push_back(unticked->unit);
        std::ranges::copy(solo::unitsOverruledBy(event, game.log().turn, *game.battle().forces),
                          std::back_inserter(units));
    }
    return stepOf(units.empty() ? Events() : takingBack(game, units));
}

Move handBackObjectives(const Game& game, const Events& fresh) {
    std::vector<UnitId> units;
    for (const Event& event : fresh)
        if (const auto* moved = std::get_if<TroopsMoved>(&event);
            moved && moved->how == TroopsMoved::How::Reported)
            std::ranges::copy(moved->units, std::back_inserter(units));
    return stepOf(units.empty() ? Events() : handingBack(game.log().turn, game.battle(), units));
}

} // namespace galloper
