#include "core/solo/lines.h"

#include "core/battle/rules/setting_down.h"
#include "core/battlefield/ranges.h"
#include "core/scenario/scenario.h"
#include "core/solo/appraisal.h"

#include <cmath>

namespace galloper::solo {

namespace {

/// The zones of the set-up area, as they fill.
struct Site {
    Zone zone;
    double across = 0;      ///< A share of the table's width, from the side's own left.
    int rowsBack = 0;       ///< From the front of the area.
    double fieldOfFire = 0; ///< A share of the best that any site has.
    int points = 0;         ///< Of the objectives there that the side holds.
    int units = 0;
};

/// How much guns there could see and reach of where the fighting will be: the objectives, the enemy, and the
/// ground ahead.
double fieldOfFireFrom(const View& view, Zone from, const ZoneSet& enemies) {
    constexpr double worthOfAnObjective = 3;
    constexpr double worthOfTheEnemy = 1.5;
    const ZoneMap& map = *view.sketch->map;
    const Edge edge = edgeOf(*view.sketch, *view.forces, *view.seat.side);
    std::vector<Zone> objectives;
    if (view.mission)
        for (const TablePoint point : objectivePointsOf(*view.mission->scenario))
            objectives.push_back(zoneAt(map.field(), point));
    double seen = 0;
    for (const Zone zone : map.zones())
        if (seenFrom(map.field(), edge, zone).row > seenFrom(map.field(), edge, from).row &&
            isInRange(from, zone, fightingOf(**view.orderTables, Troops::Guns).range) &&
            map.canSee(from, zone))
            seen += 1 + (std::ranges::count(objectives, zone) > 0 ? worthOfAnObjective : 0) +
                    (enemies[map.placeOf(zone)] ? worthOfTheEnemy : 0);
    return seen;
}

std::vector<Site> sitesFor(const View& view) {
    const ZoneMap& map = *view.sketch->map;
    const Edge edge = edgeOf(*view.sketch, *view.forces, *view.seat.side);
    std::vector<Zone> zones = map.setUpZones(edge);
    if (zones.empty())
        zones = map.zones();
    ZoneSet enemies;
    for (const Unit& unit : view.forces->units)
        if (const std::optional<Zone> zone = zoneOf(*view.sketch, unit.id);
            zone && inPlay(unit) && !areAllies(*view.forces, sideOf(*view.forces, unit.id), *view.seat.side))
            enemies.set(map.placeOf(*zone));
    const auto isTaken = [&](Zone zone) { return enemies[map.placeOf(zone)]; };
    if (!std::ranges::all_of(zones, isTaken))
        std::erase_if(zones, isTaken);

    int front = 0;
    for (const Zone zone : zones)
        front = std::max(front, seenFrom(map.field(), edge, zone).row);
    std::vector<Site> sites;
    for (const Zone zone : zones) {
        const Zone own = seenFrom(map.field(), edge, zone);
        Site& site = sites.emplace_back(Site{zone, (own.column + 0.5) / map.field().columns, front - own.row,
                                             fieldOfFireFrom(view, zone, enemies)});
        for (int place = 0; view.mission && place < count(view.mission->holders); ++place)
            if (const Objective& objective = view.mission->scenario->objectives[place];
                holds(view, place) && zoneAt(map.field(), {objective.across, objective.down}) == zone)
                site.points += objective.points;
    }
    const double widest = std::ranges::max(sites, {}, &Site::fieldOfFire).fieldOfFire;
    for (Site& site : sites)
        site.fieldOfFire /= std::max(1.0, widest);
    return sites;
}

/// What a unit is looking for.
struct Wish {
    Troops troops = Troops::Foot;
    double across = 0.5;
    bool standsBehind = false;
    bool defends = false;
    double unitsToAZone = 2;
    std::optional<Zone> comrades; ///< Where the first of its command stands.
};

double meritOf(const ZoneMap& map, const Site& site, const Wish& wish) {
    constexpr double costOfTheWholeWidth = 6;
    constexpr double costOfEachRow = 0.5;
    constexpr double costOfAGap = 1.5;
    constexpr double costOfAFullZone = 0.9;
    constexpr double worthOfAFirstGuard = 1.2;
    constexpr double worthOfEachPoint = 0.5;
    constexpr double worthOfGround = 0.5;
    constexpr double worthOfAFieldOfFire = 5;
    const Gait gait = gaitOf(wish.troops);
    if (!map.canStand(site.zone, gait))
        return -noWay;
    double merit = -costOfTheWholeWidth * std::abs(site.across - wish.across);
    merit -= costOfEachRow * std::abs(site.rowsBack - (wish.standsBehind ? 1 : 0));
    // A guard for an objective may stand a little apart.
    const int allowed = site.points > 1 && site.units == 0 && gait == Gait::Foot ? 2 : 1;
    merit -= wish.comrades ? costOfAGap * std::max(0, stepsBetween(site.zone, *wish.comrades) - allowed) : 0;
    merit -= costOfAFullZone * std::floor(site.units / wish.unitsToAZone);
    const bool isHorse = needsOpenGround(wish.troops);
    if (site.points > 0 && !wish.standsBehind && !(isHorse && map.isClose(site.zone)))
        merit += (worthOfEachPoint * site.points) +
                 (site.units == 0 && gait != Gait::Guns ? worthOfAFirstGuard * site.points : 0);
    if (wish.troops == Troops::Guns)
        merit += worthOfAFieldOfFire * site.fieldOfFire;
    if (map.isClose(site.zone) && (isHorse || wish.troops == Troops::Guns))
        return merit - worthOfGround;
    const bool likesGround = wish.troops == Troops::Guns ? map.has(site.zone, TerrainKind::Hill)
                                                         : wish.defends && map.isStrong(site.zone);
    return merit + (likesGround ? worthOfGround : 0);
}

/// A lone command fills the line by itself, with its horse on the flanks and its weight towards the main
/// effort.
double acrossInLoneCommand(Troops troops, int horseSoFar, const std::vector<Position>& main) {
    const double mainEffort = shareAcross(main[horseSoFar % main.size()]);
    if (troops != Troops::Horse)
        return main.size() > 1 ? 0.5 : (0.5 + mainEffort) / 2;
    if (main.front() != Position::Centre)
        return mainEffort;
    return shareAcross(horseSoFar % 2 == 0 ? Position::Right : Position::Left);
}

} // namespace

std::map<UnitId, Zone> linesFor(const View& view, const Opponent& opponent,
                                const std::vector<Position>& main) {
    const Forces& forces = *view.forces;
    const ZoneMap& map = *view.sketch->map;
    std::vector<Site> sites = sitesFor(view);
    int all = 0;
    for (const Wing& wing : opponent.wings)
        all += count(wing.units);
    const bool isLone = opponent.wings.size() == 1 && opponent.wings.front().position == Position::Centre;
    std::map<UnitId, Zone> zones;
    int horse = 0;
    for (const Wing& wing : opponent.wings) {
        // Foot choose first, so that it is they who guard the objectives.
        std::vector<UnitId> units = wing.units;
        std::ranges::stable_sort(units, {}, [&](UnitId unit) { return gaitOf(troopsOf(forces[unit])); });
        for (const UnitId unit : units) {
            const Troops troops = troopsOf(forces[unit]);
            const Wish wish{
                .troops = troops,
                .across = isLone ? acrossInLoneCommand(troops, horse, main) : shareAcross(wing.position),
                .standsBehind = wing.position == Position::Reserve || troops == Troops::Wagons,
                .defends = !isOffensive(*opponent.intentions->plan),
                .unitsToAZone = std::max(2.0, 1.0 * all / map.field().columns),
                .comrades =
                    isLone || unit == units.front() ? std::nullopt : std::optional(zones.at(units.front()))};
            horse += troops == Troops::Horse ? 1 : 0;
            Site& site = *std::ranges::max_element(sites, {},
                                                   [&](const Site& one) { return meritOf(map, one, wish); });
            ++site.units;
            zones[unit] = map.canStand(site.zone, gaitOf(troops))
                              ? site.zone
                              : nearestGround(map, site.zone, gaitOf(troops));
        }
    }
    return zones;
}

} // namespace galloper::solo
