#include "tests/support/club.h"

namespace galloper {

/// Units that can do no more in a turn.
class SpentUnitsTest : public QObject {
    Q_OBJECT

    static constexpr UnitId pinned{0};

private slots:
    void aUnitThatFailsToObeyIsDownForTheTurn() {
        Board board(builtIn("order-dice"), armies({3, 1}));
        rollAll(tickAll(board.act(StepCounter{.by = 2, .unit = pinned}).turn("R"), {0}), {4, 4});
        QVERIFY(isDown(board.battle(), pinned));
        QCOMPARE(board.refusalOf(ChooseOrder{SideId::Red, 0}), Refusal::Why::NotAsked);
        QCOMPARE(board.refusalOf(TickUnit{pinned}), Refusal::Why::UnitIsDown);
        QCOMPARE(board.turn("R").refusalOf(TickUnit{pinned}), Refusal::Why::UnitIsDown);
        QVERIFY(reopensAndUndoes(board.record()));
        rollAll(tickAll(board.turn("R, B, R"), {0}), {3, 4});
        QCOMPARE(unitsThatActed(board), QList({0}));
    }

    void itsDieIsNotTakenOutAgainIfItIsLost() {
        Board board(builtIn("order-dice"), armies({3, 1}));
        rollAll(tickAll(board.act(StepCounter{.by = 2, .unit = pinned}).turn("R"), {0}), {4, 4});
        QCOMPARE(board.act(RemoveUnit{pinned}).battle().piles[0].left(), 3);
    }

    void unitsThatAreNotFreshAreNotCountedAgain() {
        for (const auto& [fresh, activations] : {std::pair(Fresh::EachTurn, 3), {Fresh::EachPhase, 6}}) {
            RuleSet rules = builtIn("no-cards");
            rules.phases = {{"Move", {}, forms::goes::Settings{}}, {"Fire", {}, forms::goes::Settings{}}};
            rules.fresh = fresh;
            Board board(rules, armies({3, 3}));
            for (int turn = 1; turn <= 2; ++turn) {
                board.act(TakeGo{}).act(TakeGo{}).act(TakeGo{}).act(TakeGo{});
                QCOMPARE(board.activations(SideId::Red), turn * activations);
                QCOMPARE(board.activations(SideId::Black), turn * activations);
            }
            QVERIFY(reopensAndUndoes(board.record()));
        }
    }
};

static const Suite<SpentUnitsTest> spentUnitsSuite("spent_units");

} // namespace galloper

#include "spent_units_test.moc"
