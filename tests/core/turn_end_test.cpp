#include "core/files/disk.h"
#include "core/files/rules_file.h"
#include "core/match.h"
#include "tests/support/board.h"
#include "ui/table/stage/showing.h"
#include "ui/words/play/happenings.h"

namespace galloper {

using enum SideId;

/// When things are told and put away, as a player at the table meets them.
class TurnEndTest : public QObject {
    Q_OBJECT
    static Board atTable(const RuleSet& rules, const Forces& forces) {
        Board board(rules, forces);
        board.record().setPacing(Pacing::AtTable);
        return board;
    }
    static QString news(const Board& board) { return announcementsOf(board.view()).join(u' '); }
    static Board& space(Board& board) { return board.take(press(board.game())); }

private slots:
    void anEventLastsUntilTheLastCardHasBeenPlayed() {
        RuleSet rules = builtIn("bag");
        rules.chance = {.events = {{.title = "Rain",
                                    .strikes = ChanceEvent::Strikes::Everyone,
                                    .lasts = ChanceEvent::Lasts::Turns}},
                        .drawn = ChanceDeck::Drawn::ByHand};
        Board board = atTable(rules, armies({1, 1}));
        board.act(DrawChance{0}).turn("Red, Black");
        QCOMPARE(board.headline(), "Black: activate 1 unit");
        QCOMPARE(count(board.battle().inForce), 1);
        QCOMPARE(news(board), "");
        QCOMPARE(space(board).headline(), "End of turn 1");
        QCOMPARE(news(board), "No longer in force: Rain.");
        QCOMPARE(board.turn("Red").battle().turn, 2);
    }

    void unitsUnderOldOrdersAreListed() {
        RuleSet rules = builtIn("numbers");
        rules.orders = Orders::Standing;
        Board board = atTable(rules, armies({2, 2}));
        board.turn("R3").act(GiveOrder{UnitId{0}, "Advance"}).turn("Joker");
        QCOMPARE(news(board), "");
        QCOMPARE(news(board.turn("B3, Joker")), "Red: now move on their old orders: Red unit 1 (Advance).");
    }

    void someStatesPassWithTheTurn() {
        Board board = atTable(builtIn("numbers"), armies({2, 2}));
        board.turn("R3")
            .act(ToggleState{UnitId{0}, {"pinned", UnitState::Cleared::AtTurnsEnd}})
            .act(ToggleState{UnitId{0}, {"in square"}});
        QCOMPARE(news(board.turn("Joker")), "Red unit 1: no longer pinned.");
        QCOMPARE(board.forces()[UnitId{0}].states, std::vector<UnitState>{{"in square"}});
        QVERIFY(board.act(ToggleState{UnitId{0}, {"in square"}}).forces()[UnitId{0}].states.empty());
        QCOMPARE(count(statesOf(board.battle())), 2);
    }

    void theLastTurnIsAnnounced() {
        RuleSet rules = builtIn("numbers");
        rules.lastTurn = 2;
        Board board = atTable(rules, armies({2, 2}));
        QCOMPARE(news(board.turn("R3, Joker")), "The next turn is the last.");
        QVERIFY(!isOutOfTime(board.turn("B3").battle()));
        QCOMPARE(board.turn("Joker").headline(), "The last turn is over");
    }

    void aFullPackEndsOnceEveryUnitHasActed() {
        Board board = atTable(builtIn("full-pack"), armies({6, 5}));
        board.seeded();
        while (board.activations(Red) + board.activations(Black) < 11)
            QVERIFY(space(board).view().log.turn.plays.back().packCard);
        QCOMPARE(space(board).headline(), "End of turn 1");

        Game unattended(openBattle({}, builtIn("full-pack"), armies({6, 5}), 1));
        QVERIFY(!dealTurns(unattended, 1));
        QCOMPARE(count(unattended.log().turn.plays), 52);
    }

    void aBonusCardLiesByItsSideUntilItIsUsed() {
        Board board = atTable(builtIn("unit-cards"), armies({2, 2}));
        board.turn("Red Double move, Black unit 1");
        QCOMPARE(board.battle().inForce.at(0).title, "Double move");
        QCOMPARE(board.battle().inForce.at(0).side, Red);
        QCOMPARE(board.act(UseKeptCard{0}).battle().inForce.at(0).used, 1);
        QVERIFY(board.turn("Stop").battle().inForce.empty());
    }

    void aHoldBlunderLiesOnItsCommand() {
        RuleSet rules = builtIn("numbers");
        rules.blunders = {.live = BlunderRules::Live::CourtCards};
        constexpr int queen = 47;
        Board board = atTable(rules, armies({2, 2}));
        board.act(PickSecret{queen}).act(PickSecret{0}).turn("B3");
        QCOMPARE(blunderOnCard(board.view({Red})), Blunder::Hold);
        QVERIFY(!blunderOnCard(board.view()));
        QCOMPARE(board.act(PlayBlunder{Red, {CommandId{1}, Blunder::Hold}}).headline(), "A blunder: Hold!");
        QCOMPARE(board.turn("R3").battle().inForce.at(0).command, CommandId{1});
    }

    void aCommandsUnitsRollBeyondTheRadius() {
        Forces forces = armies({3, 3});
        for (Unit& unit : forces.units)
            unit.inRadius = false;
        Game game(openBattle({}, readRules(dataFile("table/radius-command.galloper-rules")), forces, 1));
        QVERIFY(!dealTurns(game, 1));
        QCOMPARE(std::ranges::count_if(game.log().turn.remarks, is<DieRolled, Event>, &Remark::event), 6);
    }

    void idlenessCountsFromTheChangeOfRules() {
        Board board(builtIn("numbers"), armies({2, 2}));
        board.turn("J, J, J, J, J").act(ChangeRules{builtIn("unit-cards")});
        QVERIFY(!idleTurns(board.turn("Stop, Stop").battle(), UnitId{0}));
        QCOMPARE(idleTurns(board.turn("Stop").battle(), UnitId{0}), 3);
    }

    void aRollOffShowsBothDice() {
        RuleSet rules = builtIn("numbers-twin");
        rules.rollOff = true;
        Board board = atTable(rules, armies({2, 2}));
        QCOMPARE(count(showingIn(board.roll(2).roll(5).view(), false).rolls), 2);
    }

    void aRollForTheNextGoCoversNoOldCard() {
        Board board = atTable(builtIn("command-draw"), armies({4, 4}));
        board.seeded();
        while (board.game().log().turn.plays.empty())
            space(board);
        QVERIFY(showingIn(board.view(), false).card);
        QVERIFY(!showingIn(space(board).view(), false).card);
        QCOMPARE(count(showingIn(board.view(), false).rolls), 1);
    }
};

static const Suite<TurnEndTest> turnEndSuite("turn_end");

} // namespace galloper

#include "turn_end_test.moc"
