#include "core/files/army_file.h"
#include "core/match.h"
#include "tests/support/board.h"
#include "ui/words/play/happenings.h"
#include "ui/words/report/aftermath.h"

namespace galloper {

using enum SideId;

namespace {

constexpr GeneralId redsGeneral{0};
constexpr GeneralId blacksGeneral{1};

/// Red has lost 3 points of one unit, all of another, and its general's life. Black's general is wounded.
Board foughtOut() {
    Board board(builtIn("numbers-graded"), armies({3, 2}, {5, 3}));
    board.turn("R4")
        .act(TakeLoss{UnitId{0}, 3})
        .act(RemoveUnit{UnitId{1}})
        .act(ToggleState{UnitId{2}, {"shaken"}})
        .act(ReportGeneral{redsGeneral, Fate::Killed, General{GeneralId{2}, "Pulleine", 1}})
        .act(ReportGeneral{blacksGeneral, Fate::Wounded});
    return board;
}

std::vector<int> strengthsOf(const Forces& forces, SideId side) {
    std::vector<int> strengths;
    for (const UnitId unit : unitsOf(forces, side))
        strengths.push_back(strengthLeft(forces[unit]));
    return strengths;
}

Forces nextForces(const Forces& forces, Recovery recovery, Seed seed = 1) {
    return survivorsOf(
        forces,
        proposeAftermath(forces, Black, recovery, Destroyed::Recover, seed, {unitsOf(forces, Black).front()}),
        "Isandlwana");
}

} // namespace

class AftermathTest : public QObject {
    Q_OBJECT
private slots:
    void aSuccessorTakesThePostAndChangesTheCards() {
        Board board = foughtOut();
        QHOLDS(announcementsOf(board.view()).join(u' '), "General 0 is killed. Pulleine now commands Red");
        QCOMPARE(board.turn("Joker").numbers(Red), "2×4 3×4 4×4");
        QCOMPARE(board.refusalOf(
                     ReportGeneral{GeneralId{2}, Fate::Fled, *findGeneral(board.forces(), redsGeneral)}),
                 Refusal::Why::BadMuster);
        QCOMPARE(generalAt(forcesForRefight(board.game()), Red)->name, "General 0");
    }

    void theLikelyWinnerIsNotTheExhaustedSide() {
        QCOMPARE(likelyWinner(foughtOut().battle()), Black);
        QCOMPARE(likelyWinner(Board(builtIn("numbers")).act(TakeLoss{UnitId{10}}).battle()), Red);
        QVERIFY(!likelyWinner(Board(builtIn("numbers")).battle()));
    }

    void theLossesAreSummed() {
        QCOMPARE(casualtiesText(foughtOut().forces(), Red).join(u'|'),
                 "Strength lost: 7 of 12|Units lost, 1 of 3: Red unit 2|General 0: killed");
    }

    void destroyedUnitsCanStayLost() {
        const Forces forces = foughtOut().forces();
        const Aftermath aftermath = proposeAftermath(forces, Black, Recovery::Half, Destroyed::StayLost, 1);
        QCOMPARE(strengthsOf(survivorsOf(forces, aftermath, {}), Red), (std::vector{2, 4}));
    }

    void eachRuleGivesBackItsShare() {
        const Forces forces = foughtOut().forces();
        QCOMPARE(strengthsOf(nextForces(forces, Recovery::None), Red), (std::vector{1, 4}));
        QCOMPARE(strengthsOf(nextForces(forces, Recovery::Half), Red), (std::vector{2, 2, 4}));
        QCOMPARE(strengthsOf(nextForces(forces, Recovery::All), Red), (std::vector{4, 4, 4}));
    }

    void eachLostPointIsRolledFor() {
        const Forces forces = foughtOut().forces();
        std::set<int> outcomes;
        for (Seed seed = 1; seed <= 60; ++seed) {
            const Survivor hurt =
                proposeAftermath(forces, Black, Recovery::Roll, Destroyed::Recover, seed).units.at(0);
            QCOMPARE(count(hurt.rolls), 3);
            QCOMPARE(hurt.strength,
                     1 + std::ranges::count_if(hurt.rolls, [](int pips) { return pips >= 4; }));
            outcomes.insert(hurt.strength);
        }
        QCOMPARE(outcomes, (std::set{1, 2, 3, 4}));
    }

    void theDeadStayDeadAndTheVictorsAreHonoured() {
        const Forces next = nextForces(foughtOut().forces(), Recovery::None);
        QVERIFY(isSound(next));
        QCOMPARE(generalAt(next, Red)->name, "Pulleine");
        QCOMPARE(generalAt(next, Black)->name, "General 1");
        QVERIFY(!generalAt(next, Black)->fall);
        QVERIFY(!canServe(*findGeneral(next, redsGeneral)));
        QCOMPARE(next[unitsOf(next, Black).at(0)].honours, std::vector<std::string>{"Isandlwana"});
        QVERIFY2(next[unitsOf(next, Black).at(1)].honours.empty(), "It never fought.");
        QVERIFY(next[unitsOf(next, Red).at(1)].honours.empty());
        QVERIFY(next[unitsOf(next, Red).at(1)].states.empty());
    }

    void aWeakenedUnitRemembersItsFullStrength() {
        const Forces third = nextForces(nextForces(foughtOut().forces(), Recovery::None), Recovery::All);
        QCOMPARE(strengthsOf(third, Red), (std::vector{1, 4}));
        QCOMPARE(fullStrengthOf(third[UnitId{0}]), 4);
    }

    void anArmyKeepsItsRecordInItsFile() {
        Board board = foughtOut();
        board.record().enter(Result{true, Black});
        const Army army = armyOf(asTheyStand(withService(accountFor(board.game(), theRoom))), Red);
        QCOMPARE(recordText(army.record), "Won 0, drawn 0, lost 1");
        QCOMPARE(army.record.at(0).strengthLost, 7);
        QCOMPARE(army.record.at(0).generalsLost, std::vector<std::string>{"General 0"});
        QVERIFY(parseArmy(armyText({army})).army == army);
    }
};

static const Suite<AftermathTest> aftermathSuite("aftermath");

} // namespace galloper

#include "aftermath_test.moc"
