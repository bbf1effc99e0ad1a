#pragma once

#include "core/battlefield/battlefield.h"

#include <bitset>
#include <cstdint>
#include <span>

namespace galloper {

/// How troops get about. Vehicles go as horse, and wagons as guns.
enum class Gait { Foot, Guns, Horse, Ships, Aircraft };
inline constexpr std::array allGaits{Gait::Foot, Gait::Guns, Gait::Horse, Gait::Ships, Gait::Aircraft};

/// Costs are counted in sixths of a move, so that half a move and a third are both whole.
inline constexpr int costOfAMove = 6;
inline constexpr int noWay = 9999;

/// Some zones, by ZoneMap::placeOf().
using ZoneSet = std::bitset<static_cast<std::size_t>(mostZonesAcross) * mostZonesAcross>;

struct ZoneStep {
    Zone to;
    int cost = costOfAMove;
};

/// What a battlefield's terrain means: the going in each zone, and the ways and lines of sight between them.
class ZoneMap {
public:
    ZoneMap() : ZoneMap(Battlefield{}) {}
    explicit ZoneMap(Battlefield field);

    const Battlefield& field() const { return field_; }
    /// From A1, along each row.
    const std::vector<Zone>& zones() const { return zones_; }
    int placeOf(Zone zone) const { return (zone.row * field_.columns) + zone.column; }

    /// Whether an area of that kind counts in the zone, or a road runs through it.
    bool has(Zone zone, TerrainKind kind) const {
        return (kinds_[placeOf(zone)] & (1U << static_cast<unsigned>(kind))) != 0;
    }
    /// A wood or a town, which blocks sight, and where horse and vehicles are slow and weak.
    bool isClose(Zone zone) const { return has(zone, TerrainKind::Wood) || has(zone, TerrainKind::Town); }
    bool hasCover(Zone zone) const {
        return isClose(zone) || has(zone, TerrainKind::Field) || has(zone, TerrainKind::Works);
    }
    /// It has cover, or is on a hill.
    bool isStrong(Zone zone) const { return hasCover(zone) || has(zone, TerrainKind::Hill); }
    bool canStand(Zone zone, Gait gait) const;

    /// Whether a river lies between two neighbours, with no bridge or ford.
    bool isBarred(Zone one, Zone other) const;
    /// The step that a bridge or ford opens, by its place in the terrain. Nothing, if it is on no river.
    std::optional<std::pair<Zone, Zone>> crossingAt(int terrain) const;

    /// To each neighbour that can be entered.
    std::span<const ZoneStep> stepsFrom(Zone zone, Gait gait) const {
        return steps_[static_cast<int>(gait)][placeOf(zone)];
    }
    /// By the quickest way, at a pace of 1. It is `noWay` where there is none.
    int costBetween(Zone from, Zone to, Gait gait) const {
        return costs_[static_cast<int>(gait)][(placeOf(from) * zones_.size()) + placeOf(to)];
    }
    bool canSee(Zone from, Zone to) const { return inSight_[placeOf(from)][placeOf(to)]; }

    /// Where an edge's side may set up. Zones under a lake are left out, so there may be none.
    const std::vector<Zone>& setUpZones(Edge edge) const { return setUp_[static_cast<int>(edge)]; }

    bool operator==(const ZoneMap& other) const { return field_ == other.field_; }

private:
    void markAreas();
    void markRoad(const Terrain& road);
    void markRiver(const Terrain& river);
    void openCrossings();
    std::optional<int> costOfStep(Zone from, Zone to, Gait gait) const;
    void findWays(Gait gait);
    bool hasLineOfSight(Zone from, Zone to) const;

    Battlefield field_;
    std::vector<Zone> zones_;
    std::vector<unsigned> kinds_;
    std::vector<ZoneSet> roads_;
    std::vector<ZoneSet> barred_;
    std::vector<ZoneSet> inSight_;
    std::vector<std::optional<std::pair<Zone, Zone>>> crossings_;
    std::array<std::vector<std::vector<ZoneStep>>, allGaits.size()> steps_;
    std::array<std::vector<std::int16_t>, allGaits.size()> costs_;
    std::array<std::vector<Zone>, bothEdges.size()> setUp_;
    bool hasLake_ = false;
};

/// The other zones that one move can reach. Troops may enter a zone in `stops`, but not pass through it.
/// Where a step takes several moves, it can be made once so many have been `spent` on the way.
std::vector<Zone> reachOf(const ZoneMap& map, Zone from, Gait gait, const ZoneSet& stops = {}, int spent = 0);

/// The bridge or ford that the quickest way between two zones leads over, if any does.
std::optional<TablePoint> crossingBetween(const ZoneMap& map, Zone from, Zone to, Gait gait);

struct BattlefieldProblem {
    enum class Why { ObjectiveOutOfReach, CrossingOnNoRiver, NowhereToSetUp };
    Why why = Why::ObjectiveOutOfReach;
    int place = 0; ///< Among the objectives, or in the terrain.
    Edge edge = Edge::Near;
};
/// All that would spoil a battle on it. Each side's foot must be able to reach each objective.
std::vector<BattlefieldProblem> problemsIn(const ZoneMap& map,
                                           const std::vector<TablePoint>& objectives = {});

} // namespace galloper
