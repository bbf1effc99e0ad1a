#include "core/solo/unit_orders.h"

#include "core/solo/appraisal.h"
#include "core/solo/markers.h"
#include "core/solo/plays.h"

namespace galloper::solo {

namespace {

/// From the player's own row for the unit, if there is one, shifted by its general's temperament.
std::optional<OrderLine> lineOfOwnTable(const Tactician& tactician, UnitId unit, const Dice& dice) {
    const View& view = tactician.view();
    const OrderRow* row =
        (*view.orderTables)->rowsApply ? rowFor(**view.orderTables, tactician.caseOf(unit)) : nullptr;
    if (!row)
        return std::nullopt;
    const Temperament temperament =
        temperamentOf(*ownOpponent(view).intentions, *view.forces, (*view.forces)[unit].command);
    return pickByWeight(shifted(row->lines, temperament), &OrderLine::weight, dice);
}

Order oneOfTheBest(const std::vector<Weighed>& orders, const Dice& dice) {
    constexpr double nearlyAsGood = 0.96;
    const auto best = std::ranges::count_if(orders, [&](const Weighed& one) {
        return one.worth > 0 && one.worth >= nearlyAsGood * orders.front().worth;
    });
    return orders[best > 1 ? dice(static_cast<int>(best)) : 0].order;
}

/// That of the zone that it goes to, or else the one that it is on its way to.
std::optional<int> objectiveOf(const Tactician& tactician, UnitId unit, const Order& order) {
    const std::vector<Zone>& zones = tactician.situation().objectiveZones();
    if (order.verb == Verb::Shoot || order.verb == Verb::Rally)
        return std::nullopt;
    if (const auto here = std::ranges::find(zones, order.to);
        here != zones.end() && headingOf(order) == order.to) {
        const auto place = static_cast<int>(here - zones.begin());
        const bool onlyPassesThrough =
            tactician.situation()[order.to].pointsToTake == 0 && order.why != Reason::GuardObjective;
        return onlyPassesThrough ? std::nullopt : std::optional(place);
    }
    const Goal& goal = tactician.goalOf(unit);
    const bool drawsNearer = stepsBetween(headingOf(order), goal.zone) < stepsBetween(order.from, goal.zone);
    return order.verb == Verb::Move && drawsNearer ? goal.objective : std::nullopt;
}

/// Those that the unit could not carry out on this card, or lately from where it still stands. Where the
/// target has been destroyed, it was not the way to it that was at fault.
std::vector<Order> ordersRefused(const Tactician& tactician, UnitId unit) {
    const View& view = tactician.view();
    std::vector<Order> orders;
    for (const Remark& remark : view.log.turn.remarks) {
        const auto* refused = std::get_if<OrderTurnedDown>(&remark.event);
        if (!refused || refused->unit != unit || !refused->order)
            continue;
        const Order& order = *refused->order;
        if (order.target && !inPlay((*view.forces)[*order.target]))
            continue;
        const bool stillHolds = order.target && order.from == tactician.situation().find(unit)->zone &&
                                order.aim != order.from && zoneOf(*view.sketch, *order.target) == order.aim;
        if (remark.afterPlays == count(view.log.turn.plays) || stillHolds)
            orders.push_back(order);
    }
    return orders;
}

/// A unit whose activation has moves left.
struct Activation {
    UnitId unit{};
    Tactician::Limits limits;
    std::optional<OrderLine> line;
};

Activation activationOf(const Tactician& tactician, UnitId unit, const Dice& dice) {
    Activation activation{unit, {actionIn(playShowing(tactician.view())), ordersRefused(tactician, unit)}};
    if (activation.limits.barred.empty())
        activation.line = lineOfOwnTable(tactician, unit, dice);
    if (activation.line)
        activation.limits.way = activation.line->way;
    return activation;
}

/// Returns whether it may go on. An activation's moves end with the first that is not a march.
bool addOrder(Tactician& tactician, const Activation& activation, int leg, const Dice& dice,
              std::vector<UnitOrdered>& orders) {
    const auto& [unit, limits, line] = activation;
    Order order = oneOfTheBest(tactician.ordersFor(unit, limits), dice);
    const bool turnsBack =
        order.verb == Verb::Withdraw || headingOf(order) == tactician.situation().cameFrom(unit);
    if (leg > 0 && (order.verb == Verb::Hold || turnsBack))
        return false;
    order.leg = leg;
    const bool followsLine = leg == 0 && line && line->way == wayOf(order.verb);
    orders.push_back({.unit = unit,
                      .text = followsLine ? line->text : std::string(),
                      .way = wayOf(order.verb),
                      .objective = objectiveOf(tactician, unit, order),
                      .stance = tactician.caseOf(unit).stance,
                      .order = order});
    tactician.carryOut(unit, order);
    return order.verb == Verb::Move;
}

} // namespace

OrderUnits ordersFor(Tactician& tactician, const std::vector<UnitId>& units, const Dice& dice) {
    const View& view = tactician.view();
    OrderUnits given{*view.seat.side};
    std::vector<UnitId> hidden;
    std::vector<Activation> going;
    for (const UnitId unit : units) {
        if (isHidden(ownOpponent(view), *tactician.situation().find(unit)->wing))
            hidden.push_back(unit);
        else
            going.push_back(activationOf(tactician, unit, dice));
    }
    // All make one move before any makes its next, so that they keep together.
    for (int leg = 0; leg < movesIn(playShowing(view)); ++leg)
        for (const Activation& activation : std::exchange(going, {}))
            if (addOrder(tactician, activation, leg, dice, given.orders))
                going.push_back(activation);
    moveMarkers(tactician, hidden, dice, given);
    return given;
}

} // namespace galloper::solo
