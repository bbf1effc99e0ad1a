#include "tests/support/desk.h"
#include "ui/table/choices/choice_pad.h"
#include "ui/table/stage/fan.h"
#include "ui/table/table_page.h"
#include "ui/widgets/hold_button.h"

#include <QApplication>

namespace galloper {

/// Several players at one laptop.
class SecretHandsTest : public QObject {
    Q_OBJECT

    static bool isFaceUp(Desk& desk) {
        const std::optional<CardChoice>& cards = desk.viewer().prompt().cards;
        return cards && cards->showsSecrets;
    }

private slots:
    void theKeyThatEndedAGoNeverShowsTheNextHand() {
        Desk desk(builtIn("sections"), armies({6, 6}));
        desk.key(Qt::Key_Space);
        desk.click("Show my hand (or hold H)");
        QVERIFY(isFaceUp(desk));
        for (const Qt::Key key : {Qt::Key_1, Qt::Key_1, Qt::Key_Space, Qt::Key_PageDown}) {
            desk.key(key);
            QVERIFY(!isFaceUp(desk));
        }
        QCOMPARE(desk.battle().cardsTurned, 1);
    }

    void aHandGoesDownWhenItsOwnerLetsGo() {
        Desk desk(builtIn("hand"), armies({3, 3}));
        desk.key(Qt::Key_Space);
        QTest::keyPress(desk.one<TablePage>(), Qt::Key_H);
        QVERIFY(isFaceUp(desk));
        QTest::keyRelease(desk.one<TablePage>(), Qt::Key_H);
        QTRY_VERIFY(!isFaceUp(desk));
        desk.click("Show my hand (or hold H)");
        QEvent leave(QEvent::Leave);
        QApplication::sendEvent(desk.one<ChoicePad>(), &leave);
        QVERIFY(!isFaceUp(desk));
    }

    void lookingAtOneHandPutsTheOtherDownForGood() {
        Desk desk(builtIn("hand"), armies({3, 3}));
        desk.key(Qt::Key_Space);
        desk.click("Show my hand (or hold H)");
        auto* button = desk.one<HoldButton>("Hand: Black");
        QTest::mousePress(button, Qt::LeftButton);
        QVERIFY(!isFaceUp(desk));
        QCOMPARE(desk.all<Fan>().size(), 2);
        QTest::mouseRelease(button, Qt::LeftButton);
        QVERIFY(!isFaceUp(desk));
        QCOMPARE(desk.all<Fan>().size(), 1);
    }

    void spacePaysWithWhatIsPicked() {
        Desk desk(builtIn("hand"), armies({3, 3}));
        desk.key(Qt::Key_Space);
        desk.click("Show my hand (or hold H)");
        const std::vector<Card> hand = desk.battle().hands[SideId::Red].cards;
        const auto dearest = std::ranges::max_element(hand, {}, &Card::number);
        QVERIFY(dearest->number > 1);
        desk.key(static_cast<Qt::Key>(Qt::Key_1 + (dearest - hand.begin())));
        desk.key(Qt::Key_Space);
        QVERIFY(desk.viewer().view().log.turn.plays.back().spent == std::vector{*dearest});
    }

    void theTurnBoxHasTheTurnThatIsBeingChosenFor() {
        Desk desk(builtIn("hand"), armies({3, 3}));
        while (desk.battle().turn == 0 || desk.battle().turnOpen)
            desk.viewer().submit(Press{});
        QCOMPARE(desk.viewer().prompt().turn, 1);
        desk.click("Show my hand (or hold H)");
        QCOMPARE(desk.viewer().prompt().turn, 2);
        QHOLDS(desk.viewer().prompt().earlier.join(u' '), "Before this – Black: March");
    }

    void aPlayerIsCalledByHisName() {
        Forces forces = armies({3, 3});
        forces.sides[0].player = "Tom";
        Desk desk(builtIn("hand"), forces);
        desk.key(Qt::Key_Space);
        QHOLDS(desk.words(), "Next: Tom. Everyone else, look away.");
    }
};

static const Suite<SecretHandsTest> secretHandsSuite("secret_hands");

} // namespace galloper

#include "secret_hands_test.moc"
