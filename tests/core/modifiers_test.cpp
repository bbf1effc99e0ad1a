#include "tests/support/club.h"

namespace galloper {

/// Modifiers that count steps of distance, or strength lost.
class ModifiersTest : public QObject {
    Q_OBJECT

    /// That of the unit whose roll would come next.
    static int target(const Board& board) { return board.view().question.answers.front().needs->target; }

private slots:
    void eachTapIsAStepAndOneTooManyStartsAgain() {
        Board board(builtIn("command-roll"), armies({3, 3}));
        for (int steps = 1; steps <= mostModifierSteps; ++steps)
            QCOMPARE(target(board.act(ToggleModifier{0})), 8 - steps);
        QVERIFY(reopensAndUndoes(board.record()));
        QCOMPARE(target(board.act(ToggleModifier{0})), 8);
        QCOMPARE(target(board.undo()), 2);
    }

    void stepsHoldForOneUnit() {
        Board board(builtIn("command-roll"), armies({3, 3}));
        QCOMPARE(target(board.act(ToggleModifier{0}).act(ToggleModifier{0}).act(ToggleModifier{1})), 5);
        QCOMPARE(target(rollAll(tickAll(board, {0}), {2, 3})), 8);
    }

    void strengthLostIsReadFromTheRoster() {
        Board board(builtIn("command-roll"), armies({3, 3}));
        QCOMPARE(board.refusalOf(ToggleModifier{2}), Refusal::Why::NotAsked);
        QCOMPARE(target(board.act(TakeLoss{UnitId{0}, 2})), 6);
        QCOMPARE(target(board.act(TakeLoss{UnitId{0}, -1})), 7);
        QCOMPARE(target(rollAll(tickAll(board, {0}), {3, 4})), 8);
        QVERIFY(reopensAndUndoes(board.record()));
    }

    void theyAddToACostToo() {
        Board board(builtInWith("pips", R"("method": {"modifiers": [
            {"name": "Far", "by": 1, "counts": "steps"}, {"name": "Worn", "by": 1, "counts": "strength-lost"}]})"));
        board.act(TakeLoss{UnitId{0}}).roll(6).act(ToggleModifier{0}).act(ToggleModifier{0});
        QCOMPARE(ticksOnThisCard(tickAll(board, {0}).battle(), SideId::Red), 4);
        QCOMPARE(ticksOnThisCard(tickAll(board, {1}).battle(), SideId::Red), 5);
        QVERIFY(reopensAndUndoes(board.record()));
    }
};

static const Suite<ModifiersTest> modifiersSuite("modifiers");

} // namespace galloper

#include "modifiers_test.moc"
