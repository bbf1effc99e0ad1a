#include "core/battle/rules/setting_down.h"

#include "core/activation/deck.h"
#include "core/forces/sections.h"
#include "core/match.h"

#include <algorithm>
#include <map>

namespace galloper {
namespace {

using UnitsByZone = std::map<Zone, std::vector<UnitId>>;

double acrossOf(Flank section) {
    if (section == Flank::Centre)
        return shareAcross(solo::Position::Centre);
    return shareAcross(section == Flank::Left ? solo::Position::Left : solo::Position::Right);
}

/// The row is counted from the edge.
Zone zoneFromEdge(const Battlefield& field, Edge edge, double across, int row) {
    return seenFrom(field, edge, {static_cast<int>(across * field.columns), row});
}

/// Of those that suit the troops, the nearest to a zone: first across the table, and then along it.
Zone nearestAmong(const ZoneMap& map, const std::vector<Zone>& zones, Zone wanted, Gait gait) {
    return std::ranges::min(zones.empty() ? map.zones() : zones, {}, [&](Zone zone) {
        return std::tuple(!map.canStand(zone, gait), std::abs(zone.column - wanted.column),
                          std::abs(zone.row - wanted.row));
    });
}

/// A battle that was saved in the thick of it has the players' troops in the middle of the table.
bool wasSavedInContact(const Battle& battle) {
    const auto isInContact = [&](const solo::Wing& wing) {
        return wing.reckoning && wing.reckoning->contact != solo::Contact::Far && !wing.units.empty() &&
               !zoneOf(*battle.sketch, wing.units.front());
    };
    return std::ranges::any_of(battle.opponents, [&](const solo::Opponent& opponent) {
        return std::ranges::any_of(opponent.wings, isInContact);
    });
}

/// Commands are spread evenly, from the left. One large command, or an army whose rules go by sections,
/// stands in its three sections.
std::map<UnitId, double> placesInLine(const Battle& battle, SideId side, const std::vector<UnitId>& units) {
    constexpr int mostInOneCounter = 6;
    const Forces& forces = *battle.forces;
    const std::vector<Flank> sections = sectionsOf(forces, side);
    std::map<CommandId, Flank> sectionOfCommand;
    for (const UnitId unit : units)
        sectionOfCommand.emplace(forces[unit].command, sections[static_cast<std::size_t>(unit)]);
    std::vector<std::pair<Flank, CommandId>> fromTheLeft;
    fromTheLeft.reserve(sectionOfCommand.size());
    for (const auto& [command, section] : sectionOfCommand)
        fromTheLeft.emplace_back(section, command);
    std::ranges::sort(fromTheLeft);
    std::map<CommandId, double> across;
    for (int place = 0; place < count(fromTheLeft); ++place)
        across[fromTheLeft[place].second] = 0.1 + (0.79 * (place + 0.5) / count(fromTheLeft));
    const bool bySection =
        usesSections(*battle.rules) || (across.size() == 1 && count(units) > mostInOneCounter);
    std::map<UnitId, double> places;
    for (const UnitId unit : units)
        places[unit] =
            bySection ? acrossOf(sections[static_cast<std::size_t>(unit)]) : across[forces[unit].command];
    return places;
}

void setDownSide(const Battle& battle, SideId side, UnitsByZone& places) {
    const Forces& forces = *battle.forces;
    const Sketch& sketch = *battle.sketch;
    const ZoneMap& map = *sketch.map;
    std::map<CommandId, Zone> commandsThere;
    std::vector<UnitId> toPlace;
    for (const UnitId id : unitsOf(forces, side)) {
        const Unit& unit = forces[id];
        if (!inPlay(unit) || opponentPlays(battle.opponents, forces, side, unit.command))
            continue;
        if (const std::optional<Zone> zone = zoneOf(sketch, id))
            commandsThere.emplace(unit.command, *zone);
        else if (!unit.arrived)
            toPlace.push_back(id);
        else if (const std::optional<Zone> entry =
                     entryOf(sketch, forces, battle.mission ? &**battle.mission : nullptr, id))
            places[*entry].push_back(id);
    }
    if (toPlace.empty())
        return;
    const Edge edge = edgeOf(sketch, forces, side);
    const bool isInContact = wasSavedInContact(battle);
    for (const auto& [id, across] : placesInLine(battle, side, toPlace)) {
        const Zone front = zoneFromEdge(map.field(), edge, across, (map.field().rows / 2) - 1);
        const Gait gait = gaitOf(troopsOf(forces[id]));
        if (const auto there = commandsThere.find(forces[id].command); there != commandsThere.end())
            places[there->second].push_back(id);
        else if (isInContact)
            places[nearestGround(map, front, gait)].push_back(id);
        else
            places[nearestGround(map, nearestAmong(map, map.setUpZones(edge), front, gait), gait)].push_back(
                id);
    }
}

Zone zoneOfSavedWing(const Battle& battle, SideId side, const solo::Wing& wing, const UnitsByZone& others) {
    const ZoneMap& map = *battle.sketch->map;
    const Edge edge = edgeOf(*battle.sketch, *battle.forces, side);
    if (wing.standsAt && (*battle.mission)->holders[*wing.standsAt] == teamOf(*battle.forces, side))
        return zoneAt(map.field(), objectivePointsOf(*(*battle.mission)->scenario)[*wing.standsAt]);
    const solo::Contact contact = wing.reckoning->contact;
    const int row = contact == solo::Contact::Far ? 0 : (map.field().rows / 2) - 1;
    const Zone zone =
        zoneFromEdge(map.field(), edge, shareAcross(wing.intent.joins.value_or(wing.position)), row);
    std::vector<Zone> enemies;
    for (const auto& [there, units] : others)
        if (!areAllies(*battle.forces, side, sideOf(*battle.forces, units.front())))
            enemies.push_back(there);
    if (contact == solo::Contact::Engaged && !enemies.empty())
        return nearestAmong(map, enemies, zone, Gait::Foot);
    return nearestGround(map, zone, Gait::Foot);
}

void setDownSavedOpponent(const Battle& battle, const solo::Opponent& opponent, const UnitsByZone& others,
                          Events& events) {
    const Sketch& sketch = *battle.sketch;
    const auto isUnplaced = [&](UnitId unit) { return !zoneOf(sketch, unit); };
    for (const solo::Wing& wing : opponent.wings)
        if (wing.reckoning && std::ranges::any_of(wing.units, isUnplaced))
            events.emplace_back(TroopsMoved{wing.units, zoneOfSavedWing(battle, opponent.side, wing, others),
                                            TroopsMoved::How::SetDown});
    // A marker's zone must not tell whether it is a dummy.
    const Edge edge = edgeOf(sketch, *battle.forces, opponent.side);
    for (int place = 0; place < count(opponent.markers); ++place)
        if (const solo::Blind& marker = opponent.markers[place]; !marker.zone && !marker.seen) {
            const Zone zone = zoneFromEdge(sketch.map->field(), edge, shareAcross(marker.position), 0);
            events.emplace_back(MarkerMoved{opponent.side, place, zone, zone});
        }
}

} // namespace

double shareAcross(solo::Position position) {
    constexpr std::array shares{0.2, 0.49, 0.8, 0.49};
    return shares[static_cast<int>(position)];
}

Zone nearestGround(const ZoneMap& map, Zone wanted, Gait gait) {
    return std::ranges::min(map.zones(), {}, [&](Zone zone) {
        return std::tuple(!map.canStand(zone, gait), stepsBetween(zone, wanted),
                          std::abs(zone.row - wanted.row));
    });
}

std::optional<Zone> entryOf(const Sketch& sketch, const Forces& forces, const solo::Mission* mission,
                            UnitId unit) {
    const ZoneMap& map = *sketch.map;
    const Gait gait = gaitOf(troopsOf(forces[unit]));
    const auto onOwnEdge = [&](solo::Position entry) {
        const Edge edge = edgeOf(sketch, forces, sideOf(forces, unit));
        return nearestGround(map, zoneFromEdge(map.field(), edge, shareAcross(entry), 0), gait);
    };
    if (!mission)
        return onOwnEdge(solo::Position::Centre);
    for (const solo::LateGroup& group : mission->lateGroups) {
        if (std::ranges::count(group.units, unit) == 0)
            continue;
        if (group.at)
            return nearestGround(map, zoneAt(map.field(), *group.at), gait);
        if (!group.entries.empty())
            return group.entered ? std::optional(onOwnEdge(*group.entered)) : std::nullopt;
    }
    return onOwnEdge(solo::Position::Centre);
}

Events placesForTroops(const Battle& battle) {
    UnitsByZone places;
    for (const SideId side : battle.forces->sideIds())
        setDownSide(battle, side, places);
    Events events;
    for (const auto& [zone, units] : places)
        events.emplace_back(TroopsMoved{units, zone, TroopsMoved::How::SetDown});
    for (const solo::Opponent& opponent : battle.opponents)
        setDownSavedOpponent(battle, opponent, places, events);
    return events;
}

} // namespace galloper
