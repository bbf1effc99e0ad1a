#include "core/files/disk.h"
#include "core/files/notation.h"
#include "tests/support/desk.h"
#include "ui/table/roster/roster.h"
#include "ui/table/stage/fan.h"
#include "ui/table/stage/stage.h"

#include <QApplication>
#include <QLineEdit>

namespace galloper {

class TableTest : public QObject {
    Q_OBJECT
private slots:
    void aFirstStartIsOneClickFromACard() {
        Desk desk;
        QCOMPARE(desk.viewer().rules().id, "numbers-graded");
        auto* stage = desk.one<Stage>();
        QTest::mouseClick(stage, Qt::LeftButton, {}, stage->deckRect().center().toPoint());
        QCOMPARE(desk.battle().cardsTurned, 1);
        QVERIFY(stage->isMoving());
    }

    void aDoubleClickOrAHeldKeyTurnsOneCard() {
        Desk desk(builtIn("numbers"), armies({4, 4}));
        auto* stage = desk.one<Stage>();
        QTest::mouseDClick(desk.window().windowHandle(), Qt::LeftButton, {},
                           stage->mapTo(&desk.window(), stage->deckRect().center().toPoint()));
        QCOMPARE(desk.battle().cardsTurned, 1);
        for (const bool repeated : {false, true, true})
            QTest::simulateEvent(QApplication::focusWidget(), true, Qt::Key_Space, {}, " ", repeated);
        QCOMPARE(desk.battle().cardsTurned, 2);
    }

    void aRepeatThatQtFailsToMarkTurnsNoCard() {
        Desk desk(builtIn("numbers"), armies({4, 4}));
        const auto send = [&](QEvent::Type type, ulong time) {
            QKeyEvent key(type, Qt::Key_Space, {}, " ");
            key.setTimestamp(time);
            if (type == QEvent::KeyRelease ||
                !qt_sendShortcutOverrideEvent(QApplication::focusWidget(), time, Qt::Key_Space, {}, " "))
                QCoreApplication::sendEvent(QApplication::focusWidget(), &key);
        };
        send(QEvent::KeyPress, 1000);
        for (const ulong time : {1500, 1530, 1560}) {
            send(QEvent::KeyRelease, time);
            send(QEvent::KeyPress, time);
        }
        QCOMPARE(desk.battle().cardsTurned, 1);
        send(QEvent::KeyRelease, 1600);
        send(QEvent::KeyPress, 1700);
        QCOMPARE(desk.battle().cardsTurned, 2);
    }

    void theRosterFollowsAUnitsCard() {
        Desk desk(builtIn("unit-cards"), armies({60, 2}));
        desk.choose("I turn real cards");
        QVERIFY(desk.viewer().submit(TurnCard{readCard(desk.viewer().view(), "Red unit 58")->card}));
        const auto* roster = desk.one<Roster>("Units of Red");
        const QAbstractItemModel* rows = roster->model();
        const QModelIndex row = rows->match(rows->index(0, 0), Qt::DisplayRole, "Red unit 58").value(0);
        QVERIFY(row.isValid() && roster->viewport()->rect().contains(roster->visualRect(row)));
    }

    void aShownHandNamesItsOwnerAndEscHidesIt() {
        Desk desk(builtIn("hand"), armies({4, 4}));
        for (int go = 0; go < 2; ++go) {
            desk.key(Qt::Key_Space);
            desk.click("Show my hand (or hold H)");
        }
        QCOMPARE(desk.viewer().prompt().headline.main, "Black: choose an action");
        const auto* fan = desk.one<Fan>();
        QVERIFY(!fan->placeOf(0).intersects(fan->placeOf(1)));
        desk.key(Qt::Key_Escape);
        QHOLDS(desk.words(), "look away");
    }

    void undoWorksInMidFlipAndAfterARestart() {
        Desk desk(builtIn("numbers"), armies({4, 4}));
        while (desk.battle().turn < 2)
            desk.key(Qt::Key_PageDown);
        const Battle later = desk.battle();
        desk.key(Qt::Key_PageUp);
        desk.restart();
        desk.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(desk.battle().cardsTurned, later.cardsTurned - 2);
        desk.key(Qt::Key_Y, Qt::ControlModifier);
        desk.key(Qt::Key_Space);
        QVERIFY(desk.battle() == later);
        QVERIFY(Record::read(desk.host().path()).game().battle() == later);
    }

    void realCardsAreKeyedAndMayBeOverruled() {
        Desk desk(builtIn("numbers"), armies({4, 4}));
        desk.choose("I turn real cards");
        for (const Qt::Key key : {Qt::Key_B, Qt::Key_4, Qt::Key_R, Qt::Key_9})
            desk.key(key);
        QHOLDS(desk.words(), "Red 9 is not a card in this pile");
        QCOMPARE(desk.battle().cardsTurned, 1);
        desk.click("Accept it anyway");
        desk.click("Red 3");
        QCOMPARE(desk.battle().run, (Run{SideId::Red, 2, 12}));
    }

    void realDiceTakeABarePass() {
        Desk desk(builtIn("pack"), armies({4, 4}));
        desk.choose("I roll real dice");
        desk.key(Qt::Key_Space);
        desk.key(Qt::Key_P);
        QCOMPARE(desk.battle().run.activations, 1);
    }

    void aHandStaysHiddenUntilItIsAskedFor() {
        Desk desk(builtIn("unit-hand"), armies({4, 4}));
        desk.key(Qt::Key_Space);
        QHOLDS(desk.words(), "look away");
        desk.click("Show my hand (or hold H)");
        auto* fan = desk.one<Fan>();
        const Card chosen = desk.battle().hands[SideId::Red].cards[1];
        QTest::mouseClick(fan, Qt::LeftButton, {}, fan->placeOf(1).center().toPoint());
        QVERIFY(isTicked(desk.battle(), *chosen.unit));
        QHOLDS(desk.words(), "Next: Black");
    }

    void aClickTicksAUnitOff() {
        Desk desk(builtIn("numbers"), armies({4, 4}));
        desk.key(Qt::Key_Space);
        QTest::mouseClick(desk.one<Roster>()->viewport(), Qt::LeftButton, {}, {100, 12});
        QVERIFY(isTicked(desk.battle(), UnitId{0}));
    }

    void aNewBattleOrABadFileLosesNothing() {
        Desk desk;
        desk.key(Qt::Key_Space);
        const QString first = desk.host().path();
        writeFile(desk.path("bad.galloper"), "rubbish");
        QVERIFY(!desk.window().openFile(desk.path("bad.galloper")));
        QHOLDS(desk.words(), "bad.galloper: line 1");
        QCOMPARE(readFile(desk.path("bad.galloper")), "rubbish");
        desk.click("Battles");
        desk.click("A new battle");
        desk.click("Start the battle");
        QCOMPARE(desk.battle().cardsTurned, 0);
        QVERIFY(desk.window().openFile(first));
        QCOMPARE(desk.battle().cardsTurned, 1);
    }

    void artIsDrawnWhicheverWayUp() {
        for (const int degrees : {0, 90, 180}) {
            const QPixmap picture = painted({40, 40}, 1.25, [degrees](QPainter& painter) {
                painter.translate(20, 20);
                painter.rotate(degrees);
                drawArt(painter, "heart", squareAt({}, 30), Qt::red);
            });
            QCOMPARE(picture.toImage().pixelColor(25, 25), QColor(Qt::red));
        }
    }

    void aNoteWaitsForNextTime() {
        Desk desk;
        desk.key(Qt::Key_N, Qt::ShiftModifier);
        desk.one<QLineEdit>("Shown whenever")->setText("<b>Black</b> to fire");
        desk.click("Keep the note");
        desk.restart();
        QHOLDS(desk.words(), "<b>Black</b> to fire");
    }
};

static const Suite<TableTest> tableSuite("table");

} // namespace galloper

#include "table_test.moc"
