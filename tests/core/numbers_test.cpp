#include "core/activation/adjust.h"
#include "core/activation/house_rules.h"
#include "core/activation/problems.h"
#include "core/battle/game/view.h"
#include "core/files/rules_file.h"
#include "tests/support/board.h"
#include "ui/words/play/happenings.h"

namespace galloper {

using enum SideId;

/// A worked example of each system with numbered cards.
class NumbersTest : public QObject {
    Q_OBJECT
private slots:
    void aJokerEndsTheTurnAndGathersEveryCard() {
        Board board(builtIn("numbers"), armies({3, 3}));
        board.turn("R5");
        QCOMPARE(board.headline(), "Red: activate 5 units");
        board.turn("B3, R4, Joker");
        QCOMPARE(board.activations(Red), 9);
        QCOMPARE(board.battle().piles[0].left(), 25);
        QCOMPARE(board.turn("B3").battle().turn, 2);
    }

    void withNoJokerTheTurnEndsWithThePile() {
        RuleSet rules = builtIn("numbers");
        setJokers(rules, 0);
        Board board(rules);
        QVERIFY(!dealTurns(board.record(), 1));
        QCOMPARE(board.activations(Red), 48);
        QCOMPARE(board.game().log().turn.ending, Ending::PileOut);
    }

    void commandersSetTheCards() {
        QCOMPARE(Board(builtIn("numbers-wide")).numbers(Red), "2×4 3×4 4×4 5×4 6×4");
        const Board graded(builtIn("numbers-graded"), armies({5, 5}, {4, 2}));
        QCOMPARE(graded.numbers(Red), "4×4 5×4 6×4");
        QCOMPARE(graded.numbers(Black), "2×4 3×4 4×4");
        const Board thinned(builtIn("numbers-thinned"), armies({5, 5, 5, 5}, {5, 4, 2, 1}));
        QCOMPARE(thinned.numbers(Red), "3×2 4×4 5×4");
        QCOMPARE(thinned.numbers(Black), "3×3 4×4 5×4");
        QCOMPARE(thinned.numbers(Blue), "3×4 4×4 5×3");
        QCOMPARE(thinned.numbers(Green), "3×4 4×4 5×2");
    }

    void armySizeSetsTheCards() {
        const Board board(builtIn("numbers-by-size"), armies({9, 2}));
        QCOMPARE(board.numbers(Red), "4×2 5×2 6×2");
        QCOMPARE(board.numbers(Black), "1×4 2×2");
    }

    void sidesMayHaveUnequalCopies() {
        RuleSet rules = builtIn("numbers");
        QVERIFY(setCopies(rules, {4, 6}, 2));
        QCOMPARE(Board(rules).numbers(Black), "3×6 4×6 5×6");
    }

    void aNewGeneralChangesTheCardsAtTheNextShuffle() {
        Board board(builtIn("numbers-graded"), armies({5, 5}, {3, 3}));
        board.turn("R3").act(Muster{{General{GeneralId{0}, "Promoted", 5, Red}}});
        QCOMPARE(board.numbers(Red), "3×4 4×4 5×4");
        QCOMPARE(board.turn("Joker").numbers(Red), "4×4 5×4 6×4");
    }

    void twinPilesShareAJoker() {
        Board board(builtIn("numbers-twin"));
        board.turn("R2, B6, R3, Joker");
        QCOMPARE(board.battle().piles[0].left(), 21);
        QCOMPARE(std::get<AskCard>(pending(board.battle())).side, Black);
    }

    void twinPilesMayReshuffleAlone() {
        RuleSet rules = builtIn("numbers-twin");
        setJokersReshuffle(rules, true);
        Board board(rules);
        board.turn("R2, B6, R3, Joker");
        QCOMPARE(board.headline(), "Black: draw again");
        QCOMPARE(board.battle().piles[0].left(), 19);
        QCOMPARE(board.battle().piles[1].left(), 21);
    }

    void aRollOffPicksWhoStarts() {
        RuleSet rules = builtIn("numbers-twin");
        rules.rollOff = true;
        QCOMPARE(Board(rules).roll(3).roll(3).roll(2).roll(5).headline(), "Black: the first go");
    }

    void aGeneralsJokerIsWorthTwo() {
        Board board(builtIn("general-decks"), armies({5, 5}, {5, 1}));
        QCOMPARE(board.numbers(Red), "1×2 2×3 3×5");
        QCOMPARE(board.numbers(Black), "1×5 2×3 3×2");
        board.turn("R3, B1, Joker");
        QCOMPARE(board.activations(Red), 5);
        QCOMPARE(board.battle().piles[0].left(), 11);
        QCOMPARE(board.battle().piles[1].left(), 10);
    }

    void runsAreDiminishedThenCapped() {
        RuleSet rules = builtIn("numbers");
        rules.runs.cap = 3;
        rules.runs.diminishTo = 1;
        Board board(rules);
        QCOMPARE(workingOf(board.turn("R3, R3, R5").last()), "5 less 2, card 3 of the run");
        QCOMPARE(board.turn("R5").last().worth->cut, Cut::Capped);
        QCOMPARE(board.turn("Joker, R5").activations(Red), 3 + 2 + 3 + 5);
    }

    void theWarningFollowsARunAcrossAShuffle() {
        Board board(builtIn("numbers"));
        QVERIFY(!board.turn("R3, R4").view().warning);
        const Warning quiet = *board.turn("R5").view().warning;
        QCOMPARE(quiet.alarm, Alarm::Quiet);
        QCOMPARE(quiet.goesOn, (Chance{9, 22}));
        const Warning loud = *board.turn("Joker, R3").view().warning;
        QCOMPARE(loud.alarm, Alarm::Banner);
        QCOMPARE(loud.run, (Run{Red, 4, 15}));
        QVERIFY(loud.acrossShuffle);
        QCOMPARE(board.game().log().totals[Red].longestRun, 3);
    }

    void aTacticCardNeitherLengthensNorBreaksARun() {
        RuleSet rules = builtIn("numbers");
        setTacticCards(rules, true, cardPalette().cards);
        Board board(rules);
        QCOMPARE(board.turn("R3, Black King, Red Jack, R4").battle().run, (Run{Red, 2, 7}));
    }

    void theRealTableIsAlwaysRight() {
        Board board(builtIn("numbers"));
        board.turn("R3, R3, R3, R3");
        QCOMPARE(board.refusalOf(TurnCard{board.card("R3")}), Refusal::Why::NoneLeft);
        board.act(TurnCard{board.card("R3"), Source::Overruled}).act(Discard{board.card("B5")});
        QCOMPARE(board.activations(Red), 15);
        QCOMPARE(board.battle().piles[0].left(), 20);
        QCOMPARE(board.act(Reshuffle{}).battle().piles[0].left(), 25);
        QCOMPARE(board.act(EndTurn{}).game().log().turn.ending, Ending::Players);
    }

    void rulesChangeNowOrAtTheNextShuffle() {
        Board board(builtIn("numbers"));
        board.turn("R3").act(ChangeRules{builtIn("pack"), When::NextShuffle}).turn("B5");
        QCOMPARE(board.battle().rules->id, "numbers");
        QCOMPARE(board.turn("Joker").battle().piles[0].size(), 20);
        board.turn("Red*").act(ChangeRules{builtIn("numbers-wide"), When::Now});
        QCOMPARE(board.battle().piles[0].size(), 42);
    }

    void whatCannotWorkIsExplained() {
        for (const RuleSet& rules : builtInRules())
            QVERIFY2(problemsOf(rules).empty(), rules.id.c_str());
        RuleSet endless = builtIn("numbers");
        endless.cards.back().effect = Effect::Reshuffle;
        QCOMPARE(problemsOf(endless).at(0).kind, Problem::Kind::TurnNeverEnds);
        RuleSet oneSided = builtIn("numbers");
        setCopies(oneSided, {4, 0}, 2);
        QCOMPARE(problemsOf(oneSided).at(0).side, Black);
    }
};

static const Suite<NumbersTest> numbersSuite("numbers");

} // namespace galloper

#include "numbers_test.moc"
