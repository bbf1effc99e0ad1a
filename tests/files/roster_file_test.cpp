#include "core/files/disk.h"
#include "tests/support/club.h"

namespace galloper {

/// What a battle's file keeps of its players, and of where its units stand.
class RosterFileTest : public QObject {
    Q_OBJECT

    static QList<int> insideRadius(const Record& record) {
        QList<int> inside;
        for (const Unit& unit : record.game().battle().forces->units)
            if (unit.inRadius)
                inside << static_cast<int>(unit.id);
        return inside;
    }

private slots:
    void playersKeepTheirNames() {
        Forces forces = threeWings();
        forces.sides[0].player = "Zoë";
        Board board(builtIn("numbers"), forces);
        Command wing = forces.commands[4];
        wing.player = "Digby";
        const Record reopened = Record::parse(board.act(Muster{{wing}}).record().text());
        QCOMPARE(reopened.game().battle().forces->sides[0].player, "Zoë");
        QCOMPARE(reopened.game().battle().forces->commands[4].player, "Digby");
        QVERIFY(reopensAndUndoes(board.record()));
        QCOMPARE(board.undo().forces().commands[4].player, "");
    }

    void aVersion2BattleKeepsItsRadiusMarks() {
        const QByteArray old = readFile(dataFile("table/general-decks.galloper"));
        QVERIFY(old.contains("\"version\":2"));
        Record record = Record::parse(old);
        QCOMPARE(insideRadius(record), QList({0}));
        QVERIFY(record.enter(std::get<Step>(submitted(record.game(), Press{}))));
        QVERIFY(record.text().contains("\"version\":3"));
        QCOMPARE(insideRadius(Record::parse(record.text())), QList({0}));
    }

    void theSampleBattlesUnitsStartInside() {
        QVERIFY(std::ranges::all_of(sampleForces().units, &Unit::inRadius));
    }

    void aNewBattleKeepsThemToo() {
        Forces forces = armies({2, 1});
        forces.units[1].inRadius = false;
        QCOMPARE(insideRadius(Record::parse(Board(builtIn("numbers"), forces).record().text())),
                 QList({0, 2}));
    }
};

static const Suite<RosterFileTest> rosterFileSuite("roster_file");

} // namespace galloper

#include "roster_file_test.moc"
