#include "tests/support/club.h"

namespace galloper {

/// What a turn's end does with whatever was waiting for it.
class LeftOverTest : public QObject {
    Q_OBJECT

private slots:
    void newRulesArriveThoughNothingIsShuffled() {
        const RuleSet next = builtInWith("general-decks", R"("once_per_turn": true)");
        Board board(builtIn("general-decks"), threeWings());
        QVERIFY(!board.turn("R1").act(ChangeRules{next, When::NextShuffle}).battle().rules->oncePerTurn);
        QVERIFY(board.turn("B1").battle().rules->oncePerTurn && !board.battle().nextRules);
        QVERIFY(reopensAndUndoes(board.record()));
        QVERIFY(!board.undo().battle().rules->oncePerTurn);
    }

    void betweenTurnsTheyArriveAtOnce() {
        const RuleSet next = builtInWith("general-decks", R"("once_per_turn": true)");
        Board board(builtIn("general-decks"), threeWings());
        QVERIFY(board.turn("R1, B1").act(ChangeRules{next, When::NextShuffle}).battle().rules->oncePerTurn);
    }

    void flagsGoToUnitsWhoseGeneralNeverCameUp() {
        Board board(builtIn("leaders-and-flags"), threeWings());
        board.turn("Seydlitz, Red Flag, Moritz, Red Flag");
        QCOMPARE(board.activations(SideId::Red), 7);
        QCOMPARE(board.turn("End card").act(TakeGo{}).activations(SideId::Red), 9);
        QVERIFY(!board.battle().turnOpen);
        QVERIFY(reopensAndUndoes(board.record()));
    }

    void thoseThatHaveNotActedAreLit() {
        Board board(builtIn("leaders-and-flags"), threeWings());
        board.record().setPacing(Pacing::AtTable);
        tickAll(tickAll(board.turn("Seydlitz"), {0, 1}).turn("Red Flag, Moritz"), {2, 3, 4});
        QCOMPARE(litUnits(board.turn("Red Flag, End card").act(TakeGo{})), QList({5, 6}));
    }

    void aSavedBattlesFlagsAreOfferedToo() {
        Record record = Record::read(dataFile("table/leaders-and-flags.galloper"));
        QVERIFY(record.enter(Undo{}) && record.enter(std::get<Step>(submitted(record.game(), Press{}))));
        const auto* offered = findIn<Leftovers>(record.game().battle().queue);
        QVERIFY(offered && offered->side == SideId::Red);
    }

    void aBonusStaysUntilItsSideHasHadAGo() {
        Board board(builtIn("unit-cards"), armies({3, 3}));
        QVERIFY(board.turn("Red Double move, Stop").game().log().turn.unusedBonuses.empty());
        QCOMPARE(count(board.battle().inForce), 1);
    }

    void aBonusThatWasNotUsedIsListed() {
        Board board(builtIn("unit-cards"), armies({3, 3}));
        board.turn("Red Double move, Black Extra volley").act(UseKeptCard{1}).turn("Red unit 1, Stop");
        const std::vector<KeptCard>& unused = board.game().log().turn.unusedBonuses;
        QCOMPARE(count(unused), 1);
        QVERIFY(unused[0].title == "Double move" && unused[0].side == SideId::Red);
        QCOMPARE(count(Record::parse(board.record().text()).game().log().turn.unusedBonuses), 1);
        QVERIFY(board.undo().game().log().turn.unusedBonuses.empty());
    }
};

static const Suite<LeftOverTest> leftOverSuite("left_over");

} // namespace galloper

#include "left_over_test.moc"
