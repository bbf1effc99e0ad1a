#include "core/battle/state/sketch.h"

#include <map>

namespace galloper {

std::optional<Zone> zoneOf(const Sketch& sketch, UnitId unit) {
    return sketch.units.has(unit) ? sketch.units[unit].zone : std::nullopt;
}

Edge edgeOf(const Sketch& sketch, const Forces& forces, SideId side) {
    return areAllies(forces, side, sketch.nearSide) ? Edge::Near : Edge::Far;
}

// The flanks have equal shares of the columns, and the centre the rest.
Flank sectionOf(const Battlefield& field, Edge edge, Zone zone) {
    const int onAFlank = (field.columns + 1) / 3;
    const int column = seenFrom(field, edge, zone).column;
    if (column < onAFlank)
        return Flank::Left;
    return column < field.columns - onAFlank ? Flank::Centre : Flank::Right;
}

Gait gaitOf(Troops troops) {
    switch (troops) {
    case Troops::Horse:
    case Troops::Dragoons:
    case Troops::Armour:
        return Gait::Horse;
    case Troops::Guns:
    case Troops::Wagons:
        return Gait::Guns;
    case Troops::Ships:
        return Gait::Ships;
    case Troops::Aircraft:
        return Gait::Aircraft;
    case Troops::Foot:
    case Troops::MeleeFoot:
    case Troops::Archers:
    case Troops::Other:
        break;
    }
    return Gait::Foot;
}

std::optional<UnitId> foeOf(const Sketch& sketch, const Forces& forces, UnitId unit) {
    const std::optional<Zone> zone = zoneOf(sketch, unit);
    const std::optional<UnitId> target = zone ? sketch.units[unit].target : std::nullopt;
    return target && inPlay(forces[*target]) && zoneOf(sketch, *target) == zone ? target : std::nullopt;
}

std::optional<UnitId> foeMetBy(const Sketch& sketch, const Forces& forces, UnitId unit) {
    const std::optional<UnitId> foe = foeOf(sketch, forces, unit);
    return foe && sketch.units[unit].hasMetTarget ? foe : std::nullopt;
}

std::set<Zone> engagedZones(const Sketch& sketch, const Forces& forces) {
    std::map<Zone, SideId> firstThere;
    std::set<Zone> engaged;
    for (const Unit& unit : forces.units) {
        const std::optional<Zone> zone = zoneOf(sketch, unit.id);
        const SideId side = sideOf(forces, unit.id);
        if (zone && inPlay(unit) &&
            !areAllies(forces, firstThere.try_emplace(*zone, side).first->second, side))
            engaged.insert(*zone);
    }
    return engaged;
}

bool hasEnemiesIn(const Sketch& sketch, const Forces& forces, Zone zone, SideId of) {
    return std::ranges::any_of(forces.units, [&](const Unit& unit) {
        return zoneOf(sketch, unit.id) == zone && inPlay(unit) &&
               !areAllies(forces, sideOf(forces, unit.id), of);
    });
}

std::optional<SideId> aloneIn(const Sketch& sketch, const Forces& forces, Zone zone) {
    std::optional<SideId> alone;
    for (const Unit& unit : forces.units) {
        // Aircraft hold no ground.
        if (zoneOf(sketch, unit.id) != zone || !inPlay(unit) || troopsOf(unit) == Troops::Aircraft)
            continue;
        const SideId team = teamOf(forces, sideOf(forces, unit.id));
        if (alone.value_or(team) != team)
            return std::nullopt;
        alone = team;
    }
    return alone;
}

} // namespace galloper
