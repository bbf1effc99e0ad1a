#include "core/battlefield/zone_map.h"
#include "tests/support/suite.h"

namespace galloper {

class ZoneMapTest : public QObject {
    Q_OBJECT

    static Zone at(const char* reference) { return *zoneFromReference(reference); }

    static Terrain areaOn(TerrainKind kind, const char* reference) {
        return {kind, {}, {centreOf({}, at(reference)), 10, 10}};
    }

    static QString reached(const ZoneMap& map, const char* from, Gait gait, int spent = 0) {
        QStringList references;
        for (const Zone zone : reachOf(map, at(from), gait, {}, spent))
            references << QString::fromStdString(referenceOf(zone));
        return references.join(u' ');
    }

    static Battlefield withTheAlder() {
        return {.terrain = {{TerrainKind::Hill, "Mill Hill", {{25, 70}, 30, 25}},
                            {TerrainKind::River, "The Alder", {}, {{0, 50}, {100, 50}}},
                            {TerrainKind::Bridge, "Old Bridge", {{75, 50}}}}};
    }

private slots:
    void a1IsAtTheNearSidesLeft() {
        QCOMPARE(referenceOf(zoneAt({}, {0, 100})), "A1");
        QCOMPARE(referenceOf(zoneAt({}, {100, 0})), "F4");
        QCOMPARE(referenceOf(seenFrom({}, Edge::Far, at("A1"))), "F4");
        QVERIFY(zoneFromReference("L12") && !zoneFromReference("M1") && !zoneFromReference("A0") &&
                !zoneFromReference("A1x"));
    }

    void anAreaCountsWhereItCoversACentreOrElseWhereItsOwnIs() {
        QVERIFY(zonesUnder({}, {{25, 70}, 30, 25}) == std::vector{at("B2")});
        QVERIFY(zonesUnder({}, {{2, 2}, 2, 2}) == std::vector{at("A4")});
        QCOMPARE(zonesUnder({}, {{50, 50}, 100, 30}).size(), 12U);
    }

    void footTakeOneStepAndHorseTwo() {
        QCOMPARE(reached(ZoneMap(), "A1", Gait::Foot), "B1 A2 B2");
        QCOMPARE(reached(ZoneMap(), "A1", Gait::Horse), "B1 C1 A2 B2 C2 A3 B3 C3");
    }

    void aRiverIsCrossedOnlyByTheStraightStepAtItsBridge() {
        const ZoneMap map(withTheAlder());
        QCOMPARE(reached(map, "B2", Gait::Foot), "A1 B1 C1 A2 C2");
        QCOMPARE(reached(map, "E2", Gait::Foot), "D1 E1 F1 D2 F2 E3");
        QCOMPARE(map.costBetween(at("B2"), at("B3"), Gait::Foot), 7 * costOfAMove);
        QVERIFY(map.canSee(at("C2"), at("C3")) && problemsIn(map, {{50, 10}}).empty());
    }

    void aRiverThroughTheCentresStillPartsTheTable() {
        Battlefield field = withTheAlder();
        field.rows = 3;
        field.terrain.pop_back();
        QCOMPARE(ZoneMap(field).costBetween(at("A1"), at("F3"), Gait::Horse), noWay);
    }

    void theGoingSlowsAndBars() {
        const ZoneMap map({.terrain = {areaOn(TerrainKind::Wood, "B1"), areaOn(TerrainKind::Marsh, "A2"),
                                       areaOn(TerrainKind::Lake, "B2")}});
        QCOMPARE(reached(map, "A1", Gait::Horse), "B1 A2");
        QCOMPARE(reached(map, "A1", Gait::Foot), "B1");
        QCOMPARE(reached(map, "A1", Gait::Foot, 1), "B1 A2");
        QCOMPARE(reached(map, "A1", Gait::Guns, 1), "B1");
        QCOMPARE(reached(map, "A1", Gait::Ships), "B2");
    }

    void aRoadIsFasterAlongIt() {
        const ZoneMap map({.terrain = {{TerrainKind::Road, {}, {}, {{8, 100}, {8, 0}}}}});
        QCOMPARE(reached(map, "A1", Gait::Foot), "B1 A2 B2 A3");
    }

    void aSlowPaceTakesSeveralMovesToAZone() {
        const ZoneMap map({.pace = 3});
        QCOMPARE(reached(map, "A1", Gait::Foot, 1), "");
        QCOMPARE(reached(map, "A1", Gait::Foot, 2), "B1 A2 B2");
    }

    void slowHorseCrossOneZoneInAMove() {
        QCOMPARE(ZoneMap({.horseSteps = 2}).costBetween(at("A1"), at("A3"), Gait::Horse), costOfAMove);
        QCOMPARE(reached(ZoneMap({.horseSteps = 1}), "A1", Gait::Horse), "B1 A2 B2");
    }

    void nobodyPassesThroughTheEnemy() {
        const ZoneMap map;
        ZoneSet enemies;
        for (const char* zone : {"A2", "B2", "B1"})
            enemies.set(map.placeOf(at(zone)));
        QCOMPARE(reachOf(map, at("A1"), Gait::Horse, enemies).size(), 3U);
    }

    void woodsBlockSightButNotFromAHill() {
        Battlefield field{.terrain = {areaOn(TerrainKind::Wood, "A2"), areaOn(TerrainKind::Field, "C2")}};
        QVERIFY(!ZoneMap(field).canSee(at("A1"), at("A3")) && ZoneMap(field).canSee(at("A1"), at("A2")));
        QVERIFY(ZoneMap(field).canSee(at("C1"), at("C3")));
        field.terrain.push_back(areaOn(TerrainKind::Hill, "A1"));
        QVERIFY(ZoneMap(field).canSee(at("A1"), at("A3")));
    }

    void whatWouldSpoilABattleIsFound() {
        using enum BattlefieldProblem::Why;
        Battlefield field = withTheAlder();
        field.terrain.back().patch.centre = {75, 80};
        const std::vector<BattlefieldProblem> problems = problemsIn(ZoneMap(field), {{50, 10}});
        QCOMPARE(problems.size(), 2U);
        QVERIFY(problems[0].why == CrossingOnNoRiver && problems[0].place == 2);
        QVERIFY(problems[1].why == ObjectiveOutOfReach && problems[1].edge == Edge::Near);
        const ZoneMap flooded({.terrain = {{TerrainKind::Lake, {}, {{50, 10}, 100, 20}}}});
        QVERIFY(problemsIn(flooded).at(0).why == NowhereToSetUp &&
                problemsIn(flooded).at(0).edge == Edge::Far);
    }
};

static const Suite<ZoneMapTest> zoneMapSuite("zone_map");

} // namespace galloper

#include "zone_map_test.moc"
