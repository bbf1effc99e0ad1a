#include "tests/support/club.h"

namespace galloper {

/// The marker whose holder says which side acts next.
class InitiativeTest : public QObject {
    Q_OBJECT

    static RuleSet rules() { return builtInWith("alternating", R"("initiative": true)"); }

private slots:
    void itsHolderNamesWhoActsNext() {
        Board board(rules(), armies({3, 3}));
        board.act(Press{}).act(NameNext{SideId::Red}).act(Press{});
        QCOMPARE(unitsThatActed(board), QList({0, 1}));
        QCOMPARE(unitsThatActed(board.act(Press{}).act(NameNext{SideId::Black}).act(Press{})),
                 QList({0, 1, 3, 4}));
        QVERIFY(reopensAndUndoes(board.record()));
    }

    void aSideWithNothingLeftCannotBeNamed() {
        Board board(rules(), armies({1, 3}));
        QCOMPARE(board.act(Press{}).refusalOf(NameNext{SideId::Red}), Refusal::Why::NotAsked);
    }

    void itIsSeizedOrPassedAndItsHolderStartsTheNextTurn() {
        Board board(rules(), armies({1, 1}));
        QCOMPARE(board.refusalOf(MoveInitiative{SideId::Red, true}), Refusal::Why::NotAsked);
        board.act(Press{}).act(MoveInitiative{SideId::Black, true}).act(Press{});
        QCOMPARE(board.act(Press{}).last().side, SideId::Black);
        QCOMPARE(board.act(MoveInitiative{SideId::Red}).battle().initiative, SideId::Red);
        QVERIFY(reopensAndUndoes(board.record()));
        QCOMPARE(board.undo().battle().initiative, SideId::Black);
    }

    void onlyItsHolderNamesOrPasses() {
        Board board(rules(), armies({3, 3}));
        board.act(Press{});
        const auto may = [&](SideId side, const Input& input) {
            return is<Step>(submitted(board.game(), input, Seat{side}));
        };
        QVERIFY(may(SideId::Red, NameNext{SideId::Red}) && !may(SideId::Black, NameNext{SideId::Red}));
        const MoveInitiative passed{SideId::Black};
        QVERIFY(may(SideId::Red, passed) && !may(SideId::Black, passed));
        QVERIFY(may(SideId::Black, MoveInitiative{SideId::Black, true}));
    }

    void whereEachSideHasOneGoItSettlesTheirOrder() {
        Board board(builtInWith("pips", R"("initiative": true)"));
        QCOMPARE(board.act(NameNext{SideId::Black}).roll(2).last().side, SideId::Black);
        QCOMPARE(board.refusalOf(NameNext{SideId::Black}), Refusal::Why::NotAsked);
        QCOMPARE(board.roll(5).activations(SideId::Red), 5);
        QVERIFY(!board.battle().turnOpen);
        QVERIFY(reopensAndUndoes(board.record()));
    }

    void theWinnerOfARollOffHoldsIt() {
        Board board(builtInWith("alternating", R"("initiative": true, "roll_off": true)"));
        QCOMPARE(rollAll(board, {1, 6}).battle().initiative, SideId::Black);
    }

    void withoutTheRuleNobodyHoldsIt() {
        Board board(builtIn("alternating"));
        QCOMPARE(board.refusalOf(NameNext{SideId::Black}), Refusal::Why::NotAsked);
        QCOMPARE(board.refusalOf(MoveInitiative{SideId::Black, true}), Refusal::Why::NotAsked);
    }
};

static const Suite<InitiativeTest> initiativeSuite("initiative");

} // namespace galloper

#include "initiative_test.moc"
