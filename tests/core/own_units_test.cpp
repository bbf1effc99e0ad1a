#include "tests/support/club.h"

namespace galloper {

/// A general's card, pile, hand or roll is for the units that he leads.
class OwnUnitsTest : public QObject {
    Q_OBJECT

    static RuleSet pileForEach() {
        RuleSet rules = builtInWith("general-decks", R"("method": {"piles": "each-general"})");
        rules.commandRadius = true;
        for (int target = 2; Grade & grade : rules.grades)
            grade.target = target++;
        return rules;
    }

private slots:
    void aGeneralsCardLightsAndLimitsHisUnits() {
        Board board(builtIn("leaders-and-flags"), threeWings());
        QCOMPARE(litUnits(board.turn("Seydlitz")), QList({0, 1}));
        QCOMPARE(board.refusalOf(TickUnit{UnitId{6}}), Refusal::Why::AnotherCommand);
        QCOMPARE(litUnits(tickAll(board, {0})), QList({1}));
        QCOMPARE(unitsThatActed(tickAll(board.turn("Frederick"), {2, 6})), QList({0, 2, 6}));
        QCOMPARE(board.undo().undo().undo().refusalOf(TickUnit{UnitId{6}}), Refusal::Why::AnotherCommand);
        QVERIFY(reopensAndUndoes(board.record()));
    }

    void soDoesHisPile() {
        Board board(pileForEach(), threeWings());
        QCOMPARE(litUnits(board.turn("R2")), QList({0, 1}));
        QCOMPARE(board.refusalOf(TickUnit{UnitId{6}}), Refusal::Why::AnotherCommand);
        QVERIFY(reopensAndUndoes(board.record()));
    }

    void soDoesHisHand() {
        Board board(builtInWith("hand", R"("method": {"each_command": true})"), threeWings());
        for (int presses = 0; presses < 2 && board.game().log().turn.plays.empty(); ++presses)
            board.seeded().act(Press{});
        QCOMPARE(litUnits(board), QList({0, 1}));
        QCOMPARE(board.refusalOf(TickUnit{UnitId{2}}), Refusal::Why::AnotherCommand);
        QVERIFY(reopensAndUndoes(board.record()));
    }

    void soDoesHisRoll() {
        Board board(builtInWith("pips", R"("method": {"each_command": true})"), threeWings());
        QCOMPARE(litUnits(board.roll(3)), QList({0, 1}));
        QCOMPARE(board.refusalOf(TickUnit{UnitId{2}}), Refusal::Why::AnotherCommand);
        QVERIFY(reopensAndUndoes(board.record()));
    }

    void aStandingOrderIsNoWayRound() {
        RuleSet rules = pileForEach();
        rules.orders = Orders::Standing;
        Board board(rules, threeWings());
        QCOMPARE(board.turn("R2").refusalOf(GiveOrder{UnitId{6}, "Advance"}), Refusal::Why::AnotherCommand);
        QCOMPARE(unitsThatActed(board.act(GiveOrder{UnitId{1}, "Advance"})), QList({1}));
    }

    void unitsStartInsideHisRadiusAndBeyondItRollAgainstHisGrade() {
        Board board(pileForEach(), threeWings());
        QCOMPARE(unitsThatActed(tickAll(board.turn("R2"), {0})), QList({0}));
        Unit beyond = board.forces()[UnitId{1}];
        beyond.inRadius = false;
        tickAll(board.act(Muster{{beyond}}), {1});
        // Frederick's target would be 2.
        QCOMPARE(std::get<AskDie>(pending(board.battle())).roll.target, 3);
        QCOMPARE(unitsThatActed(board.roll(2)), QList({0}));
        QCOMPARE(unitsThatActed(board.undo().roll(3)), QList({0, 1}));
        QVERIFY(reopensAndUndoes(board.record()));
    }

    void aSavedBattleHoldsAGeneralToHisUnits() {
        Record record = Record::read(dataFile("table/general-decks.galloper"));
        QVERIFY(record.enter(Undo{}));
        QCOMPARE(std::get<Refusal>(submitted(record.game(), TickUnit{UnitId{6}})).why,
                 Refusal::Why::AnotherCommand);
    }

    void theCommanderIsOfferedAnOrderWhenTheLastSubordinateFails() {
        Board board(builtInWith("command-roll", R"("method": {"commander_stops_side": true})"), threeWings());
        for (const int unit : {0, 2, 5})
            rollAll(tickAll(board, {unit}), {6, 5});
        QCOMPARE(board.view().question.seat.side, SideId::Red);
        QCOMPARE(usualUnit(board.view().question), UnitId{1});
        // Only Frederick's rating passes on a 10.
        QCOMPARE(unitsThatActed(rollAll(tickAll(board, {6}), {5, 5})), QList({6}));
        QCOMPARE(rollAll(tickAll(board, {1}), {6, 5}).view().question.seat.side, SideId::Black);
        QVERIFY(reopensAndUndoes(board.record()));
    }
};

static const Suite<OwnUnitsTest> ownUnitsSuite("own_units");

} // namespace galloper

#include "own_units_test.moc"
