#include "core/files/army_file.h"
#include "core/files/disk.h"
#include "core/files/rules_file.h"
#include "core/friction/countdown_odds.h"
#include "core/lists/countdown_lists.h"
#include "core/match.h"
#include "tests/support/board.h"
#include "tests/support/program.h"
#include "ui/words/play/friction.h"

namespace galloper {

using enum SideId;

namespace {

Forces withSticks(const QString& red, const QString& black) {
    Forces forces = armies({2, 2});
    forces.sides[0].sticks = readSticks(readFile(dataFile("sticks/" + red + ".csv")));
    forces.sides[1].sticks = readSticks(readFile(dataFile("sticks/" + black + ".csv")));
    return forces;
}

RuleSet counting() {
    RuleSet rules = builtIn("numbers");
    rules.countdown = sampleCountdown();
    return rules;
}

/// A side's points, by giving the real rules every answer in turn. The order of the sticks is forgotten.
Distribution walk(const Forces& forces, SideId side, Posture posture) {
    Countdown start;
    start[Red].posture = start[Black].posture = posture;
    Distribution points;
    std::map<std::vector<int>, std::pair<Countdown, double>> states{{{}, {start, 1.0}}};
    while (!states.empty()) {
        for (const auto& [known, state] : std::exchange(states, {})) {
            const int answers = pending(state.first, forces, side).answers;
            if (answers == 0)
                points.p[pointsOf(state.first[side])] += state.second;
            for (int answer = 0; answer < answers; ++answer) {
                const Countdown next = *decide(state.first, {}, forces, CountdownAnswer{side, answer});
                std::vector<int> key{-next[side].roll->pips};
                for (const DrawnStick& drawn : next[side].drawn)
                    key.push_back((2 * drawn.place) + (drawn.twice ? 1 : 0));
                std::ranges::sort(key);
                states.try_emplace(key, next, 0.0).first->second.second += state.second / answers;
            }
        }
    }
    return points;
}

} // namespace

class CountdownTest : public QObject {
    Q_OBJECT
private slots:
    void theWorkedExampleGives34Against22() {
        const QJsonValue json =
            runGalloper("countdown sticks/example-attacker.csv sticks/example-defender.csv --postures "
                        "attack,defend --rolls 6,4 --json")
                .json();
        QCOMPARE(json["sides"]["red"]["points"].toInt(), 34);
        QCOMPARE(json["sides"]["black"]["points"].toInt(), 22);
        QCOMPARE(json["ferocity"]["name"].toString(), "Attack in force");
        QCOMPARE(json["ferocity"]["dice"].toInt(), 6);
        QCOMPARE(stickRollWorking(readStickRoll(6, {}, Posture::Attack, 11), Posture::Attack),
                 "6 counts as 4, +1 for attack: 5 sticks. On a 1 or a 6, one cumulative stick counts twice");
    }

    void theReferenceOddsHold() {
        QCOMPARE(checkReference("countdown-and-combat.json", "countdown"), "2 hold");
    }

    void theOddsAreThoseOfTheRealRules() {
        const Forces forces = withSticks("orlenz", "vessany");
        for (const auto& [side, posture] : {std::pair{Red, Posture::Attack},
                                            {Black, Posture::Defend},
                                            {Red, Posture::Neutral},
                                            {Black, Posture::Neutral}}) {
            const Distribution walked = walk(forces, side, posture);
            const Distribution solved = pointsOdds(forces[side].sticks, posture);
            QCOMPARE(solved.p.size(), walked.p.size());
            for (const auto& [points, chance] : walked.p)
                QVERIFY(std::abs(solved.exactly(points) - chance) < 1e-12);
        }
    }

    void aTieIsRolledOffAndRealSticksComeIntoForce() {
        Board board(counting(), withSticks("orlenz", "vessany"));
        board.act(CountDown{EnterSticks{{EnterSticks::Hand{{2}, 2, 6}, {{}, {}, 6}}}});
        for (const auto& [side, pips] : {std::pair{Red, 3}, {Black, 3}, {Red, 1}, {Black, 5}})
            board.act(CountDown{CountdownAnswer{side, pips - 1}});
        QCOMPARE(board.battle().countdown->onset->attacker, Black);
        QCOMPARE(board.act(UseKeptCard{0}).battle().inForce.at(0).uses, 2);
        board.act(CountDown{SetExtraPoints{Red, 4}});
        QCOMPARE(countdownHeadline(board.view()).main, "Red: attack! Reconnaissance in force");
        QCOMPARE(board.battle().inForce.at(0).used, 1);
        QVERIFY(Record::parse(board.record().text()).game().battle() == board.battle());
    }

    void badRowsAreNamed() {
        const auto ferocity = [](const QByteArray& text) { return errorOf([&] { readFerocity(text); }); };
        QHOLDS(errorOf([] { readSticks(QByteArray("Outcome;Attack Points\nRain;3\nFog;")); }),
               "row 3: the stick \"Fog\" has no points");
        QHOLDS(ferocity("From,To,Name,Dice\n0,3,A,1\n5,9,B,2"),
               "row 3: there is a gap before this row: none covers a difference of 4");
        QHOLDS(ferocity("0-3\tA\t1\n3+\tB\t2"), "row 2: this row overlaps");
        QCOMPARE(readFerocity(QByteArray("Difference,Name,Dice\n0,A,1\n4,B,2")).front().to, 3);
        for (const Army& army : sampleArmies())
            QCOMPARE(count(army.sticks), 11);
    }
};

static const Suite<CountdownTest> countdownSuite("countdown");

} // namespace galloper

#include "countdown_test.moc"
