#include "tests/support/simple_players.h"

#include "core/solo/situation.h"

namespace galloper::sparring {

namespace {

using solo::Verb;

struct SimpleUnit {
    const Battle& battle;
    UnitId id;
    const ZoneMap& map;
    Zone here;
    Troops troops;
    Gait gait;
    SideId enemy;
    std::vector<Zone> reach;
};

/// Of those in zones that pass the test. In its own zone it is the one that it is in contact with. Otherwise
/// the first on the muster stands in front, and guns stand behind.
template <class Test>
std::optional<UnitId> nearestEnemy(const SimpleUnit& unit, Test test) {
    std::optional<std::tuple<double, bool, bool, UnitId>> nearest;
    for (const UnitId id : unitsOf(*unit.battle.forces, unit.enemy)) {
        const std::optional<Zone> zone = zoneOf(*unit.battle.sketch, id);
        if (!zone || !inPlay((*unit.battle.forces)[id]) || !test(*zone))
            continue;
        const Sketch& sketch = *unit.battle.sketch;
        const bool isInContact = foeOf(sketch, *unit.battle.forces, unit.id) == id ||
                                 foeOf(sketch, *unit.battle.forces, id) == unit.id;
        const std::tuple found(zonesApart(unit.here, *zone), !isInContact,
                               solo::standsBehindTheLine(troopsOf((*unit.battle.forces)[id])), id);
        nearest = std::min(nearest.value_or(found), found);
    }
    return nearest ? std::optional(std::get<UnitId>(*nearest)) : std::nullopt;
}

/// An enemy who has begun to cross a corner can be struck across it, as he can strike.
bool hasCreptUp(const SimpleUnit& unit, Zone zone) {
    const Sketch& sketch = *unit.battle.sketch;
    return stepsBetween(unit.here, zone) == 1 &&
           std::ranges::any_of(unitsOf(*unit.battle.forces, unit.enemy), [&](UnitId id) {
               return zoneOf(sketch, id) == zone && inPlay((*unit.battle.forces)[id]) &&
                      sketch.units[id].heading == unit.here;
           });
}

template <class Test>
std::optional<solo::Order> attackAmong(const SimpleUnit& unit, Test test) {
    const ZoneSet friends = zonesHeldBy(unit.battle, opponentOf(unit.enemy));
    const ZoneSet enemies = zonesHeldBy(unit.battle, unit.enemy);
    const auto isJammed = [&](Zone zone) {
        return friends[unit.map.placeOf(zone)] && crossingBetween(unit.map, unit.here, zone, unit.gait);
    };
    const std::optional<UnitId> target = nearestEnemy(unit, [&](Zone zone) {
        return test(zone) && (zone == unit.here ||
                              (std::ranges::count(unit.reach, zone) > 0 && !isJammed(zone) &&
                               !isMasked(unit.map, unit.here, zone, friends | enemies, enemies) &&
                               (isWithinACharge(unit.here, zone, unit.gait) || hasCreptUp(unit, zone) ||
                                (stepsBetween(unit.here, zone) == 1 && friends[unit.map.placeOf(zone)]))));
    });
    if (!target || unit.troops == Troops::Guns)
        return std::nullopt;
    const Zone there = *zoneOf(*unit.battle.sketch, *target);
    return solo::Order{Verb::Attack, unit.here, there, target, there};
}

std::optional<solo::Order> shot(const SimpleUnit& unit) {
    const int range = fightingOf(**unit.battle.orderTables, unit.troops).range;
    const ZoneSet friends = zonesHeldBy(unit.battle, opponentOf(unit.enemy));
    const ZoneSet enemies = zonesHeldBy(unit.battle, unit.enemy);
    const bool isEngaged = enemies[unit.map.placeOf(unit.here)];
    const std::optional<UnitId> target = nearestEnemy(unit, [&](Zone zone) {
        if (isEngaged)
            return zone == unit.here;
        return !friends[unit.map.placeOf(zone)] &&
               (isInRange(unit.here, zone, range) ||
                (solo::hasBows((*unit.battle.forces)[unit.id]) && stepsBetween(unit.here, zone) == 1) ||
                hasCreptUp(unit, zone)) &&
               unit.map.canSee(unit.here, zone) && !isScreened(unit.map, unit.here, zone, friends | enemies);
    });
    if (!target || range == 0)
        return std::nullopt;
    return solo::Order{Verb::Shoot, unit.here, unit.here, target, zoneOf(*unit.battle.sketch, *target)};
}

/// It stays where it is while a slow step is being made. Nothing, if no step leads nearer.
std::optional<solo::Order> stepTowards(const SimpleUnit& unit, Zone goal) {
    const ZoneSet enemies = zonesHeldBy(unit.battle, unit.enemy);
    // Next to its goal, it comes squarely in front of it.
    const auto costFrom = [&](Zone zone) {
        const int cost = unit.map.costBetween(zone, goal, unit.gait);
        return std::pair(zone == goal ? 0 : std::max(cost, costOfAMove), zonesApart(zone, goal));
    };
    const auto leadsNearer = [&](Zone zone) {
        return !enemies[unit.map.placeOf(zone)] && costFrom(zone) < costFrom(unit.here);
    };
    std::vector<Zone> nearer = unit.reach;
    std::erase_if(nearer, std::not_fn(leadsNearer));
    if (!nearer.empty())
        return solo::Order{Verb::Move, unit.here, std::ranges::min(nearer, {}, costFrom)};
    const auto isSlowStep = [&](const ZoneStep& step) {
        return step.cost * unit.map.field().pace > costOfAMove &&
               std::ranges::count(unit.reach, step.to) == 0 && costFrom(step.to) < costFrom(unit.here);
    };
    if (std::ranges::any_of(unit.map.stepsFrom(unit.here, unit.gait), isSlowStep))
        return solo::Order{Verb::Move, unit.here, unit.here};
    return std::nullopt;
}

Zone nearestOf(const SimpleUnit& unit, const std::vector<Zone>& zones) {
    return zones.empty() ? unit.here : std::ranges::min(zones, {}, [&](Zone zone) {
        return unit.map.costBetween(unit.here, zone, unit.gait);
    });
}

std::optional<solo::Order> rush(const SimpleUnit& unit) {
    if (std::optional<solo::Order> attack = attackAmong(unit, [](Zone) { return true; }))
        return attack;
    if (std::optional<solo::Order> fire = shot(unit))
        return fire;
    const ZoneSet held = zonesHeldBy(unit.battle, unit.enemy);
    std::vector<Zone> enemies = unit.map.zones();
    std::erase_if(enemies, [&](Zone zone) { return !held[unit.map.placeOf(zone)]; });
    return stepTowards(unit, nearestOf(unit, enemies));
}

std::optional<solo::Order> sit(const SimpleUnit& unit) {
    std::vector<Zone> objectives;
    for (const TablePoint point : objectivePointsOf(*(*unit.battle.mission)->scenario))
        objectives.push_back(zoneAt(unit.map.field(), point));
    const Zone goal = nearestOf(unit, objectives);
    if (std::optional<solo::Order> attack =
            attackAmong(unit, [&](Zone zone) { return zone == goal || zone == unit.here; }))
        return attack;
    if (std::optional<solo::Order> step = stepTowards(unit, goal))
        return step;
    // Whoever bars the way to it is attacked too.
    if (std::optional<solo::Order> attack = attackAmong(unit, [&](Zone zone) {
            return unit.map.costBetween(zone, goal, unit.gait) <
                   unit.map.costBetween(unit.here, goal, unit.gait);
        }))
        return attack;
    return shot(unit);
}

MarchEnds howAMarchEnds(const Battle& battle, SideId side, Zone to, const ZoneSet& enemies) {
    const ZoneMap& map = *battle.sketch->map;
    const solo::Mission& mission = **battle.mission;
    const std::vector<TablePoint> objectives = objectivePointsOf(*mission.scenario);
    for (int place = 0; place < count(objectives); ++place)
        if (zoneAt(map.field(), objectives[place]) == to && mission.holders[place] != side)
            return MarchEnds::TakingAnObjective;
    const auto isNear = [&](Zone zone) { return enemies[map.placeOf(zone)] && stepsBetween(zone, to) <= 2; };
    return std::ranges::any_of(map.zones(), isNear) ? MarchEnds::NearTheEnemy : MarchEnds::InTheRear;
}

} // namespace

ZoneSet zonesHeldBy(const Battle& battle, SideId side) {
    ZoneSet held;
    for (const Unit& unit : battle.forces->units)
        if (const std::optional<Zone> zone = zoneOf(*battle.sketch, unit.id);
            zone && inPlay(unit) && sideOf(*battle.forces, unit.id) == side)
            held.set(battle.sketch->map->placeOf(*zone));
    return held;
}

solo::Order simpleOrderFor(const Battle& battle, Partner partner, UnitId unit, int movesSpent) {
    const ZoneMap& map = *battle.sketch->map;
    const SideId side = sideOf(*battle.forces, unit);
    const Troops troops = troopsOf((*battle.forces)[unit]);
    SimpleUnit simple{battle,          unit, map, *zoneOf(*battle.sketch, unit), troops, gaitOf(troops),
                      opponentOf(side)};
    const ZoneSet enemies = zonesHeldBy(battle, simple.enemy);
    const solo::Order stay{Verb::Hold, simple.here, simple.here};
    if (enemies[map.placeOf(simple.here)] || battle.sides[side].exhausted) {
        const std::optional<solo::Order> fightOn = attackAmong(simple, [](Zone) { return true; });
        return fightOn ? *fightOn : shot(simple).value_or(stay);
    }
    simple.reach = reachOf(map, simple.here, simple.gait, enemies, movesSpent);
    std::erase_if(simple.reach, [&](Zone to) {
        return liesBetween(map, simple.here, to, enemies) ||
               (!enemies[map.placeOf(to)] &&
                !isWithinAMarch(simple.here, to, simple.gait, howAMarchEnds(battle, side, to, enemies)));
    });
    return (partner == Partner::Rush ? rush(simple) : sit(simple)).value_or(stay);
}

} // namespace galloper::sparring
