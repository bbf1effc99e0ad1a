#include "tests/support/desk.h"

#include <QSignalSpy>

namespace galloper {
class ViewersTest : public QObject {
    Q_OBJECT

private slots:
    void othersPlayOnWhileTheLaptopLooksBack() {
        Desk desk(builtIn("numbers"), armies({4, 4}));
        Viewer red(desk.host(), Seat{SideId::Red});
        desk.key(Qt::Key_Space);
        desk.key(Qt::Key_Space);
        desk.viewer().lookBack(true);
        desk.key(Qt::Key_PageUp);
        QVERIFY(!desk.viewer().submit(TakeLoss{UnitId{0}}));
        QVERIFY(red.submit(TakeLoss{UnitId{0}}));
        red.pressOn();
        QCOMPARE(red.view().cardsTurned, 3);
        QCOMPARE(desk.viewer().view().cardsTurned, 1);
        QCOMPARE(Record::read(desk.host().path()).game().battle().cardsTurned, 3);
        desk.click("Back to the present");
        QCOMPARE(desk.viewer().view().cardsTurned, 3);
        QCOMPARE(desk.forces()[UnitId{0}].lost, 1);
    }

    void aHandThatIsFaceUpAndWhatIsPickedBelongToOneViewer() {
        Desk desk(builtIn("hand"), armies({4, 4}));
        const Viewer room(desk.host(), theRoom);
        Viewer red(desk.host(), Seat{SideId::Red});
        Viewer black(desk.host(), Seat{SideId::Black});
        desk.key(Qt::Key_Space);
        QVERIFY(desk.viewer().prompt().cards->isFaceDown() && !red.prompt().cards->isFaceDown());
        desk.click("Show my hand (or hold H)");
        desk.key(Qt::Key_2);
        QCOMPARE(desk.viewer().selection().cards, std::set{1});
        QVERIFY(red.selection().cards.empty() && !room.prompt().cards && !black.prompt().cards);
        QVERIFY(!black.viewFor({SideId::Red}).hands[SideId::Red].cards.at(0));

        const QSignalSpy laptopIsTold(&desk.viewer(), &Viewer::refused);
        const QSignalSpy blackIsTold(&black, &Viewer::refused);
        QVERIFY(!black.submit(Press{}));
        QCOMPARE(blackIsTold.size(), 1);
        QCOMPARE(laptopIsTold.size(), 0);
    }
};

static const Suite<ViewersTest> viewersSuite("viewers");

} // namespace galloper

#include "viewers_test.moc"
