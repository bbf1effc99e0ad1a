#include "core/activation/adjust.h"
#include "core/activation/house_rules.h"
#include "core/bench/shape.h"
#include "core/bench/simulation.h"
#include "core/bench/solver.h"
#include "core/bench/walk.h"
#include "core/files/rules_file.h"
#include "core/match.h"
#include "tests/support/board.h"
#include "tests/support/program.h"
#include "ui/words/rules/bench.h"

namespace galloper {

namespace {

double distance(const Odds& one, const Odds& other) {
    double most = std::abs(one.triggers - other.triggers);
    for (const Figure figure : allFigures)
        for (const Odds* odds : {&one, &other})
            for (const auto& [value, chance] : figureOf(*odds, figure).p)
                most = std::max(most, std::abs(figureOf(one, figure).exactly(value) -
                                               figureOf(other, figure).exactly(value)));
    return most;
}

std::vector<Subject> smallDecks() {
    std::vector<Subject> decks;
    const auto add = [&](const char* id, const std::function<void(RuleSet&)>& edit) {
        RuleSet rules = builtIn(id);
        setValues(rules, {{1, 3}, {2, 5}}, 2);
        setCopies(rules, {2, 1}, 2);
        edit(rules);
        decks.emplace_back(rules, armies({3, 2}, {4, 2}));
    };
    add("numbers", [](RuleSet&) {});
    add("numbers", [](RuleSet& r) { r.runs = {2, 0}; });
    add("numbers", [](RuleSet& r) { setJokers(r, 0), r.runs.diminishTo = 1; });
    add("numbers", [](RuleSet& r) { setJokers(r, 3), r.stopsToEnd = 2, r.needsReadyUnit = true; });
    add("numbers", [](RuleSet& r) { r.test = Test{4}, giveTargets(r, {{.target = 3}}); });
    add("numbers", [](RuleSet& r) {
        r.chance = {.blanks = 1, .drawn = ChanceDeck::Drawn::OnTrigger};
        r.cards.push_back({.effect = Effect::Tactic, .owner = Owner::Red, .title = "King"});
    });
    add("pack", [](RuleSet& r) { r.runs.cap = 2; });
    add("pack", [](RuleSet& r) { r.test->tries = 3, r.cards.push_back({.owner = Owner::Black}); });
    add("unit-cards", [](RuleSet& r) { r.cards[2].copies = 0; });
    return decks;
}

} // namespace

class BenchTest : public QObject {
    Q_OBJECT
private slots:
    void theReferenceOddsHold() { QCOMPARE(checkReference("odds.json", "odds"), "6 hold"); }

    void theSolverAgreesWithAWalkOfTheRealRules() {
        for (const Subject& deck : smallDecks()) {
            QVERIFY(canSolve(deck.start()));
            QVERIFY(distance(solve(deck.start(), Depth::Everything).value(),
                             walk(deck.start(), 10'000'000).value()) < 1e-12);
        }
    }

    void simulationAgreesWithinItsError() {
        for (const char* id : {"numbers", "pack", "general-decks"}) {
            const Subject subject(builtIn(id), armies({6, 6}, {5, 1}));
            const Odds exact = oddsOf(subject);
            const Odds estimate = simulate(subject, {6000, 3});
            QVERIFY(exact.exact() && !estimate.exact());
            for (const Figure figure : allFigures) {
                const Distribution& simulated = figureOf(estimate, figure);
                QVERIFY(std::abs(simulated.mean() - figureOf(exact, figure).mean()) <
                        (4 * estimate.errorOf(simulated)) + 1e-9);
            }
        }
    }

    void aSeedGivesTheSameOnAnyNumberOfThreads() {
        const Subject subject(builtIn("numbers-twin"), armies({6, 6}));
        QVERIFY(simulate(subject, {5000, 9, 1}) == simulate(subject, {5000, 9, 3}));
        QVERIFY(simulate(subject, {5000, 9, 1}) != simulate(subject, {5000, 8, 1}));
    }

    void aHugeDeckFallsBackAndSaysSo() {
        const Ran ran = runGalloper("odds numbers --values 1-30 --copies 40 --json");
        QCOMPARE(ran.json()["exact"], false);
        QVERIFY(ran.json()["cards"].toObject()["stderr"].toDouble() > 0);
        QHOLDS(ran.err, "Too large to solve");
    }

    void aGivenUnitMissesHalfOfTurns() {
        const Subject subject(builtIn("unit-cards"), armies({5, 8}));
        QCOMPARE(chanceUnitIdles(subject, oddsOf(subject, Depth::Means), SideId::Black).value(), 0.5);
    }

    void balancingFindsTheWantedRatio() {
        const std::vector<Proposal> proposals = balance(builtIn("numbers"), armies({12, 8}), 1.5);
        QCOMPARE(count(proposals), 4);
        QVERIFY(std::abs(proposals.front().ratio - 1.5) < 0.06);
        QVERIFY(balance(builtIn("pack"), armies({12, 8}), 1.5).empty());
    }

    void luckFollowsTheGeneralsOfEachTurn() {
        Board board(builtIn("numbers-graded"), armies({5, 5}, {3, 3}));
        board.turn("R3, Joker")
            .act(Muster{{General{GeneralId{0}, "Promoted", 5, SideId::Red}}})
            .turn("R6, Joker, R4");
        const Luck luck = luckOf(board.game().turns());
        QCOMPARE(luck.had[SideId::Red], 9);
        QCOMPARE(luck.expected[SideId::Red], 24.0 + 30);
    }
};

static const Suite<BenchTest> benchSuite("bench");

} // namespace galloper

#include "bench_test.moc"
