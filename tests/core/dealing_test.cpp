#include "core/battlefield/dealt_table.h"
#include "core/battlefield/zone_map.h"
#include "core/match.h"
#include "tests/support/suite.h"

#include <set>

namespace galloper {

class DealingTest : public QObject {
    Q_OBJECT

    static int strongZonesIn(const ZoneMap& map, int row) {
        return static_cast<int>(std::ranges::count_if(
            map.zones(), [&](Zone zone) { return zone.row == row && map.isStrong(zone); }));
    }

    static bool liesOnTheTable(const Terrain& piece) {
        const auto isOnIt = [](TablePoint point) {
            return std::min(point.across, point.down) >= 0 && std::max(point.across, point.down) <= 100;
        };
        const bool hasASize =
            shapeOf(piece.kind) != TerrainShape::Area || std::min(piece.patch.width, piece.patch.depth) > 0;
        return hasASize && isOnIt(piece.patch.centre) && std::ranges::all_of(piece.path, isOnIt);
    }

private slots:
    void everyGridIsDealtAFairTableThatCanBePlayed() {
        OwnedTerrain plenty;
        for (const TerrainKind kind : allTerrainKinds)
            plenty[kind] = 4;
        Seed seed = 0;
        for (const auto& [columns, rows] :
             {std::pair(6, 4), {3, 3}, {4, 4}, {8, 5}, {3, 12}, {12, 3}, {12, 12}}) {
            for (int deal = 0; deal < 1200 / (columns * rows); ++deal) {
                const ZoneMap map(
                    dealTable(++seed, deal % 2 == 0 ? usualTerrain() : plenty, {columns, rows}));
                QVERIFY(std::ranges::all_of(map.field().terrain, liesOnTheTable));
                std::vector<TablePoint> objectives;
                for (const DealtObjective& objective : fairObjectives(map.field()))
                    objectives.push_back(objective.at);
                QCOMPARE(count(objectives), 3);
                QVERIFY(problemsIn(map, objectives).empty());
                for (int row = 0; row < rows / 2; ++row)
                    QCOMPARE(strongZonesIn(map, row), strongZonesIn(map, rows - 1 - row));
            }
        }
    }

    void onlyPiecesThatAreOwnedAreDealt() {
        const OwnedTerrain owned{{TerrainKind::Wood, 3}, {TerrainKind::Town, 1}, {TerrainKind::River, 1}};
        for (Seed seed = 1; seed <= 40; ++seed) {
            OwnedTerrain left = owned;
            const Battlefield field = dealTable(seed, owned);
            QVERIFY(!field.terrain.empty());
            for (const Terrain& piece : field.terrain)
                QVERIFY(--left[piece.kind] >= 0);
            // He has nothing to cross it by.
            QCOMPARE(left[TerrainKind::River], 1);
        }
        QVERIFY(dealTable(Seed{1}, {}).terrain.empty());
        QCOMPARE(count(dealTable(Seed{1}, {{TerrainKind::Hill, 1}}, {6, 5}).terrain), 1);
    }

    void aSeedDealsItsOwnTable() {
        QVERIFY(dealTable(Seed{7}) == dealTable(Seed{7}));
        std::set<TerrainKind> kinds;
        for (Seed seed = 1; seed <= 40; ++seed) {
            const Battlefield field = dealTable(seed);
            QVERIFY(field != dealTable(seed + 1));
            for (const Terrain& piece : field.terrain)
                kinds.insert(piece.kind);
        }
        QCOMPARE(kinds.size(), usualTerrain().size());
    }

    void objectivesAreAsNearToOneSideAsToTheOther() {
        for (const int rows : {4, 5, 6}) {
            const Battlefield plain{6, rows};
            int nearerToTheFarEdge = 0;
            for (const DealtObjective& objective : fairObjectives(plain))
                nearerToTheFarEdge += objective.points * ((2 * zoneAt(plain, objective.at).row) - (rows - 1));
            QCOMPARE(nearerToTheFarEdge, 0);
        }
    }
};

static const Suite<DealingTest> dealingSuite("dealing");

} // namespace galloper

#include "dealing_test.moc"
