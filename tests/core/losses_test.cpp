#include "tests/support/club.h"

namespace galloper {

/// Which enemy a loss is put down to.
class LossesTest : public QObject {
    Q_OBJECT

    static constexpr UnitId victim{4};

    static std::optional<UnitId> culprit(const Game& game) {
        const View view = viewFor(game, theRoom);
        const Remark* loss = freshLoss(view);
        if (!loss)
            throw std::runtime_error("No loss is showing.");
        return std::get<LossRecorded>(loss->event).by;
    }

private slots:
    void itIsTheEnemyThatActedLast() {
        Board board(builtIn("numbers"), armies({3, 3}));
        tickAll(board.turn("R3"), {2, 0}).act(TakeLoss{victim});
        QCOMPARE(culprit(board.game()), UnitId{0});
        QCOMPARE(culprit(tickAll(board, {1}).act(RemoveUnit{victim}).game()), UnitId{1});
        QCOMPARE(culprit(Record::parse(board.record().text()).game()), UnitId{1});
        QVERIFY(reopensAndUndoes(board.record()));
    }

    void itIsNobodyUnlessAnEnemyHasJustActed() {
        Board board(builtIn("numbers"), armies({3, 3}));
        QVERIFY(!culprit(board.turn("R3").act(TakeLoss{victim}).game()));
        QVERIFY(!culprit(tickAll(board, {0}).act(TakeLoss{UnitId{1}}).game()));
        QVERIFY(!culprit(board.turn("B3").act(TakeLoss{victim}).game()));
    }

    void aLossThatIsMadeGoodIsNoLongerShown() {
        Board board(builtIn("numbers"), armies({3, 3}));
        tickAll(board.turn("R3"), {0}).act(TakeLoss{victim}).act(TakeLoss{victim, -1});
        const View view = board.view();
        QVERIFY(!freshLoss(view));
        QVERIFY(!std::get<LossRecorded>(view.log.turn.remarks.back().event).by);
    }

    void anotherOrNobodyCanBeNamed() {
        Board board(builtIn("numbers"), armies({3, 3}));
        tickAll(board.turn("R3"), {0}).act(TakeLoss{victim});
        QCOMPARE(culprit(board.act(PutLossDown{victim, UnitId{2}}).game()), UnitId{2});
        QCOMPARE(culprit(Record::parse(board.record().text()).game()), UnitId{2});
        QVERIFY(!culprit(board.act(PutLossDown{victim}).game()));
        QVERIFY(reopensAndUndoes(board.record()));
        QCOMPARE(culprit(board.undo().undo().game()), UnitId{0});
        QVERIFY(board.refusalOf(PutLossDown{victim, UnitId{3}}));
        QVERIFY(board.refusalOf(PutLossDown{UnitId{5}, UnitId{0}}));
    }

    void theTurnsLastGoCanStillDoHarm() {
        Board board(builtIn("alternating"), armies({1, 1}));
        board.record().setPacing(Pacing::AtTable);
        QCOMPARE(culprit(board.act(Press{}).act(Press{}).act(TakeLoss{UnitId{0}}).game()), UnitId{1});
    }
};

static const Suite<LossesTest> lossesSuite("losses");

} // namespace galloper

#include "losses_test.moc"
