#include "core/battle/game/finish.h"
#include "tests/support/club.h"
#include "tests/support/skirmish.h"

namespace galloper {

/// Who stands where on the battlefield, and what follows from that.
class SketchTest : public QObject {
    Q_OBJECT

    static std::optional<SideId> holderIn(const SoloBattle& battle) {
        return battle.view().mission->holders[0];
    }

private slots:
    void aBattleHasNoneUntilItIsGivenOneAndCanLoseItAgain() {
        Board board(builtIn("numbers"), threeWings());
        QVERIFY(!board.view().sketch);
        board.act(SetBattlefield{Battlefield{}});
        QStringList zones;
        for (const int unit : {0, 1, 2, 5, 7})
            zones << QString::fromStdString(
                referenceOf(*zoneOf(*board.view().sketch, static_cast<UnitId>(unit))));
        QCOMPARE(zones.join(u' '), "B1 B1 C1 E1 E4");
        board.act(SetBattlefield{});
        QVERIFY(!board.view().sketch && reopensAndUndoes(board.record()));
    }

    void troopsKeepTheirPlacesWhenTheGridChanges() {
        Skirmish battle({.red = {{"F1"}}, .black = {{"A3"}}});
        battle.act(SetBattlefield{Battlefield{.columns = 3, .rows = 12}});
        QCOMPARE(battle.whereIs(UnitId{0}) + battle.whereIs(battle.black(0)), "C2A8");
        battle.act(SetBattlefield{});
        QVERIFY(battle.view().sketch && reopensAndUndoes(battle.record()));
    }

    void thePlayersTroopsAreNeverMovedForHim() {
        Skirmish battle({.red = {{"B1"}, {"E2"}}, .black = {{"A4"}, {"F4"}}});
        battle.playTo(6);
        QCOMPARE(battle.whereIs(UnitId{0}) + battle.whereIs(UnitId{1}), "B1E2");
    }

    void spaceGivesTheGoToTheUnitThatHasJustBeenDragged() {
        Skirmish battle({.red = {{"A1"}, {"B1"}, {"C1"}}, .black = {{"A4"}, {"B4"}, {"C4"}}});
        battle.pressUntilOrders();
        battle.act(MoveTroops{{UnitId{2}}, zoneNamed("C2")});
        QCOMPARE(std::get<NameUnit>(*battle.view(theRoom).question.usual).unit, UnitId{2});
    }

    void aUnitThatFallsInItsOwnAttackKeepsItsOrderAndItsActivation() {
        Skirmish battle(
            {.red = {{"C3", UnitType::Infantry, 2}}, .black = {{"C3"}, {"F4"}}, .rules = "numbers"});
        battle.pressUntilOrders();
        const int orders = count(ordersShowing(battle.view()));
        const int used = ticksOnThisCard(battle.view(), SideId::Black);
        battle.act(RemoveUnit{battle.black(0)});
        QCOMPARE(count(ordersShowing(battle.view())), orders);
        QCOMPARE(ticksOnThisCard(battle.view(), SideId::Black), used);
    }

    void anObjectivePassesToASideThatStandsAloneOnIt() {
        Skirmish battle(
            {.red = {{"C2"}}, .black = {{"C3"}, {"A4"}}, .objectives = {objectiveIn("C3", 1, Edge::Far)}});
        battle.act(MoveTroops{{UnitId{0}}, zoneNamed("C3")});
        QCOMPARE(holderIn(battle), SideId::Black);
        battle.act(RemoveUnit{battle.black(0)});
        QCOMPARE(holderIn(battle), SideId::Red);
        battle.act(TakeObjective{0, SideId::Black});
        battle.act(TakeLoss{UnitId{0}});
        QCOMPARE(holderIn(battle), SideId::Black);
    }

    void anOrderThatCouldNotBeCarriedOutIsTakenBackWithWhatItTook() {
        Skirmish battle(
            {.red = {{"F1"}}, .black = {{"A4"}}, .objectives = {objectiveIn("A3", 1, Edge::Near)}});
        QCOMPARE(battle.pressUntilOrders().front().order->to, zoneNamed("A3"));
        QCOMPARE(holderIn(battle), SideId::Black);
        const solo::Order instead = *ordersAmong(battle.act(TurnDownOrders{{battle.black(0)}})).at(0).order;
        QVERIFY(instead.from == zoneNamed("A4") && instead.to != zoneNamed("A3"));
        QCOMPARE(holderIn(battle), SideId::Red);
        QVERIFY(reopensAndUndoes(battle.record()));
    }

    void aUnitThatFellShortHasNotTakenTheObjective() {
        Skirmish battle(
            {.red = {{"F1"}}, .black = {{"A4"}}, .objectives = {objectiveIn("A3", 1, Edge::Near)}});
        battle.pressUntilOrders();
        QCOMPARE(holderIn(battle), SideId::Black);
        battle.act(MoveTroops{{battle.black(0)}, zoneNamed("A4")});
        QCOMPARE(holderIn(battle), SideId::Red);
        QVERIFY(reopensAndUndoes(battle.record()));
    }

    void aLossIsPutDownToTheUnitThatWasOrderedToStrikeIt() {
        Skirmish battle({.red = {{"C2", UnitType::Artillery, 1}, {"C2", UnitType::Artillery, 1}},
                         .black = {{"C3"}, {"C3"}},
                         .rules = "numbers"});
        const std::vector<UnitOrdered> orders = battle.pressUntilOrders();
        QVERIFY(orders.at(0).order->target != orders.at(1).order->target);
        for (const UnitOrdered& given : orders) {
            battle.act(TakeLoss{given.order->target.value()});
            const View view = battle.view();
            QCOMPARE(std::get<LossRecorded>(freshLoss(view)->event).by, given.unit);
        }
    }

    void aLossIsNotPutDownToAUnitThatOnlyMarched() {
        Skirmish battle({.red = {{"C1"}}, .black = {{"C4"}}, .objectives = {objectiveIn("C3", 1)}});
        QCOMPARE(battle.pressUntilOrders().front().order->to, zoneNamed("C3"));
        battle.act(TakeLoss{UnitId{0}});
        const View view = battle.view();
        QVERIFY(!std::get<LossRecorded>(freshLoss(view)->event).by);
    }

    void aLossOnThePlayersGoIsPutDownToTheUnitsFoe() {
        Skirmish battle({.red = {{"C3"}, {"F1"}}, .black = {{"A4"}, {"C3", UnitType::Infantry, 8}}});
        while (battle.pressUntilOrders().front().unit != battle.black(1)) {
        }
        battle.press();
        for (const auto& [hit, by] :
             {std::pair(battle.black(1), UnitId{0}), std::pair(UnitId{0}, battle.black(1))}) {
            battle.act(TakeLoss{hit});
            const View view = battle.view();
            QCOMPARE(std::get<LossRecorded>(freshLoss(view)->event).by, by);
        }
        battle.act(RemoveUnit{UnitId{0}});
        battle.act(TakeLoss{battle.black(1)});
        const View view = battle.view();
        QCOMPARE(std::get<LossRecorded>(freshLoss(view)->event).by, UnitId{0});
        // The dead strike no second blow.
        battle.act(TakeLoss{battle.black(1)});
        const View later = battle.view();
        QVERIFY(std::get<LossRecorded>(freshLoss(later)->event).by != UnitId{0});
    }

    void aLossIsPutDownToAnEnemyInRangeBeforeALaterOneWhoIsNot() {
        Skirmish battle({.red = {{"C3"}, {"A2"}}, .black = {{"C4"}}});
        while (!actedOnThisCard(battle.game().battle(), UnitId{1}))
            battle.press();
        battle.act(MoveTroops{{battle.black(0)}, zoneNamed("C4")});
        battle.act(TakeLoss{battle.black(0)});
        const View view = battle.view();
        QCOMPARE(std::get<LossRecorded>(freshLoss(view)->event).by, UnitId{0});
    }

    void aTargetThatFallsIsStillCreditedWithItsLastBlow() {
        Skirmish battle(
            {.red = {{"C3", UnitType::Infantry, 1}, {"C3"}}, .black = {{"C3", UnitType::Infantry, 8}}});
        const UnitId target = battle.pressUntilOrders().front().order->target.value();
        battle.act(RemoveUnit{target});
        battle.act(TakeLoss{battle.black(0)});
        const View view = battle.view();
        QCOMPARE(std::get<LossRecorded>(freshLoss(view)->event).by, target);
    }

    void whenBothArmiesAreExhaustedAtOnceThePointsDecide() {
        solo::Setup setup = againstBlack("meeting");
        setup.scenario->exhaustionLoses = true;
        SoloBattle battle(builtIn("numbers"), mixedArmies(1, 4), 1, setup);
        battle.press();
        battle.press();
        const Forces mustered = battle.forces();
        for (const Unit& unit : mustered.units)
            battle.act(RemoveUnit{unit.id});
        for (int objective = 0; objective < count(setup.scenario->objectives); ++objective)
            battle.act(TakeObjective{objective, SideId::Black});
        QCOMPARE(solo::suddenFinishOf(battle.view())->winner, SideId::Black);
    }

    void toPlayOnDoesNotUndoAWinByExhaustion() {
        solo::Setup setup = againstBlack("meeting");
        setup.scenario->exhaustionLoses = true;
        SoloBattle battle(builtIn("numbers"), mixedArmies(1, 4), 1, setup);
        for (const SideId side : {SideId::Black, SideId::Red}) {
            battle.press();
            battle.press();
            for (const UnitId unit : unitsOf(battle.forces(), side))
                battle.act(RemoveUnit{unit});
            QVERIFY(battle.view().sides[side].exhausted);
            QCOMPARE(solo::finishOf(battle.view())->winner, SideId::Red);
        }
    }

    void aUnitWhoseTickIsTakenOffGoesBack() {
        Skirmish battle(
            {.red = {{"F1"}}, .black = {{"A4"}}, .objectives = {objectiveIn("A2", 1)}, .rules = "numbers"});
        battle.pressUntilOrders();
        QVERIFY(battle.whereIs(battle.black(0)) != "A4");
        battle.act(TickUnit{battle.black(0)});
        QCOMPARE(battle.whereIs(battle.black(0)), "A4");
    }

    void aUnitsSectionFollowsItsZone() {
        Skirmish battle({.red = {{"A1"}, {"C1"}}, .black = {{"A4"}}, .rules = "sections"});
        QCOMPARE(sectionOf(battle.view(theRoom), UnitId{0}), Flank::Left);
        QCOMPARE(sectionOf(battle.view(theRoom), battle.black(0)), Flank::Right);
        battle.act(MoveTroops{{UnitId{0}}, zoneNamed("F2")});
        QCOMPARE(battle.forces()[UnitId{0}].section, Flank::Right);
        battle.act(MoveToSection{UnitId{0}, Flank::Centre});
        QCOMPARE(battle.whereIs(UnitId{0}), "D2");
    }
};

static const Suite<SketchTest> sketchSuite("sketch");

} // namespace galloper

#include "sketch_test.moc"
