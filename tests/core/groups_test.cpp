#include "tests/support/club.h"

namespace galloper {

/// Several units that act on one roll, or for the price of one.
class GroupsTest : public QObject {
    Q_OBJECT

    static constexpr ToggleGroup pick{SideId::Red};

private slots:
    void aGroupThatFailsIsNotTooMany() {
        Board board(builtIn("command-roll"), threeWings());
        tickAll(board.act(pick), {0, 1}).act(Press{});
        rollAll(board, {6, 5});
        QCOMPARE(board.last().failed.size(), 2U);
        QVERIFY(!isOutOfTurn(board.view(), UnitId{0}) && !isOutOfTurn(board.view(), UnitId{1}));
    }

    void oneRollOrdersThemAllOrNone() {
        Board board(builtIn("command-roll"), threeWings());
        tickAll(board.act(pick), {2, 3, 4, 3}).act(Press{});
        QCOMPARE(unitsThatActed(rollAll(board, {4, 4})), QList({2, 4}));
        QCOMPARE(board.activations(SideId::Red), 2);
        QVERIFY(!board.battle().inHand.grouping);
        QVERIFY(reopensAndUndoes(board.record()));
        board.undo().roll(5);
        QCOMPARE(board.activations(SideId::Red), 0);
        QVERIFY(markOf(board.battle(), UnitId{2}).failed && markOf(board.battle(), UnitId{4}).failed);
    }

    void theRollIsTheHardestOfTheirs() {
        Board low(builtIn("command-roll"), threeWings());
        tickAll(low.act(TakeLoss{UnitId{3}, 2}).act(pick), {2, 3}).act(Press{});
        QCOMPARE(std::get<AskDie>(pending(low.battle())).roll.target, 6);

        Forces forces = threeWings();
        forces.units[5].targets["Move"] = 9;
        Board high(builtInWith("until-failure", R"("largest_group": 3)"), forces);
        tickAll(high.act(pick), {0, 5}).act(Press{});
        QCOMPARE(std::get<AskDie>(pending(high.battle())).roll.target, 9);
    }

    void oneGeneralRollsOnlyForHisOwn() {
        Board board(builtIn("command-roll"), threeWings());
        QCOMPARE(tickAll(board.act(pick), {2}).refusalOf(TickUnit{UnitId{0}}), Refusal::Why::GroupIsMixed);
    }

    void aGroupHasALimitWhichMayBeOneSides() {
        RuleSet rules = builtIn("command-roll");
        Board usual(rules, armies({6, 6}));
        QCOMPARE(tickAll(usual.act(pick), {0, 1, 2, 3}).refusalOf(TickUnit{UnitId{4}}),
                 Refusal::Why::GroupIsFull);
        rules.sideNumbers = {{SideId::Red, SideNumber::Of::LargestGroup, 2}};
        Board board(rules, armies({6, 6}));
        QCOMPARE(tickAll(board.act(pick), {0, 1}).refusalOf(TickUnit{UnitId{2}}), Refusal::Why::GroupIsFull);
        QCOMPARE(Board(builtIn("until-failure")).refusalOf(pick), Refusal::Why::NotAsked);
    }

    void onePointPaysForThemAll() {
        Board board(builtIn("pips"), threeWings());
        tickAll(board.roll(3).act(pick), {0, 1, 2});
        QCOMPARE(ticksOnThisCard(board.battle(), SideId::Red), 1);
        QVERIFY(reopensAndUndoes(board.record()));
        QCOMPARE(unitsThatActed(tickAll(board, {0})), QList<int>());
        tickAll(board.undo().act(pick), {3});
        QCOMPARE(ticksOnThisCard(board.battle(), SideId::Red), 2);
        QCOMPARE(unitsThatActed(board), QList({0, 1, 2, 3}));
    }

    void aGroupEndsWithItsGo() {
        for (const char* id : {"pips", "numbers-twin", "command-dice", "hand"}) {
            Board board(builtInWith(id, R"("largest_group": 3)"), threeWings());
            while (board.seeded().refusalOf(pick))
                board.act(PlayUnattended{});
            tickAll(board.act(pick), {0});
            for (const int plays = board.battle().cardsTurned; board.battle().cardsTurned == plays;)
                board.act(PlayUnattended{});
            QVERIFY2(!board.battle().inHand.grouping && board.battle().inHand.group.empty(), id);
        }
    }

    void onePointOfImpetusPaysForThemAll() {
        Board board(builtInWith("impetus", R"("largest_group": 3)"), threeWings());
        rollAll(board, {9, 6}).act(NextCard{}).turn("Foot advance");
        tickAll(board.act(pick), {0, 3, 6}).act(Press{});
        QCOMPARE(unitsThatActed(board), QList({0, 3, 6}));
        QCOMPARE(std::get<forms::points::ContestState>(board.battle().inHand.state).points, 1);
        QVERIFY(reopensAndUndoes(board.record()));
    }

    void aGroupTakesOneUnitsGo() {
        Board board(builtInWith("alternating", R"("largest_group": 2)"), threeWings());
        tickAll(board.act(pick), {3, 5}).act(Press{});
        QCOMPARE(unitsThatActed(board), QList({3, 5}));
        QCOMPARE(board.activations(SideId::Red), 2);
        QCOMPARE(unitsThatActed(board.act(Press{})), QList({3, 5, 7}));
        QVERIFY(reopensAndUndoes(board.record()));
    }
};

static const Suite<GroupsTest> groupsSuite("groups");

} // namespace galloper

#include "groups_test.moc"
