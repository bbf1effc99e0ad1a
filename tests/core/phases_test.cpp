#include "core/activation/problems.h"
#include "core/bench/odds.h"
#include "core/bench/shape.h"
#include "core/files/rules_file.h"
#include "tests/support/board.h"
#include "ui/words/play/happenings.h"
#include "ui/words/rules/statement.h"

namespace galloper {

class PhasesTest : public QObject {
    Q_OBJECT

    static constexpr int releasedSets = 15;

    static RuleSet rulesOf(const QByteArray& keys) {
        return parseRules(R"({"format": "galloper-rules", "name": "Club", "version": 2, )" + keys + "}");
    }

    static RuleSet moveThenFire() {
        return rulesOf(R"("phases": [{"name": "Move"}, {"name": "Fire", "reminder": "Guns first."},
                                     {"name": "Morale", "method": {"type": "no-cards"}}],
                          "cards": [{"value": 2, "copies": 1}, {"effect": "end-turn", "owner": "nobody"}],
                          "once_per_turn": true)");
    }

private slots:
    void aTurnGoesThroughItsPhases() {
        Board board(moveThenFire(), armies({3, 3}));
        QVERIFY(problemsOf(moveThenFire()).empty());
        board.turn("R2").act(TickUnit{UnitId{0}}).turn("Joker");
        QCOMPARE(board.headline(), "Joker: the phase ends");
        QCOMPARE(announcementsOf(board.view()), QStringList{"Next phase: Fire: Guns first."});
        QCOMPARE(board.battle().piles.front().left(), 3);
        QVERIFY(board.battle().turnOpen && !isTicked(board.battle(), UnitId{0}));
        board.turn("R2, B2");
        QHOLDS(headlineOf(board.view()).detail, "Fire");
        board.turn("Joker").act(TakeGo{});
        QCOMPARE(board.headline(), "Red: Morale");
        board.act(TakeGo{});
        QVERIFY(!board.battle().turnOpen && board.battle().phase == 0);
        QCOMPARE(board.activations(SideId::Red), 2 + 2 + 3);
        QCOMPARE(board.turn("B2").battle().turn, 2);
        QVERIFY(Record::parse(board.record().text()).game().battle() == board.battle());
    }

    void thePlayersEndTheWholeTurn() {
        Board board(moveThenFire());
        board.turn("Joker, R2").act(EndTurn{});
        QVERIFY(!board.battle().turnOpen && board.battle().phase == 0);
        QCOMPARE(board.battle().piles.front().left(), 3);
    }

    void thePlayersLeaveAPhaseEarlyAndTheTableShowsTheNext() {
        Board board(moveThenFire(), armies({3, 3}));
        QVERIFY(!isBetweenPhases(board.turn("R2").view()));
        QCOMPARE(board.act(EndPhase{}).headline(), "Next: Fire");
        QCOMPARE(board.battle().piles.front().left(), 3);
        QVERIFY(Record::parse(board.record().text()).game().battle() == board.battle());
        QCOMPARE(board.turn("B2").headline(), "Black: activate 2 units");
        QCOMPARE(board.act(EndPhase{}).act(EndPhase{}).headline(), "End of turn 1");
    }

    void aHandIsKeptThroughAPhaseWithNoCards() {
        RuleSet rules = builtIn("hand");
        rules.phases.push_back({"Rally", {}, builtIn("no-cards").phases.front().form});
        Board board(rules);
        for (int presses = 0; presses < 3; ++presses)
            board.seeded().take(press(board.game()));
        const BySide<Hand> held = board.battle().hands;
        QCOMPARE(board.battle().phase, 1);
        board.act(TakeGo{}).act(TakeGo{});
        QVERIFY(board.battle().hands == held && !held[SideId::Red].cards.empty());
        QVERIFY(is<AskAction>(pending(board.battle())));
    }

    void phasesAreSavedAndStated() {
        QVERIFY(parseRules(rulesText(moveThenFire())) == moveThenFire());
        QHOLDS(statementOf(moveThenFire()).front(), "A turn has 3 phases.");
    }

    void whatCannotBeIsNamed() {
        QHOLDS(errorOf([] { rulesOf(R"("phases": [])"); }), "phases: a turn needs at least one phase");
        QHOLDS(errorOf([] { rulesOf(R"("phases": [{}], "method": {"type": "no-cards"})"); }), "method: with");
        QHOLDS(errorOf([] { rulesOf(R"("phases": [{}, {"method": {"type": "tea"}}])"); }),
               "phases 2, method, type");
        RuleSet mixed = moveThenFire();
        mixed.phases[1].form = builtIn("numbers-twin").phases.front().form;
        QCOMPARE(problemsOf(mixed).at(0).kind, Problem::Kind::PhasesDealDifferently);
        QCOMPARE(problemsOf(mixed).at(0).number, 2);
    }

    void theSolverTakesOnlyTheShapesThatItKnows() {
        RuleSet once = moveThenFire();
        once.phases.resize(1);
        RuleSet twice = once;
        twice.phases.resize(2);
        const Subject known(once, armies({3, 3}));
        const Subject unknown(twice, armies({3, 3}));
        QVERIFY(canSolve(known.start()));
        QVERIFY(!canSolve(unknown.start()) && !resetsItself(unknown.rules) && !isStudied(unknown.rules));
        const Odds odds = oddsOf(unknown);
        QCOMPARE(odds.method, Odds::Method::Walked);
        QCOMPARE(odds.activations[0].exactly(4), 0.25);
        QCOMPARE(odds.activations[0].mean(), 2 * oddsOf(known).activations[0].mean());
        for (const RuleSet& rules : std::span(builtInRules()).first(releasedSets))
            QVERIFY2(isStudied(Subject(rules, armies({3, 3})).rules), rules.id.c_str());
    }
};

static const Suite<PhasesTest> phasesSuite("phases");

} // namespace galloper

#include "phases_test.moc"
