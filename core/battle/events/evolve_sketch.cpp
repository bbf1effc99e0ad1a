#include "core/battle/events/evolve_sketch.h"

#include "core/match.h"

#include <algorithm>

namespace galloper {
namespace {

Footing& footingOf(Battle& battle, UnitId unit) {
    battle.sketch->units.growTo(battle.forces->units.size());
    return battle.sketch->units.toChange(unit);
}

bool isZoneOf(const Battle& battle, std::optional<Zone> zone) {
    return !zone || (battle.sketch && isOn(battle.sketch->map->field(), *zone));
}

bool isInMelee(const Battle& battle, UnitId unit, std::optional<UnitId> enemy) {
    return battle.sketch && enemy && zoneOf(*battle.sketch, unit) &&
           zoneOf(*battle.sketch, unit) == zoneOf(*battle.sketch, *enemy);
}

void meet(Battle& battle, UnitId unit, UnitId foe) {
    Footing& footing = footingOf(battle, unit);
    footing.target = foe;
    footing.hasMetTarget = true;
}

bool orderFits(const Battle& battle, const std::optional<solo::Order>& order) {
    return !order || (isZoneOf(battle, order->from) && isZoneOf(battle, order->to) &&
                      isZoneOf(battle, order->aim) && (!order->target || battle.forces->has(*order->target)));
}

} // namespace

void evolveSketch(Battle& battle, const BattlefieldSet& event) {
    const std::optional<Sketch> before = std::exchange(battle.sketch, std::nullopt);
    const auto carryOver = [&](std::optional<Zone>& zone) {
        if (zone && event.field)
            zone = zoneAt(**event.field, centreOf(before->map->field(), *zone));
        else
            zone.reset();
    };
    for (solo::Opponent& opponent : battle.opponents)
        for (solo::Blind& marker : opponent.markers)
            carryOver(marker.zone);
    if (!event.field)
        return;
    battle.sketch = {ZoneMap(**event.field), event.nearSide, before ? before->units : PerUnit<Footing>()};
    for (const Unit& unit : battle.forces->units) {
        if (!zoneOf(*battle.sketch, unit.id))
            continue;
        Footing& footing = footingOf(battle, unit.id);
        carryOver(footing.zone);
        footing.cameFrom.reset();
    }
}

void evolveSketch(Battle& battle, const TroopsMoved& event) {
    for (const UnitId unit : event.units)
        footingOf(battle, unit) = {event.to};
    if (event.how == TroopsMoved::How::Reported && battle.turn > 0 && event.units.size() == 1 &&
        isFresh(battle, event.units.front()))
        battle.movedAhead = event.units.front();
}

void evolveSketch(Battle& battle, const MarkerMoved& event) {
    solo::Opponent& opponent = *std::ranges::find(battle.opponents, event.side, &solo::Opponent::side);
    solo::Blind& marker = opponent.markers[event.marker];
    marker.zone = event.to;
    if (marker.wing && !marker.seen)
        evolveSketch(battle, TroopsMoved{opponent.wings[*marker.wing].units, event.to});
}

void evolveSketch(Battle& battle, const UnitOrdered& event) {
    if (!event.order)
        return;
    const solo::Order& order = *event.order;
    Footing& footing = footingOf(battle, event.unit);
    footing.cameFrom = order.to == order.from ? std::nullopt : std::optional(order.from);
    noteProgress(footing, order);
    const std::optional<UnitId> met = foeMetBy(*battle.sketch, *battle.forces, event.unit);
    footing.target = order.target ? order.target : foeOf(*battle.sketch, *battle.forces, event.unit);
    footing.hasMetTarget = met && met == footing.target;
    if (order.verb == solo::Verb::Move || order.verb == solo::Verb::Withdraw)
        footing.makingFor = event.objective;
}

// The player does not say whom his units attack, but their losses show it.
void evolveSketch(Battle& battle, const LossRecorded& event) {
    if (!isInMelee(battle, event.unit, event.by))
        return;
    const bool hasActed = actedOnThisCard(battle, *event.by);
    if (hasActed && troopsOf((*battle.forces)[*event.by]) == Troops::Archers)
        return;
    // One that has just acted, and hit a unit that nobody was fighting, could not get at the one that it was
    // sent for.
    if (hasActed && !foeOf(*battle.sketch, *battle.forces, event.unit))
        meet(battle, *event.by, event.unit);
    for (const auto& [unit, foe] : {std::pair(event.unit, *event.by), std::pair(*event.by, event.unit)})
        if (!foeMetBy(*battle.sketch, *battle.forces, unit))
            meet(battle, unit, foe);
}

void evolveSketch(Battle& battle, const LossPutDown& event) {
    if (!isInMelee(battle, event.unit, event.by))
        return;
    meet(battle, event.unit, *event.by);
    meet(battle, *event.by, event.unit);
}

bool fitsSketch(const Battle& battle, const Event& event) {
    const auto isZone = [&](std::optional<Zone> zone) { return isZoneOf(battle, zone); };
    return match(
        event, [&](const BattlefieldSet& e) { return e.nearSide <= SideId::Black; },
        [&](const TroopsMoved& e) {
            return isZone(e.to) &&
                   std::ranges::all_of(e.units, [&](UnitId unit) { return battle.forces->has(unit); });
        },
        [&](const MarkerMoved& e) {
            const solo::Opponent* opponent = opponentFor(battle.opponents, e.side);
            return opponent && e.marker >= 0 && e.marker < count(opponent->markers) && isZone(e.from) &&
                   isZone(e.to);
        },
        [&](const OneOf<UnitOrdered, OrderTurnedDown> auto& e) { return orderFits(battle, e.order); },
        [&](const OpponentChanged& e) {
            return std::ranges::all_of(e.opponent->markers, isZone, &solo::Blind::zone);
        },
        [](const auto&) { return true; });
}

} // namespace galloper
