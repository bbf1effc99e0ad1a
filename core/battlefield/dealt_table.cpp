#include "core/battlefield/dealt_table.h"

#include "core/battlefield/zone_map.h"
#include "core/chance/weights.h"
#include "core/match.h"

#include <algorithm>
#include <set>

// Only whole numbers are used, and one roll to a statement, so that a seed deals the same table everywhere.
namespace galloper {

namespace {

constexpr int tries = 20;

class TableDealer {
public:
    TableDealer(const Dice& dice, OwnedTerrain owned, Battlefield table)
        : dice_(dice), left_(std::move(owned)), field_(std::move(table)) {}

    Battlefield deal() {
        if (left_[TerrainKind::River] > 0 && left_[TerrainKind::Bridge] + left_[TerrainKind::Ford] > 0 &&
            dice_(2) == 0)
            layRiver();
        if (left_[TerrainKind::Road] > 0 && dice_(4) > 0)
            layRoad();
        // A quarter to a third of the table, which leaves room to manoeuvre.
        const int zones = field_.columns * field_.rows;
        const int wanted = (zones / 4) + dice_((zones / 12) + 1);
        for (int attempt = 0; attempt < zones && count(taken_) < wanted; ++attempt)
            layPair();
        if (dice_(2) == 0)
            layBadGoing();
        return field_;
    }

private:
    int within(int most) { return dice_((2 * most) + 1) - most; }
    int zoneWidth() const { return 100 / field_.columns; }
    int zoneDepth() const { return 100 / field_.rows; }

    std::optional<TerrainKind> take(std::initializer_list<TerrainKind> kinds) {
        const auto piecesOf = [&](TerrainKind kind) { return std::max(0, left_[kind]); };
        if (std::ranges::none_of(kinds, piecesOf))
            return std::nullopt;
        const TerrainKind kind = pickByWeight(kinds, piecesOf, dice_);
        --left_[kind];
        return kind;
    }

    /// It winds along a line of the grid: between the armies if there is a middle line, or from edge to edge.
    void layRiver() {
        const bool divides = field_.rows % 2 == 0 && dice_(2) == 0;
        const int length = divides ? field_.columns : field_.rows;
        const int line = divides ? 50 : 100 * (1 + dice_(field_.columns - 1)) / field_.columns;
        const int sway = std::max(1, (divides ? zoneDepth() : zoneWidth()) / 4);
        const auto pointAt = [&](int along, int aside) {
            return divides ? TablePoint{along, line + aside} : TablePoint{line + aside, along};
        };
        std::vector<TablePoint> path{pointAt(0, within(sway))};
        for (int zone = 0; zone < length; ++zone)
            path.push_back(pointAt(((200 * zone) + 100) / (2 * length), within(sway)));
        path.push_back(pointAt(100, within(sway)));
        field_.terrain.push_back({TerrainKind::River, {}, {}, path});

        // The second crossing mirrors the first, so that neither side has both to hand.
        const int first = dice_(length / 2);
        for (const int zone : {first, length - 1 - first}) {
            if (const auto kind = take({TerrainKind::Bridge, TerrainKind::Ford})) {
                field_.terrain.push_back({*kind, {}, {path[zone + 1]}, {}});
                if (!crossing_ || kind == TerrainKind::Bridge)
                    crossing_ = path[zone + 1];
            }
        }
        roadRunsAcross_ = !divides;
    }

    /// From edge to edge, and over the river by its bridge.
    void layRoad() {
        const int length = roadRunsAcross_ ? field_.columns : field_.rows;
        int line = centreOf(field_, {1 + dice_(field_.columns - 2), 0}).across;
        if (crossing_)
            line = roadRunsAcross_ ? crossing_->down : crossing_->across;
        const int sway = std::max(1, (roadRunsAcross_ ? zoneDepth() : zoneWidth()) / 4);
        std::map<int, int> asides;
        for (int step = 0; step <= length; ++step)
            asides[100 * step / length] = within(sway);
        if (crossing_) {
            const int bridge = roadRunsAcross_ ? crossing_->across : crossing_->down;
            std::erase_if(asides,
                          [&](const auto& bend) { return std::abs(bend.first - bridge) < 50 / length; });
            asides[bridge - (30 / length)] = asides[bridge + (30 / length)] = 0;
        }
        Terrain road{TerrainKind::Road, {}, {}, {}};
        for (const auto& [along, aside] : asides)
            road.path.push_back(roadRunsAcross_ ? TablePoint{along, line + aside}
                                                : TablePoint{line + aside, along});
        field_.terrain.push_back(road);
        const ZoneMap map(field_);
        std::ranges::copy_if(map.zones(), std::inserter(onTheRoad_, onTheRoad_.end()),
                             [&](Zone zone) { return map.has(zone, TerrainKind::Road); });
    }

    /// The first of so many zones side by side in a row, where a piece can lie.
    std::optional<Zone> roomIn(int row, int wide, TerrainKind kind) {
        std::vector<Zone> free;
        for (int column = 0; column + wide <= field_.columns; ++column) {
            bool isFree = true;
            for (Zone zone{column, row}; zone.column < column + wide; ++zone.column)
                isFree = isFree && !taken_.contains(zone) &&
                         (kind == TerrainKind::Town || !onTheRoad_.contains(zone));
            if (isFree && (wide == 1 || !isRiverBetween({column, row}, {column + 1, row})))
                free.push_back({column, row});
        }
        if (free.empty())
            return std::nullopt;
        // Villages grow up along roads.
        return pickByWeight(free, [&](Zone zone) { return onTheRoad_.contains(zone) ? 8 : 1; }, dice_);
    }

    bool isRiverBetween(Zone one, Zone other) const {
        if (!roadRunsAcross_)
            return false;
        const int river = field_.terrain.front().path.front().across;
        return centreOf(field_, one).across < river && river < centreOf(field_, other).across;
    }

    void lay(TerrainKind kind, Zone first, int wide) {
        const TablePoint left = centreOf(field_, first);
        const TablePoint right = centreOf(field_, {first.column + wide - 1, first.row});
        Patch patch;
        patch.centre.across = ((left.across + right.across) / 2) + within(zoneWidth() / 12);
        patch.centre.down = left.down + within(zoneDepth() / 12);
        patch.width = (zoneWidth() * wide) - dice_((zoneWidth() / 6) + 1);
        patch.depth = zoneDepth() - 1 - dice_((zoneDepth() / 6) + 1);
        field_.terrain.push_back({kind, {}, patch, {}});
        for (Zone zone = first; zone.column < first.column + wide; ++zone.column)
            taken_.insert(zone);
    }

    /// One for each side: of a size, and as far from its edge, but not alike and not face to face.
    void layPair() {
        using enum TerrainKind;
        const OwnedTerrain before = left_;
        const std::optional<TerrainKind> nearKind = take({Hill, Wood, Town, Field, Works});
        const std::optional<TerrainKind> farKind = take({Hill, Wood, Town, Field, Works});
        if (!nearKind)
            return;
        // Ground that both can fight for is worth more to a game than ground along an edge.
        const int middle = (field_.rows - 1) / 2;
        const int row = !farKind || taken_.empty() ? middle : dice_(middle + 1);
        const auto canBeLong = [](std::optional<TerrainKind> kind) { return kind != Town && kind != Works; };
        const int wide =
            canBeLong(nearKind) && canBeLong(farKind) && field_.columns > 4 && dice_(3) == 0 ? 2 : 1;
        const std::optional<Zone> nearZone = roomIn(row, wide, *nearKind);
        const int farRow = field_.rows - 1 - row;
        if (nearZone && row == farRow) {
            lay(*nearKind, *nearZone, wide);
            left_ = before;
            --left_[*nearKind];
            return;
        }
        const std::optional<Zone> farZone = farKind ? roomIn(farRow, wide, *farKind) : std::nullopt;
        if (!nearZone || !farZone || nearZone->column == farZone->column) {
            left_ = before;
            return;
        }
        lay(*nearKind, *nearZone, wide);
        lay(*farKind, *farZone, wide);
    }

    /// Out on a flank, half way between the armies, where it hinders both.
    void layBadGoing() {
        const int column = dice_(2) * (field_.columns - 1);
        const Zone zone{column, (field_.rows - dice_(2)) / 2};
        if (taken_.contains(zone) || onTheRoad_.contains(zone) || field_.columns <= fewestZonesAcross)
            return;
        if (const auto kind = take({TerrainKind::Marsh, TerrainKind::Lake}))
            lay(*kind, zone, 1);
    }

    const Dice& dice_;
    OwnedTerrain left_;
    Battlefield field_;
    std::set<Zone> taken_;
    std::set<Zone> onTheRoad_;
    std::optional<TablePoint> crossing_;
    bool roadRunsAcross_ = false;
};

bool isAllWithinReach(const ZoneMap& map) {
    std::vector<TablePoint> dryLand;
    for (const Zone zone : map.zones())
        if (map.canStand(zone, Gait::Foot))
            dryLand.push_back(centreOf(map.field(), zone));
    return problemsIn(map, dryLand).empty();
}

int marchFrom(const ZoneMap& map, Edge edge, Zone to) {
    int least = noWay;
    for (const Zone from : map.setUpZones(edge))
        least = std::min(least, map.costBetween(from, to, Gait::Foot));
    return least;
}

struct ObjectiveSite {
    Zone zone;
    int headStart = 0; ///< The near side's.
    int dullness = 0;
};

/// The best few in a third of the table.
std::vector<ObjectiveSite> sitesIn(const ZoneMap& map, int third) {
    constexpr int enough = 8;
    const Battlefield& field = map.field();
    std::vector<ObjectiveSite> sites;
    for (const Zone zone : map.zones()) {
        const int fromNear = marchFrom(map, Edge::Near, zone);
        const int fromFar = marchFrom(map, Edge::Far, zone);
        if (((6 * zone.column) + 3) / (2 * field.columns) != third || fromNear == noWay || fromFar == noWay)
            continue;
        const int offTheMiddle = std::abs(fromFar - fromNear);
        const int inTheOpen = map.isStrong(zone) ? 0 : costOfAMove;
        const int atHome = fromNear == 0 || fromFar == 0 ? 4 * costOfAMove : 0;
        sites.push_back({zone, fromFar - fromNear, offTheMiddle + inTheOpen + atHome});
    }
    std::ranges::stable_sort(sites, {}, &ObjectiveSite::dullness);
    sites.resize(std::min(count(sites), enough));
    return sites;
}

int pointsOfThird(int third) {
    return third == 1 ? 2 : 1;
}

/// Of sites from left to right, some of which may be missing.
int faultOf(const std::array<const ObjectiveSite*, 3>& sites) {
    constexpr int weightOfFairness = 10;
    int headStart = 0;
    int dullness = 0;
    for (int third = 0; third < count(sites); ++third) {
        if (!sites[third])
            continue;
        headStart += pointsOfThird(third) * sites[third]->headStart;
        dullness += sites[third]->dullness;
        if (third > 0 && sites[third - 1] && stepsBetween(sites[third - 1]->zone, sites[third]->zone) == 1)
            dullness += costOfAMove / 2;
    }
    return (weightOfFairness * std::abs(headStart)) + dullness;
}

} // namespace

OwnedTerrain usualTerrain() {
    using enum TerrainKind;
    return {{Hill, 3},  {Wood, 3}, {Town, 1},   {Field, 2}, {Marsh, 1},
            {River, 1}, {Road, 1}, {Bridge, 1}, {Ford, 1}};
}

Battlefield dealTable(const Dice& dice, const OwnedTerrain& owned, Battlefield table) {
    table.terrain.clear();
    table.setUp = {};
    for (int attempt = 0; attempt < tries; ++attempt)
        if (const ZoneMap map(TableDealer(dice, owned, table).deal()); isAllWithinReach(map))
            return map.field();
    return table;
}

Battlefield dealTable(Seed seed, const OwnedTerrain& owned, Battlefield table) {
    Generator generator(seed, {});
    return dealTable([&](int bound) { return generator.below({Stream::Kind::SettingUp}, bound); }, owned,
                     std::move(table));
}

std::vector<DealtObjective> fairObjectives(const Battlefield& field) {
    const ZoneMap map(field);
    const std::array sites{sitesIn(map, 0), sitesIn(map, 1), sitesIn(map, 2)};
    const auto siteAt = [&](int third, int place) {
        return sites[third].empty() ? nullptr : &sites[third][place];
    };
    std::array best{siteAt(0, 0), siteAt(1, 0), siteAt(2, 0)};
    for (int left = 0; left < std::max(1, count(sites[0])); ++left)
        for (int centre = 0; centre < std::max(1, count(sites[1])); ++centre)
            for (int right = 0; right < std::max(1, count(sites[2])); ++right)
                if (const std::array three{siteAt(0, left), siteAt(1, centre), siteAt(2, right)};
                    faultOf(three) < faultOf(best))
                    best = three;
    std::vector<DealtObjective> objectives;
    for (int third = 0; third < count(best); ++third)
        if (best[third])
            objectives.push_back({centreOf(field, best[third]->zone), pointsOfThird(third)});
    return objectives;
}

} // namespace galloper
