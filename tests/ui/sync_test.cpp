#include "core/files/disk.h"
#include "core/files/other_copy.h"
#include "core/files/series.h"
#include "tests/support/desk.h"
#include "ui/art/album.h"
#include "ui/battles/battle_list.h"
#include "ui/battles/saved_game_model.h"

#include <QDir>
#include <QFileInfo>

namespace galloper {

namespace {

/// A battle that is open here, and a copy of it on another machine.
struct TwoMachines {
    TwoMachines() : there(builtIn("bag")) {
        there.seeded();
        playThere(3);
        writeFile(file, there.record().text());
        desk.restart(file);
    }
    void playThere(int cards) {
        for (int card = 0; card < cards; ++card)
            there.take(press(there.game()));
    }
    void syncFromThere() { writeFile(file, there.record().text()); }
    QStringList games() const { return gamesIn(QFileInfo(file).path()); }
    bool hasBackUp() const { return QFileInfo::exists(file + ".bak"); }

    Desk desk;
    Board there;
    QString file = desk.path("synced.galloper");
};

} // namespace

/// A battle in a synced folder, or on a stick.
class SyncTest : public QObject {
    Q_OBJECT
private slots:
    void withNothingNewNothingIsWritten() {
        TwoMachines two;
        two.playThere(2);
        two.syncFromThere();
        QVERIFY(two.desk.window().close());
        QCOMPARE(readFile(two.file), two.there.record().text());
        QVERIFY(!two.hasBackUp() && two.games().size() == 1);
    }

    void aFileThatHasOnlyMovedOnIsFollowed() {
        TwoMachines two;
        for (const int cards : {4, 5}) {
            two.playThere(1);
            two.syncFromThere();
            QTRY_COMPARE_WITH_TIMEOUT(two.desk.battle().cardsTurned, cards, 30'000);
            QHOLDS(two.desk.words(), "played on elsewhere");
        }
        two.desk.key(Qt::Key_Space);
        QCOMPARE(Record::read(two.file).game().battle().cardsTurned, 6);
        QVERIFY(!two.hasBackUp() && two.games().size() == 1);
    }

    void whereBothHaveMovedBothAreKeptAndThePlayerIsTold() {
        TwoMachines two;
        two.playThere(2);
        two.syncFromThere();
        two.desk.viewer().submit(Press{});
        QCOMPARE(readFile(two.file), two.there.record().text());
        QCOMPARE(two.games().size(), 2);
        QCOMPARE(Record::read(two.desk.host().path()).game().battle().cardsTurned, 4);
        two.desk.restart();
        QHOLDS(two.desk.words(), "has left it alone");
        QTRY_VERIFY(two.desk.words().contains("went another way, and has gone further (turn 1, 5 steps"));
        two.desk.click("Keep to this one");
        QVERIFY(!two.desk.words().contains("left it alone") && !two.desk.words().contains("a copy"));
    }

    void aChangeThatKeepsTheSizeIsNoticed() {
        TwoMachines two;
        const QByteArray edited = readFile(two.file).replace(R"("title":"Test")", R"("title":"Best")");
        QFile file(two.file);
        QVERIFY(file.open(QIODevice::ReadWrite) && file.write(edited) == file.size());
        file.close();
        two.desk.viewer().submit(Press{});
        QCOMPARE(readFile(two.file), edited);
        QHOLDS(two.desk.words(), "has left it alone");
    }

    void whateverElseTakesItsPlaceIsLeftAlone_data() {
        QTest::addColumn<QByteArray>("theirs");
        const QByteArray old = readFile(dataFile("faults/sync-old.galloper"));
        QTest::newRow("older") << old;
        QTest::newRow("empty") << QByteArray();
        QTest::newRow("unreadable") << QByteArray("<html>Sign in</html>");
        QTest::newRow("of a later version") << QByteArray(old).replace("\"version\":2", "\"version\":4");
    }
    void whateverElseTakesItsPlaceIsLeftAlone() {
        QFETCH(QByteArray, theirs);
        Desk desk;
        desk.openCopyOf("faults/sync-new.galloper");
        writeFile(desk.path("copy.galloper"), theirs);
        desk.host().lookAtFile();
        QHOLDS(desk.words(), "Galloper has left it alone. Your game goes on beside it, in copy-");
        desk.key(Qt::Key_Space);
        QCOMPARE(readFile(desk.path("copy.galloper")), theirs);
        QVERIFY(!QFile::exists(desk.path("copy.galloper.bak")));
        QCOMPARE(count(Record::read(desk.host().path()).game().steps()), 41);
    }

    void aNewerBattleThatIsCopiedInSlowlyIsCaughtUpWith() {
        Desk desk;
        desk.openCopyOf("faults/sync-old.galloper");
        const QString path = desk.host().path();
        const QByteArray newer = readFile(dataFile("faults/sync-new.galloper"));
        QFile copier(path);
        QVERIFY(copier.open(QIODevice::WriteOnly | QIODevice::Unbuffered) &&
                copier.write(newer.first(2500)) > 0);
        // For as long as only half has come, our own steps are safe beside it.
        QTRY_VERIFY_WITH_TIMEOUT(desk.host().path() != path, 30'000);
        QCOMPARE(count(Record::read(desk.host().path()).game().steps()), 10);
        copier.write(newer.sliced(2500));
        copier.close();
        QTRY_COMPARE_WITH_TIMEOUT(count(desk.host().record().game().steps()), 40, 30'000);
        QCOMPARE(readFile(path), newer);
        QCOMPARE(gamesIn(QFileInfo(path).path()), QStringList{path});
        QVERIFY(desk.words().contains("caught up") && !desk.words().contains("left it alone"));
    }

    void aFileThatIsDeletedIsWrittenAgain() {
        TwoMachines two;
        QVERIFY(QFile::remove(two.file));
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(two.file), 30'000);
        QHOLDS(two.desk.words(), "has written it again");
        QCOMPARE(readFile(two.file), two.there.record().text());
    }

    void aConflictCopyIsToldOfAndOffered_data() {
        QTest::addColumn<QString>("name");
        for (const char* name : {"synced (Ann's conflicted copy 2027-01-01)", "synced-CLUB-LAPTOP",
                                 "synced.sync-conflict-20270101-193000-ABCDEFG"})
            QTest::newRow(name) << name + QString(gameSuffix);
    }
    void aConflictCopyIsToldOfAndOffered() {
        QFETCH(QString, name);
        TwoMachines two;
        two.playThere(2);
        writeFile(two.desk.path(name), two.there.record().text());
        QTRY_VERIFY_WITH_TIMEOUT(two.desk.words().contains(
                                     name + " is a copy of this game that has gone further (turn 1, 5 steps, "
                                            "against turn 1, 3 steps here)."),
                                 30'000);
        two.desk.key(Qt::Key_Space);
        QHOLDS(two.desk.words(),
               "went another way, and has gone further (turn 1, 5 steps, against turn 1, 4 steps");
        two.desk.click("Open that one");
        QCOMPARE(two.desk.battle().cardsTurned, 5);
        two.desk.window().showPage(Page::Battles);
        std::map<QString, QString> standings;
        for (const SavedGameLine& row :
             static_cast<SavedGameModel*>(two.desk.window().findChild<BattleList*>()->model())->rows())
            standings[QFileInfo(row.path).fileName()] = row.copyMark;
        QHOLDS(standings[name], "The copy that has gone furthest");
        QHOLDS(standings["synced.galloper"], "Another copy has gone further");
    }

    void aBattleThatAnotherMachineBroughtUpToDateHasOnlyMovedOn() {
        const QByteArray released = readFile(dataFile("formats/v1/numbers-graded.galloper"));
        Record there = Record::parse(released);
        QVERIFY(there.enter(Title{"Carried on"}));
        QVERIFY(otherCopy(there.text(), released) == OtherCopy::Ahead);
        QVERIFY(otherCopy(released, there.text()) == OtherCopy::Behind);
    }

    void aLockFromElsewhereIsNamedAndCanBeOverruled() {
        for (const QByteArray lock : {"4242\ngalloper\nclub-laptop\n0123\n4567\n", ""}) {
            Desk desk;
            writeFile(desk.path("locked.galloper"), Board(builtIn("numbers")).turn("R3").record().text());
            writeFile(desk.path("locked.galloper.lock"), lock);
            desk.restart(desk.path("locked.galloper"));
            QHOLDS(desk.words(), lock.isEmpty() ? "but not where" : "club-laptop");
            desk.click("Open anyway");
            QCOMPARE(desk.battle().cardsTurned, 1);
            desk.restart(desk.path("locked.galloper"));
            QCOMPARE(desk.battle().cardsTurned, 1);
        }
    }

    void largeBattlesAreListedAtOnceAndReadOnlyOnce() {
        Desk desk;
        Board board(builtIn("numbers"));
        board.turn("R3").record().keep({{"sha256:large", StoredPicture(std::string(1 << 20, 'x'))}});
        const QString file = QFileInfo(desk.host().path()).dir().filePath("large.galloper");
        writeFile(file, board.record().text());
        const auto standing = [&] {
            const auto& rows =
                static_cast<SavedGameModel*>(desk.window().findChild<BattleList*>()->model())->rows();
            const auto row = std::ranges::find(rows, file, &SavedGameLine::path);
            return row == rows.end() ? QString() : row->standing;
        };
        desk.window().showPage(Page::Battles);
        QCOMPARE(standing(), "…");
        QTRY_COMPARE_WITH_TIMEOUT(standing(), "Turn 1", 30'000);
        desk.restart();
        desk.window().showPage(Page::Battles);
        QCOMPARE(standing(), "Turn 1");
        writeFile(file, board.turn("Joker, B3").record().text());
        desk.window().showPage(Page::Table);
        desk.window().showPage(Page::Battles);
        QTRY_COMPARE_WITH_TIMEOUT(standing(), "Turn 2", 30'000);
    }
};

static const Suite<SyncTest> syncSuite("sync");

} // namespace galloper

#include "sync_test.moc"
