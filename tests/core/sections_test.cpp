#include "core/bench/kept_hands.h"
#include "core/bench/shape.h"
#include "core/bench/simulation.h"
#include "core/bench/walk.h"
#include "core/forces/sections.h"
#include "tests/support/club.h"
#include "ui/words/rules/bench.h"

namespace galloper {

/// Cards for the left, the centre and the right.
class SectionsTest : public QObject {
    Q_OBJECT

    /// The first letter of the section of each of Red's units.
    static QString lineOf(const Forces& forces) {
        const std::vector<Flank> sections = sectionsOf(forces, SideId::Red);
        QString line;
        for (const UnitId unit : unitsOf(forces, SideId::Red))
            line += QStringLiteral("?LCR").at(static_cast<int>(sections[static_cast<std::size_t>(unit)]));
        return line;
    }

    static Board playing(const QString& card) {
        Board board(builtInWith("sections", R"("method": {"size": 1})"), threeWings());
        board.turn(card + ", Right 1").act(PlayCard{board.card(card)});
        return board;
    }

private slots:
    void unitsStandWhereTheirCommandsDo() {
        QCOMPARE(lineOf(threeWings()), "LLCCCRR");
        Forces forces = threeWings();
        forces.commands[0].name = "Aile droite";
        forces.commands[2].name = "Linker Flügel";
        QCOMPARE(lineOf(forces), "RRCCCLL");
        for (Command& command : forces.commands)
            command.name = "Leftwich's brigade";
        QCOMPARE(lineOf(forces), "LLCCCRR");
        QCOMPARE(lineOf(armies({10, 1})), "LLLCCCCRRR");
        QCOMPARE(lineOf(armies({1, 1})), "C");
    }

    void aDrawnCardLightsAndLimitsItsSection() {
        Forces forces = threeWings();
        forces.generals.front().stars = 1;
        Board board(builtIn("command-draw"), forces);
        board.roll(6).turn("Centre 2");
        if (board.game().log().turn.plays.empty())
            board.act(PlayCard{board.card("Centre 2")});
        QCOMPARE(litUnits(board), QList({2, 3, 4}));
        QCOMPARE(board.refusalOf(TickUnit{UnitId{6}}), Refusal::Why::AnotherSection);
        QCOMPARE(litUnits(tickAll(board, {2, 4})), QList<int>());
        QVERIFY(reopensAndUndoes(board.record()));
    }

    void aUnitThatIsMovedGoesByItsNewSection() {
        Board board = playing("Left 3");
        QCOMPARE(litUnits(board.act(MoveToSection{UnitId{6}, Flank::Left})), QList({0, 1, 6}));
        QCOMPARE(litUnits(board.act(MoveToSection{UnitId{0}, Flank::Centre})), QList({1, 6}));
        QCOMPARE(lineOf(board.forces()), "CLCCCRL");
        QVERIFY(board.refusalOf(MoveToSection{UnitId{0}, Flank::Both}));
        QVERIFY(reopensAndUndoes(board.record()));
        QCOMPARE(litUnits(board.undo().undo()), QList({0, 1}));
    }

    void aCardForSeveralSectionsHasSoManyForEach() {
        Board flanks = playing("Both flanks");
        QCOMPARE(flanks.activations(SideId::Red), 4);
        QCOMPARE(litUnits(flanks), QList({0, 1, 5, 6}));
        QCOMPARE(flanks.refusalOf(TickUnit{UnitId{3}}), Refusal::Why::AnotherSection);

        Board board = playing("The whole line");
        QCOMPARE(board.activations(SideId::Red), 3);
        QCOMPARE(litUnits(tickAll(board, {2})), QList({0, 1, 5, 6}));
        QVERIFY(isOutOfTurn(tickAll(board, {3}).view(), UnitId{3}));
        QVERIFY(!isOutOfTurn(board.view(), UnitId{2}));
        QVERIFY(reopensAndUndoes(board.record()));
    }

    void aCardForAWholeSectionActivatesAllThatStandThere() {
        Board board = playing("All the centre");
        QCOMPARE(unitsThatActed(board), QList({2, 3, 4}));
        QCOMPARE(board.activations(SideId::Red), 3);
        board.undo().act(RemoveUnit{UnitId{3}}).act(PlayCard{board.card("All the centre")});
        QCOMPARE(unitsThatActed(board), QList({2, 4}));
        QCOMPARE(board.activations(SideId::Red), 2);
        QVERIFY(reopensAndUndoes(board.record()));
    }

    void theOddsOfKeptHandsAgreeWithAWalkOfTheRealRules() {
        for (const int blacksHand : {1, 2, 3}) {
            RuleSet rules = builtInWith("sections", R"("method": {"size": 2})");
            rules.cards = {rules.cards[0], rules.cards[7], rules.cards[10], rules.cards[12]};
            rules.cards[1].copies = 2;
            rules.sideNumbers = {{SideId::Black, SideNumber::Of::HandSize, blacksHand}};
            const Battle start = Subject(rules, armies({9, 1})).start();
            QVERIFY(hasKeptHands(start));
            const Odds solved = solveKeptHands(start).value();
            const Odds walked = walk(start, 10'000'000).value();
            for (int value = -10; value <= 10; ++value) {
                const auto agree = [value](const Distribution& one, const Distribution& other) {
                    return std::abs(one.exactly(value) - other.exactly(value)) < 1e-12;
                };
                for (const Figure figure : allFigures)
                    QVERIFY(agree(figureOf(solved, figure), figureOf(walked, figure)));
                QVERIFY(agree(solved.waits[0], walked.waits[0]) && agree(solved.waits[1], walked.waits[1]));
            }
        }
    }

    void andWithPlayingThem() {
        for (const int blacksHand : {5, 2}) {
            RuleSet rules = builtIn("sections");
            rules.sideNumbers = {{SideId::Black, SideNumber::Of::HandSize, blacksHand}};
            const Subject subject(rules, armies({10, 14}));
            const Odds exact = oddsOf(subject);
            const Odds played = simulate(subject, {3000, 3});
            QVERIFY(exact.exact());
            for (const Figure figure : allFigures) {
                const Distribution& simulated = figureOf(played, figure);
                QVERIFY(std::abs(simulated.mean() - figureOf(exact, figure).mean()) <
                        (4 * played.errorOf(simulated)) + 1e-9);
            }
        }
    }
};

static const Suite<SectionsTest> sectionsSuite("sections");

} // namespace galloper

#include "sections_test.moc"
