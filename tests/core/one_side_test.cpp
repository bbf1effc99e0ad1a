#include "core/activation/problems.h"
#include "core/activation/side_numbers.h"
#include "core/bench/shape.h"
#include "core/files/rules_file.h"
#include "tests/support/club.h"

namespace galloper {

/// Numbers and phases that are one side's alone.
class OneSideTest : public QObject {
    Q_OBJECT

    static RuleSet withOwn(const char* id, SideNumber::Of number, int blacks) {
        RuleSet rules = builtIn(id);
        rules.sideNumbers = {{SideId::Black, number, blacks}};
        return rules;
    }

    static RuleSet withRaid() {
        return builtInWith("no-cards", R"("method": null, "phases": [
            {"name": "Raid", "only": "black", "method": {"type": "no-cards"}},
            {"name": "Move", "method": {"type": "no-cards"}},
            {"name": "Rally", "only": "red", "method": {"type": "no-cards"}}])");
    }

    static QString playTurn(Board& board) {
        QStringList played{board.act(TakeGo{}).headline()};
        while (board.battle().turnOpen)
            played << board.act(TakeGo{}).headline();
        return played.join(u", ");
    }

    static Roll rollDue(const Board& board) { return std::get<AskDie>(pending(board.battle())).roll; }

private slots:
    void handsDifferInSize() {
        Board board(withOwn("sections", SideNumber::Of::HandSize, 3));
        for (int press = 0; press < 7; ++press) {
            board.seeded().act(PlayUnattended{});
            for (const auto& [side, size] : {std::pair(SideId::Red, 5), {SideId::Black, 3}})
                QCOMPARE(count(board.battle().hands[side].cards) + owedTo(board.battle(), {side}), size);
        }
        QVERIFY(reopensAndUndoes(board.record()));
    }

    void diceDifferInNumberAndKind() {
        Board board(withOwn("pips", SideNumber::Of::Dice, 2));
        rollAll(board, {6, 4, 5});
        QCOMPARE(board.activations(SideId::Red), 6);
        QCOMPARE(board.activations(SideId::Black), 9);
        QVERIFY(reopensAndUndoes(board.record()));

        Board contest(withOwn("impetus", SideNumber::Of::Die, 8));
        QCOMPARE(rollDue(contest).faces, 20);
        QCOMPARE(rollDue(contest.roll(3)).faces, 8);

        Board first(withOwn("phases", SideNumber::Of::FirstGoDie, 10));
        QCOMPARE(rollDue(first).faces, 6);
        QCOMPARE(rollDue(first.roll(3)).faces, 10);

        Board pool(withOwn("dice-board", SideNumber::Of::PoolSize, 3));
        QCOMPARE(rollDue(pool).dice, 8);
        QCOMPARE(rollDue(rollAll(pool, std::vector(8, 1)).act(TakeGo{})).dice, 3);

        Board pack(withOwn("pack", SideNumber::Of::CommandDie, 10));
        QCOMPARE(rollDue(pack.turn("R")).faces, 6);
        QCOMPARE(rollDue(pack.roll(6).turn("B")).faces, 10);
    }

    void oneSideTiresSooner() {
        Board board(withOwn("bag", SideNumber::Of::ExhaustionPercent, 25), armies({4, 4}));
        board.act(RemoveUnit{UnitId{0}}).act(RemoveUnit{UnitId{4}});
        QVERIFY(!board.battle().sides[SideId::Red].exhausted &&
                board.battle().sides[SideId::Black].exhausted);
    }

    void everyNumberOfEverySetCanBeOneSides() {
        for (const RuleSet& usual : builtInRules()) {
            for (const auto& [number, value] : numbersIn(usual)) {
                RuleSet rules = usual;
                rules.sideNumbers = {{SideId::Black, number, std::max(value - 1, limitsOf(number).first)}};
                if (!problemsOf(rules).empty())
                    continue;
                QVERIFY(parseRules(rulesText(rules)) == rules);
                Game game(openBattle({}, rules, armies({3, 3}), 1));
                QVERIFY2(!dealTurns(game, isBounded(rules) ? 2 : 1), usual.id.c_str());
            }
        }
    }

    void aPhaseIsPlayedOnlyByItsSide() {
        Board board(withRaid());
        for (int turn = 0; turn < 2; ++turn)
            QCOMPARE(playTurn(board), "Black: Raid, Red: Move, Black: Move, Red: Rally");
        QVERIFY(reopensAndUndoes(board.record()));
    }

    void itDoesNotChangeWhoLeadsTheOthers() {
        RuleSet rules = withRaid();
        rules.firstGo.by = FirstGo::By::Turns;
        rules.rollOff = true;
        Board board(rules);
        QCOMPARE(playTurn(rollAll(board, {6, 1})), "Black: Raid, Red: Move, Black: Move, Red: Rally");
        QCOMPARE(playTurn(board), "Black: Raid, Black: Move, Red: Move, Red: Rally");
        QCOMPARE(playTurn(board), "Black: Raid, Red: Move, Black: Move, Red: Rally");
    }

    void aPhaseCanChangeHandsBetweenTurns() {
        RuleSet rules = withRaid();
        Board board(rules);
        playTurn(board);
        rules.phases.front().only = SideId::Red;
        QCOMPARE(playTurn(board.act(ChangeRules{rules})), "Red: Raid, Red: Move, Black: Move, Red: Rally");
    }
};

static const Suite<OneSideTest> oneSideSuite("one_side");

} // namespace galloper

#include "one_side_test.moc"
