#include "core/solo/unit_orders.h"

#include "core/solo/appraisal.h"
#include "core/solo/marches.h"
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

/// Among the targets in one zone it is always the best, so that its blows fall together.
Order oneOfTheBest(const std::vector<Weighed>& orders, const Dice& dice) {
    constexpr double nearlyAsGood = 0.96;
    std::vector<Order> best{orders.front().order};
    for (const auto& [order, worth] : orders) {
        const auto isAlike = [&](const Order& other) {
            return other.verb == order.verb && other.to == order.to && other.aim == order.aim;
        };
        if (worth > 0 && worth >= nearlyAsGood * orders.front().worth && std::ranges::none_of(best, isAlike))
            best.push_back(order);
    }
    return best[best.size() > 1 ? dice(count(best)) : 0];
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
        const Fighter& now = *tactician.situation().find(unit);
        const bool stillHolds = order.target && order.from == now.zone && now.heading != order.aim &&
                                order.aim != order.from && zoneOf(*view.sketch, *order.target) == order.aim;
        if (remark.afterPlays == count(view.log.turn.plays) || stillHolds)
            orders.push_back(order);
    }
    return orders;
}

class Activation {
public:
    Activation(Tactician& tactician, UnitId unit, double company, const Dice& dice,
               std::vector<UnitOrdered>& orders)
        : tactician_(tactician), unit_(unit), dice_(dice), orders_(orders),
          limits_{.action = actionIn(playShowing(tactician.view())),
                  .barred = ordersRefused(tactician, unit),
                  .moves = movesIn(playShowing(tactician.view())),
                  .company = company} {
        if (limits_.barred.empty())
            line_ = lineOfOwnTable(tactician, unit, dice);
        if (line_)
            limits_.way = line_->way;
    }

    /// Its moves end with the first that is not a march.
    void play() {
        const Order chosen = oneOfTheBest(tactician_.ordersFor(unit_, limits_), dice_);
        const int moves = std::exchange(limits_.moves, 1);
        if (chosen.verb != Verb::Move || moves == 1) {
            give(chosen, objectiveOf(tactician_, unit_, chosen));
            return;
        }
        march(chosen, moves);
        // Figures that have marched slantwise are still short of the middle of their zone.
        const bool isSquare = chosen.from.column == chosen.to.column || chosen.from.row == chosen.to.row;
        while (legs_ < moves && followUp(isSquare || legs_ + 1 < moves)) {
        }
    }

private:
    /// With a move that is left it strikes, or else presses on if it must. Returns whether it pressed on.
    bool followUp(bool mayCharge) {
        const std::vector<Weighed> orders = tactician_.ordersFor(unit_, {limits_.action, limits_.barred});
        const auto strike = std::ranges::find_if(orders, [&](const Weighed& one) {
            return one.order.target && one.worth > 0 && (one.order.verb != Verb::Attack || mayCharge);
        });
        const Weighed& best = strike == orders.end() ? orders.front() : *strike;
        const bool pressesOn =
            best.order.verb == Verb::Move && best.worth > 0 &&
            (best.order.why == Reason::Gamble || tactician_.situation()[headingOf(best.order)].enemies > 0);
        if (pressesOn || strike != orders.end())
            give(best.order, objectiveOf(tactician_, unit_, best.order));
        return pressesOn;
    }

    void march(const Order& whole, int moves) {
        const std::optional<int> objective = objectiveOf(tactician_, unit_, whole);
        const Situation& situation = tactician_.situation();
        const Fighter& unit = *situation.find(unit_);
        // The last move of a slow step towards the enemy is the charge.
        std::vector<Order> legs(
            isPartWay(whole) ? std::clamp(movesToEnter(situation, unit, *whole.aim) - 1, 1, moves) : 0,
            whole);
        if (whole.to != whole.from)
            legs = marchesFor(situation, unit, moves).at(whole.to);
        for (Order& leg : legs) {
            leg.why = whole.why;
            give(leg, objective);
        }
    }

    void give(Order order, std::optional<int> objective) {
        order.leg = legs_++;
        const bool followsLine = order.leg == 0 && line_ && line_->way == wayOf(order.verb);
        orders_.push_back({.unit = unit_,
                           .text = followsLine ? line_->text : std::string(),
                           .way = wayOf(order.verb),
                           .objective = objective,
                           .stance = tactician_.caseOf(unit_).stance,
                           .order = order});
        tactician_.carryOut(unit_, order);
    }

    Tactician& tactician_;
    UnitId unit_;
    const Dice& dice_;
    std::vector<UnitOrdered>& orders_;
    Limits limits_;
    std::optional<OrderLine> line_;
    int legs_ = 0;
};

/// The power of those of a group who stand with the first, and are wanted in the same place.
double companyOf(const Tactician& tactician, std::span<const UnitId> group) {
    const Fighter& first = *tactician.situation().find(group.front());
    double power = 0;
    for (const UnitId unit : group.subspan(1))
        if (const Fighter& other = *tactician.situation().find(unit);
            other.zone == first.zone && other.gait == first.gait &&
            tactician.goalOf(unit) == tactician.goalOf(first.id))
            power += other.power();
    return power;
}

} // namespace

OrderUnits ordersFor(Tactician& tactician, const std::vector<UnitId>& units, const Dice& dice) {
    const View& view = tactician.view();
    OrderUnits given{*view.seat.side};
    std::vector<UnitId> hidden;
    std::vector<UnitId> seen;
    for (const UnitId unit : units)
        (isHidden(ownOpponent(view), *tactician.situation().find(unit)->wing) ? hidden : seen)
            .push_back(unit);
    const bool marchesFar = movesIn(playShowing(view)) > 1;
    for (std::span<const UnitId> rest = seen; !rest.empty(); rest = rest.subspan(1))
        Activation(tactician, rest.front(), marchesFar ? companyOf(tactician, rest) : 0, dice, given.orders)
            .play();
    moveMarkers(tactician, hidden, dice, given);
    return given;
}

} // namespace galloper::solo
