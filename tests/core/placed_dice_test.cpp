#include "tests/support/club.h"

namespace galloper {

/// Pools whose dice are placed on units and on a board.
class PlacedDiceTest : public QObject {
    Q_OBJECT

    static constexpr int moreDice = 0;
    static constexpr int hardBlows = 1;
    static constexpr int standFirm = 2;
    static constexpr int giveGround = 3;

    static int diceDue(const Board& board) { return std::get<AskDie>(pending(board.battle())).roll.dice; }

    static QList<int> inHand(const Board& board) {
        const std::vector<int> dice = shownOf(board.battle().inHand).dice;
        return {dice.begin(), dice.end()};
    }

private slots:
    void thePoolGoesByUnitsUpToItsLimit() {
        QCOMPARE(diceDue(Board(builtIn("dice-board"), armies({3, 3}))), 3);
        QCOMPARE(diceDue(Board(builtIn("dice-board"), armies({12, 3}))), 8);
        QCOMPARE(diceDue(Board(builtIn("dice-board"), armies({3, 3})).act(RemoveUnit{UnitId{0}})), 2);
        QCOMPARE(diceDue(Board(builtInWith("dice-board", R"("method": {"one_for_each_unit": false})"),
                               armies({3, 3}))),
                 8);
    }

    void aUnitTakesThePoorestDieThatWillDo() {
        Forces forces = armies({4, 4});
        forces.units[0].quality = forces.units[1].quality = "Raw";
        Board board(builtIn("dice-board"), forces);
        QCOMPARE(inHand(tickAll(rollAll(board, {2, 5, 1, 3}), {2})), QList({5, 3, 2}));
        QCOMPARE(inHand(tickAll(board, {0})), QList({3, 2}));
        QVERIFY(board.refusalOf(NameUnit{UnitId{1}}));
        QCOMPARE(unitsThatActed(board.act(Press{})), QList({0, 2, 3}));
        QCOMPARE(board.activations(SideId::Red), 3);
        QVERIFY(reopensAndUndoes(board.record()));
    }

    void asManyActAsCan() {
        Forces forces = armies({3, 3});
        forces.units[2].quality = "Raw";
        Board board(builtIn("dice-board"), forces);
        QCOMPARE(unitsThatActed(rollAll(board, {4, 1, 1}).act(Press{})), QList({0, 1, 2}));
    }

    void aRareDieBuysTwoMoreOnceInAGo() {
        Board board(builtIn("dice-board"), armies({3, 3}));
        QCOMPARE(diceDue(rollAll(board, {6, 2, 1}).act(PlaceDice{moreDice})), 2);
        QVERIFY(reopensAndUndoes(board.roll(6).record()));
        QCOMPARE(inHand(board.roll(3)), QList({6, 3, 2, 1}));
        QCOMPARE(board.refusalOf(PlaceDice{moreDice}), Refusal::Why::NotAsked);
        QVERIFY(board.battle().placed.empty());
        QCOMPARE(inHand(board.undo().undo().undo()), QList({6, 2, 1}));
    }

    void diceOnTheBoardStayAndAreNotRolled() {
        Board board(builtIn("dice-board"), armies({5, 1}));
        rollAll(board, {1, 2, 3, 3, 3});
        QCOMPARE(board.refusalOf(PlaceDice{standFirm}), Refusal::Why::NotAsked);
        QCOMPARE(inHand(board.act(PlaceDice{giveGround}).act(PlaceDice{hardBlows})), QList({3, 3}));
        QCOMPARE(board.refusalOf(PlaceDice{hardBlows}), Refusal::Why::NotAsked);
        board.act(TakeGo{}).roll(1).act(TakeGo{});
        QVERIFY(!board.battle().turnOpen);
        QCOMPARE(diceDue(board), 2);
        QCOMPARE(diceDue(board.act(SpendDice{SideId::Red, giveGround})), 4);
        QVERIFY(reopensAndUndoes(board.record()));
    }

    void onlySomeAbilitiesAreUsedInTheEnemysGo() {
        Board board(builtIn("dice-board"), armies({3, 3}));
        rollAll(board, {4, 2, 1}).act(PlaceDice{hardBlows}).act(PlaceDice{standFirm});
        QVERIFY(!board.refusalOf(SpendDice{SideId::Red, hardBlows}));
        rollAll(board.act(TakeGo{}), {1, 1, 1});
        QCOMPARE(board.refusalOf(SpendDice{SideId::Red, hardBlows}), Refusal::Why::NotAsked);
        QCOMPARE(board.refusalOf(SpendDice{SideId::Black, standFirm}), Refusal::Why::NotAsked);
        QCOMPARE(count(board.act(SpendDice{SideId::Red, standFirm}).battle().placed), 1);
        QCOMPARE(inHand(board), QList({1, 1, 1}));
        QVERIFY(is<AbilityUsed>(board.game().log().turn.remarks.back().event));
        QVERIFY(reopensAndUndoes(board.record()));
    }

    void aSideWithAllItsDiceOnTheBoardCanFreeThemOrPass() {
        Board board(builtIn("dice-board"), armies({1, 1}));
        board.roll(1).act(PlaceDice{hardBlows}).roll(1).act(TakeGo{});
        QCOMPARE(board.battle().turn, 1);
        QCOMPARE(diceDue(board.act(SpendDice{SideId::Red, hardBlows})), 1);
        QCOMPARE(board.undo().act(Press{}).view().question.seat.side, SideId::Black);
    }

    void theQuickActThenTheEnemyThenTheRest() {
        Forces forces = armies({4, 2});
        forces.units[3].quality = "Elite";
        Board board(builtIn("reaction-dice"), forces);
        QCOMPARE(unitsThatActed(rollAll(board, {2, 1, 5, 6}).act(Press{})), QList({0, 3}));
        QCOMPARE(unitsThatActed(board.act(Press{})), QList({0, 3, 4, 5}));
        QCOMPARE(board.act(Press{}).last().ticked, std::vector({UnitId{1}, UnitId{2}}));
        QCOMPARE(board.activations(SideId::Red), 4);
        QVERIFY(!board.battle().turnOpen);
        QCOMPARE(diceDue(board), 4);
        QVERIFY(reopensAndUndoes(board.record()));
    }

    void aUnitWaitsWithItsDieUntilTheTurnEnds() {
        Board board(builtIn("reaction-dice"), armies({3, 2}));
        rollAll(board, {1, 1, 4}).act(PlaceDice{.unit = UnitId{0}}).act(PlaceDice{.unit = UnitId{2}});
        board.act(Press{}).act(SpendDice{.side = SideId::Red, .unit = UnitId{2}});
        QCOMPARE(unitsThatActed(board), QList({2, 3, 4}));
        QVERIFY(reopensAndUndoes(board.record()));
        QCOMPARE(board.act(Press{}).activations(SideId::Red), 3);
        QVERIFY(!board.battle().turnOpen && board.battle().placed.empty());
    }

    void aLargePoolTakesSeveralThrows() {
        Board board(builtIn("reaction-dice"), armies({30, 2}));
        QVERIFY(reopensAndUndoes(rollAll(board, std::vector(13, 1)).record()));
        QCOMPARE(count(inHand(rollAll(board, std::vector(17, 3)))), 30);
        QCOMPARE(board.act(Press{}).activations(SideId::Red), 13);

        Board seeded(builtIn("reaction-dice"), armies({30, 2}));
        QCOMPARE(count(std::get<PoolRolled>(*seeded.seeded().act(Press{}).last().working).pips), 30);
        QVERIFY(reopensAndUndoes(seeded.record()));
    }
};

static const Suite<PlacedDiceTest> placedDiceSuite("placed_dice");

} // namespace galloper

#include "placed_dice_test.moc"
