#include "core/activation/adjust.h"
#include "core/activation/house_rules.h"
#include "core/battle/game/view.h"
#include "core/match.h"
#include "tests/support/board.h"

namespace galloper {

using enum SideId;

/// A worked example of each system in which cards are plain, name units or are chosen.
class SystemsTest : public QObject {
    Q_OBJECT
    static int target(const Board& board) { return std::get<AskDie>(pending(board.battle())).roll.target; }

private slots:
    void thePackRollsAgainstTheCommander() {
        Board board(builtIn("pack"), armies({2, 1}, {5, 1}));
        QCOMPARE(target(board.turn("Red")), 2);
        QCOMPARE(target(board.roll(2).turn("Black")), 5);
        QCOMPARE(board.roll(4).headline(), "Black: the roll fails");
        board.turn("Red d1");
        QCOMPARE(board.activations(Red), 1);
        QVERIFY(!board.battle().turnOpen);
    }

    void thePackHasThreeScalesAndLargerDice() {
        RuleSet rules = builtIn("pack");
        setDie(rules, 10);
        for (const auto& [scale, needed] : {std::pair{"four", 5}, {"five", 6}, {"three", 4}}) {
            setScale(rules, scale);
            Board board(rules, armies({2, 2}, {1, 1}));
            QCOMPARE(target(board.turn("Red")), needed);
            QCOMPARE(board.refusalOf(RollDie{11}), Refusal::Why::NotOnDie);
            QCOMPARE(board.roll(10).activations(Red), 1);
        }
    }

    void thePackCanKeepTurningUntilSomebodyActs() {
        Board board(builtIn("pack"), armies({30, 30}, {1, 1}));
        board.record().enter(PlayOptions{.keepTurning = true});
        for (int presses = 0; presses < 5; ++presses)
            QCOMPARE(board.take(press(board.game())).last().worth->activations, 1);
        QVERIFY(board.battle().cardsTurned > 5);
    }

    void aUnitsOwnGeneralRolls() {
        RuleSet rules = builtIn("pack");
        rules.test->ownGeneral = true;
        Forces forces = armies({2, 2}, {1, 1});
        amend(forces, General{GeneralId{2}, "Colonel", 5, CommandId{0}});
        QCOMPARE(target(Board(rules, forces).turn("Red").act(NameUnit{UnitId{1}})), 2);
    }

    void actingAgainGetsHarder() {
        RuleSet rules = builtIn("pack");
        rules.test->tries = 3;
        Board board(rules, armies({5, 1}));
        for (const int needed : {4, 5, 6}) {
            QCOMPARE(target(board.turn("Red").act(NameUnit{UnitId{0}})), needed);
            board.roll(6);
        }
        QCOMPARE(board.turn("Red").refusalOf(NameUnit{UnitId{0}}), Refusal::Why::UnitCannotAct);
    }

    void theBagNeedsNoRoll() { QCOMPARE(Board(builtIn("bag")).turn("Red, Red, Black").activations(Red), 2); }

    void aFullPackWastesCardsThatStillCountInRuns() {
        Board board(builtIn("full-pack"), armies({2, 2}));
        QCOMPARE(board.battle().piles[0].size(), 52);
        QCOMPARE(board.turn("KH, 2D, 7H").game().log().totals[Red], (Figures{3, 2, 3, 2}));
    }

    void withNoCardsSidesTakeGoesInOrder() {
        Board board(builtIn("no-cards"), armies({2, 3, 4}));
        QCOMPARE(board.act(TakeGo{}).act(TakeGo{}).act(TakeGo{}).headline(), "Blue: your go");
        QCOMPARE(board.act(TakeGo{}).battle().turn, 2);
    }

    void unitCardsEndOnTheSecondStop() {
        RuleSet rules = builtIn("unit-cards");
        setStopsToEnd(rules, 2);
        Board board(rules, armies({2, 2}));
        board.turn("Red unit 2, Red Double move, Stop");
        QCOMPARE(board.activations(Red), 1);
        QVERIFY(isTicked(board.battle(), UnitId{1}) && board.battle().turnOpen);
        QVERIFY(!board.turn("Stop").battle().turnOpen);
    }

    void aCommandsCardCountsItsUnits() {
        RuleSet rules = builtIn("unit-cards");
        rules.cards[0].repeat = Repeat::NamingCommand;
        Board board(rules, armies({3, 2}));
        QCOMPARE(board.act(TurnCard{{.side = Red, .command = CommandId{0}}}).activations(Red), 3);
    }

    void aTokenPullsACardBeforeTheTurnEnds() {
        RuleSet rules = builtIn("unit-cards");
        rules.tokens = 1;
        Board board(rules, armies({2, 2}));
        board.turn("Stop").act(SpendToken{board.card("Black unit 1")});
        QCOMPARE(board.activations(Black), 1);
        QCOMPARE(board.refusalOf(SpendToken{board.card("Black unit 2")}), Refusal::Why::NoToken);
        QCOMPARE(board.act(EndTurn{}).game().log().turn.ending, Ending::Card);
    }

    void aHandOfUnitsIsPlayedAndThenRolledFor() {
        Board board(builtIn("unit-hand"), armies({3, 2}));
        board.turn("Red unit 1, Red unit 3, Black unit 2");
        for (const char* card : {"Red unit 3", "Black unit 2", "Red unit 1"})
            board.act(PlayCard{board.card(card)});
        QCOMPARE(board.roll(4).headline(), "Black: no more this turn");
        board.roll(3).turn("Red unit 2");
        QCOMPARE(board.activations(Red), 3);
        QVERIFY(!board.battle().turnOpen);
    }

    void theCommandDrawGivesOneToThreeCards() {
        for (const auto& [pips, cards] : {std::pair{5, 1}, {4, 2}, {3, 2}, {2, 3}})
            QCOMPARE(owedTo(Board(builtIn("command-draw")).roll(pips).battle(), {Red}), cards);
        Board board(builtIn("command-draw"));
        board.roll(4).turn("Left 1, Right 3").take(playUnattended(board.game()));
        QCOMPARE(board.activations(Red), 3);
        QVERIFY(board.battle().hands[Red].cards.empty());
        QCOMPARE(board.battle().piles[0].left(), 28);
    }

    void aHandPaysForActionsAndStaysSecret() {
        Board board(builtIn("hand"));
        board.turn("1, 1, 2, 3, Second wind, 3, 3, 3, 3, 3");
        QCOMPARE(board.view().piles[0].unseen.left(), 36);
        QVERIFY(!board.view({Black}).hands[Red].cards.front());
        const Card one = board.card("1");
        QCOMPARE(board.refusalOf(TakeAction{1, {one}}), Refusal::Why::CostNotMet);
        board.act(TakeAction{1, {one, one}});
        QCOMPARE(board.activations(Red), 1);
        QCOMPARE(count(board.turn("2").battle().hands[Red].cards), 4);
        board.act(TakeAction{2, {board.card("3")}}).act(PlayCard{board.card("Second wind")});
        QCOMPARE(board.headline(), "Red: Second wind");
        QCOMPARE(owedTo(board.battle(), {Red}), 0);
    }

    void delayedOrdersWaitForAnActivation() {
        RuleSet rules = builtIn("unit-cards");
        rules.orders = Orders::Delayed;
        Board board(rules, armies({2, 2}));
        board.act(GiveOrder{UnitId{0}, "Hold"}).turn("Stop").act(GiveOrder{UnitId{0}, "Charge"});
        QCOMPARE(board.forces()[UnitId{0}].order, "Hold");
        QCOMPARE(carryingOn(board.battle(), Red), std::vector{UnitId{0}});
        QCOMPARE(board.turn("Red unit 1").forces()[UnitId{0}].order, "Charge");
        QVERIFY(carryingOn(board.battle(), Red).empty());
    }

    void aGeneralSparesUnitsTheirCardOrRoll() {
        RuleSet rules = builtIn("pack");
        rules.withGeneral = rules.commandRadius = true;
        Forces forces = armies({3, 3});
        forces.units[0].withGeneral = true;
        forces.units[2].inRadius = false;
        Board board(rules, forces);
        QCOMPARE(board.battle().piles[0].size(), 5);
        QCOMPARE(board.turn("Red").act(NameUnit{UnitId{1}}).activations(Red), 1);
        QCOMPARE(target(board.turn("Red")), 4);
    }
};

static const Suite<SystemsTest> systemsSuite("systems");

} // namespace galloper

#include "systems_test.moc"
