#include "core/solo/tactician.h"
#include "tests/support/skirmish.h"

namespace galloper {

/// The orders that the opponent does not give, however well they would pay.
class PrudenceTest : public QObject {
    Q_OBJECT

    static constexpr UnitType horse = UnitType::Cavalry;
    static constexpr UnitType guns = UnitType::Artillery;

private slots:
    void riflesStormAnObjectiveAtGoodOddsAndOtherwiseShoot() {
        const auto orderAmong = [](int units) {
            return Skirmish({.red = {{"C2", UnitType::Infantry, 3}},
                             .black = std::vector<Skirmish::Body>(units, {"C3"}),
                             .objectives = {objectiveIn("C2", 1, Edge::Near)},
                             .lastTurn = 3,
                             .fighting = {{.troops = Troops::Foot, .range = 2, .fire = 120, .melee = 90}}})
                .orderFor(0);
        };
        QCOMPARE(orderAmong(1), "shoot C2");
        QCOMPARE(orderAmong(3), "attack C2");
    }

    void anAttackerWithJustTimeToArriveDoesNotFireFromAfar() {
        const auto orderWith = [](int turns) {
            return Skirmish({.red = {{"C1", UnitType::Infantry, 1}},
                             .black = {{"C3"}, {"C3"}},
                             .objectives = {objectiveIn("C1", 3, Edge::Near)},
                             .lastTurn = turns,
                             .fighting = {{.troops = Troops::Foot, .range = 2, .fire = 200, .melee = 90}}})
                .orderFor(0);
        };
        QCOMPARE(orderWith(10), "shoot C1");
        QCOMPARE(orderWith(2), "move C2");
    }

    void horseDoNotHaltBeforeSteadyFootOnAHill() {
        const Skirmish battle({.red = {{"C2"}},
                               .black = {{"C4", horse}},
                               .field = {.terrain = {terrainIn(TerrainKind::Hill, "C2")}},
                               .objectives = {objectiveIn("C2", 1, Edge::Near)}});
        QVERIFY(battle.orderFor(0) != "move C3");
    }

    void slowGunsAreNotDraggedAlongTheLineForATarget() {
        const Skirmish battle({.red = {{"C2"}}, .black = {{"C4", guns}, {"C3"}}, .field = {.pace = 2}});
        const View view = battle.view();
        const solo::Order order = solo::Tactician(view).bestOrderFor(battle.black(0)).order;
        QVERIFY(headingOf(order) == order.from || headingOf(order).row != order.from.row);
    }

    void horseDoNotWalkUpToADefendedTownEvenWhenTimeIsShort() {
        const Skirmish battle({.red = {{"C2"}},
                               .black = {{"C3", horse}},
                               .field = {.horseSteps = 1, .terrain = {terrainIn(TerrainKind::Town, "C2")}},
                               .objectives = {objectiveIn("C2", 1, Edge::Near)},
                               .lastTurn = 2});
        const View view = battle.view();
        QVERIFY(headingOf(solo::Tactician(view).bestOrderFor(battle.black(0)).order) != zoneNamed("C2"));
    }

    void gunsFireOnAnEnemyAtHandAndNotIntoTheirFriendsMelee() {
        const Skirmish battle({.red = {{"C3"}, {"D3"}, {"A1", UnitType::Infantry, 1}},
                               .black = {{"C3", guns}, {"C3"}, {"C3"}},
                               .field = {.terrain = {terrainIn(TerrainKind::Hill, "C3"),
                                                     terrainIn(TerrainKind::Field, "D3")}}});
        QCOMPARE(battle.orderFor(0), "shoot D3");
    }

    void musketeersDoNotChargeHorseInTheOpen() {
        const Skirmish battle({.red = {{"C2", horse, 2}}, .black = {{"C3"}, {"C3"}}});
        QCOMPARE(battle.orderFor(0), "shoot C2");
    }

    void itMarchesStraightPastTemptingGround() {
        const Skirmish battle({.red = {{"C1"}},
                               .black = {{"C4"}},
                               .field = {.terrain = {terrainIn(TerrainKind::Hill, "B3")}},
                               .objectives = {objectiveIn("C2", 1)}});
        QCOMPARE(battle.orderFor(0), "move C3");
    }

    void aSpentUnitDoesNotChargeACrowdToFinishOneOfIt() {
        const auto charges = [](std::vector<Skirmish::Body> red) {
            Skirmish battle({.red = std::move(red),
                             .black = {{"C3"}, {"B3", UnitType::Infantry, 9}, {"D3", UnitType::Infantry, 9}},
                             .objectives = {objectiveIn("C2", 1, Edge::Near)},
                             .lastTurn = 1});
            battle.act(TakeLoss{battle.black(0), 2});
            return battle.orderFor(0) == "attack C2";
        };
        QVERIFY(charges({{"C2", UnitType::Infantry, 1}}));
        QVERIFY(!charges({{"C2", UnitType::Infantry, 1}, {"C2"}, {"C2"}}));
    }

    void freshHorseFindAWayUpRatherThanWaitInTheRear() {
        const Skirmish battle(
            {.red = {{"B2"}},
             .black = {{"A4", horse}, {"B2"}},
             .field = {.terrain = {terrainIn(TerrainKind::Town, "B2"), terrainIn(TerrainKind::Field, "B3")}},
             .objectives = {objectiveIn("B2", 2, Edge::Near)}});
        QCOMPARE(battle.orderFor(0), "move A3");
    }

    void gunsDoNotGoAheadOfTheLine() {
        const Skirmish battle(
            {.red = {{"D1"}},
             .black = {{"D4", guns}, {"B4"}},
             .field = {.terrain = {terrainIn(TerrainKind::Hill, "D3"), terrainIn(TerrainKind::Wood, "D2")}},
             .objectives = {objectiveIn("D3", 1)}});
        QVERIFY(battle.orderFor(0) != "move D3");
    }

    void aLoneUnitDoesNotWalkUpToAnArmyNorASpentOneCharge() {
        const Skirmish lone({.red = {{"C2"}, {"C2"}, {"C2"}},
                             .black = {{"C4"}},
                             .objectives = {objectiveIn("C3", 1)},
                             .lastTurn = 30});
        QVERIFY(lone.orderFor(0) != "move C3");
        Skirmish spent({.red = {{"C2"}},
                        .black = {{"C3", horse}, {"A4", UnitType::Infantry, 9}},
                        .objectives = {objectiveIn("C2", 1, Edge::Near)},
                        .lastTurn = 1});
        QCOMPARE(spent.orderFor(0), "attack C2");
        spent.act(TakeLoss{spent.black(0), 3});
        QVERIFY(spent.orderFor(0) != "attack C2");
    }
};

static const Suite<PrudenceTest> prudenceSuite("prudence");

} // namespace galloper

#include "prudence_test.moc"
