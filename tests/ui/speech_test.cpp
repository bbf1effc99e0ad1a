#include "core/files/disk.h"
#include "core/files/rules_file.h"
#include "tests/support/desk.h"
#include "tests/support/solo_battle.h"
#include "ui/table/field/orders_board.h"
#include "ui/words/names.h"
#include "ui/words/play/happenings.h"

#include <QAccessible>
#include <QPointer>

namespace galloper {

/// What a screen reader is sent.
class SpeechTest : public QObject {
    Q_OBJECT

    /// The notifications that have appeared since this was last asked.
    static QStringList heard(Desk& desk) {
        desk.all<QWidget>();
        QStringList all;
        for (QWidget* widget : desk.window().findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
            if (QAccessible::queryAccessibleInterface(widget)->role() == QAccessible::Notification &&
                !widget->property("heard").toBool()) {
                widget->setProperty("heard", true);
                all << spokenName(widget);
            }
        }
        return all;
    }

    /// What is said after a key, which must be one utterance. A new name for the focus would be a second.
    static QString after(Desk& desk, Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
        const QPointer<QWidget> focus = QApplication::focusWidget();
        const QString name = focus->accessibleName();
        desk.key(key, modifiers);
        const QStringList said = heard(desk);
        return said.size() == 1 && (!focus || focus->accessibleName() == name) ? said.front() : QString();
    }

    /// What a window has to say as it opens comes a little later.
    static bool hasSpoken(Desk& desk) {
        bool spoken = false;
        return QTest::qWaitFor([&] { return spoken = spoken || !heard(desk).isEmpty(); }, 30'000);
    }

private slots:
    void initTestCase() { QNEEDS_LINUX("notifications, in whose place other systems get announcements"); }

    void eachGoIsSpokenOnce_data() {
        QTest::addColumn<QString>("rules");
        for (const char* rules : {"numbers", "command-roll", "order-dice", "phases"})
            QTest::newRow(rules) << rules;
    }
    void eachGoIsSpokenOnce() {
        QFETCH(QString, rules);
        Desk desk(builtIn(qPrintable(rules)), armies({4, 4}, {3, 3}));
        QVERIFY(hasSpoken(desk));
        for (int press = 0; press < 30; ++press) {
            const View before = desk.viewer().view();
            const QString said = after(desk, Qt::Key_Space);
            const View& view = desk.viewer().view();
            QVERIFY(!said.isEmpty());
            if (spotOf(view) != spotOf(before))
                QHOLDS(said, headlineOf(view).main);
            if (view.warning && !before.warning)
                QCOMPARE(said.count(warningText(*view.rules, *view.forces, *view.warning)), 1);
        }
    }

    void aLossDoesNotRepeatTheCardButF5Does() {
        Desk desk(builtIn("numbers"), armies({4, 4}));
        QVERIFY(hasSpoken(desk));
        const QString said = after(desk, Qt::Key_Space);
        const QString card = "Card 1: " + cardName(desk.viewer().rules(), desk.forces(),
                                                   *desk.viewer().view().log.turn.plays[0].card);
        QCOMPARE(said.count(card), 1);
        desk.viewer().submit(TakeLoss{UnitId{1}});
        desk.viewer().resend();
        QCOMPARE(heard(desk), QStringList{"Red unit 2: 1 strength point lost."});
        QHOLDS(after(desk, Qt::Key_F5), card);
        QHOLDS(after(desk, Qt::Key_Z, Qt::ControlModifier), "Undone");
    }

    // A reader speaks a form's labels as it opens.
    void theBriefingIsLeftToItsForm() {
        Desk desk;
        QVERIFY(hasSpoken(desk));
        desk.click("Try a solo battle");
        QHOLDS(desk.words(), "An army stands on a long ridge");
        QString said;
        const auto tableHasSpoken = [&] {
            said += heard(desk).join(u' ');
            return said.contains("Set out your own troops");
        };
        QTRY_VERIFY_WITH_TIMEOUT(tableHasSpoken(), 30'000);
        QVERIFY2(!said.contains("An army stands"), qPrintable(said));
    }

    void ordersAreSpokenOnceAndTakeTheFocus() {
        Desk desk;
        writeFile(
            desk.path("solo.galloper"),
            SoloBattle(builtIn("numbers"), mixedArmies(3, 3), 2, againstBlack("ridge")).record().text());
        desk.restart(desk.path("solo.galloper"));
        QVERIFY(hasSpoken(desk));
        const QString deployment = after(desk, Qt::Key_Space);
        QHOLDS(deployment, spokenOrders({desk.viewer().prompt().orders.lines.at(0)}));
        const auto* board = desk.one<OrdersBoard>();
        for (int tab = 0; tab < 60 && !board->hasFocus(); ++tab)
            desk.key(Qt::Key_Tab);
        QVERIFY(board->hasFocus());
        int orders = 0;
        for (int press = 0; press < 20; ++press) {
            const QString said = after(desk, Qt::Key_Space);
            for (const OrderGroup& line : desk.viewer().prompt().orders.lines) {
                QCOMPARE(said.count(spokenOrders({line}).simplified()), 1);
                ++orders;
            }
        }
        QVERIFY(orders > 5);
    }

    void countersAndZonesAreSpokenAsKeysMoveThem() {
        Desk desk;
        writeFile(desk.path("solo.galloper"),
                  SoloBattle(builtIn("numbers"), mixedArmies(1, 3), 2).record().text());
        desk.restart(desk.path("solo.galloper"));
        QVERIFY(hasSpoken(desk));
        QHOLDS(after(desk, Qt::Key_F6), "in C1: " + qs(desk.forces()[UnitId{0}].name));
        desk.key(Qt::Key_Return);
        QHOLDS(after(desk, Qt::Key_Up), "C2");
        QHOLDS(after(desk, Qt::Key_Return), "a move to C2");
    }
};

static const Suite<SpeechTest> speechSuite("speech");

} // namespace galloper

#include "speech_test.moc"
