#include "core/files/disk.h"
#include "tests/support/desk.h"
#include "tests/support/program.h"
#include "tests/support/solo_battle.h"
#include "ui/table/solo/orders_board.h"

#include <QDialog>

namespace galloper {

namespace {

struct SoloDesk : Desk {
    explicit SoloDesk(const RuleSet& rules, const std::string& scenario = {}) {
        writeFile(path("solo.galloper"),
                  SoloBattle(rules, mixedArmies(3, 3), 2, againstBlack(scenario)).record().text());
        restart(path("solo.galloper"));
    }
    std::vector<UnitOrdered> orders() { return ordersShowing(viewer().view()); }
    void spaceUntilOrders() {
        for (int press = 0; press < 40 && orders().empty(); ++press)
            key(Qt::Key_Space);
    }
    QString report() {
        runGalloper("report " + quoted(path("solo.galloper")) + " -o " + quoted(path("solo.html")));
        return QString::fromUtf8(readFile(path("solo.html")));
    }
};

} // namespace

class SoloWindowTest : public QObject {
    Q_OBJECT
private slots:
    void theFirstScreenOffersASoloBattle() {
        Desk desk;
        desk.click("Try a solo battle");
        QHOLDS(desk.words(), "An army stands on a long ridge");
        desk.one<QDialog>()->reject();
        desk.key(Qt::Key_Space);
        QHOLDS(spokenName(desk.one<OrdersBoard>()), "In its centre");
        QCOMPARE(desk.battle().cardsTurned, 0);
    }

    void spaceGivesOrdersAndTicksTheUnitsOff() {
        SoloDesk desk(builtIn("numbers"), "ridge");
        const QSize size = desk.window().size();
        desk.spaceUntilOrders();
        const UnitOrdered first = desk.orders().at(0);
        const QString words = spokenName(desk.one<OrdersBoard>());
        QVERIFY(words.contains(qs(desk.forces()[first.unit].name)) && words.contains(qs(first.text)));
        QVERIFY(isTicked(desk.viewer().view(), first.unit));
        QCOMPARE(desk.window().size(), size);
        desk.key(Qt::Key_Z, Qt::ControlModifier);
        desk.key(Qt::Key_Space);
        QCOMPARE(spokenName(desk.one<OrdersBoard>()), words);
    }

    void oneClickHandsOverAnObjective() {
        SoloDesk desk(builtIn("numbers"), "ridge");
        desk.spaceUntilOrders();
        desk.click("Hand Crest to Red");
        QCOMPARE(desk.one<QAbstractButton>("The briefing")->text(), "2 : 2");
    }

    void aRealCardBringsOrdersToo() {
        SoloDesk desk(builtIn("numbers"));
        desk.viewer().submit(PlayOptions{.realCards = true});
        desk.key(Qt::Key_Space);
        desk.key(Qt::Key_B);
        desk.key(Qt::Key_4);
        QCOMPARE(count(desk.orders()), 4);
    }

    void theReportTellsThePlanOnlyOnceTheBattleHasEnded() {
        SoloDesk desk(builtIn("numbers"), "ridge");
        desk.spaceUntilOrders();
        QVERIFY(desk.report().contains("An army stands") && !desk.report().contains("plan for Black"));
        desk.click("Hand West knoll to Red");
        desk.viewer().submit(Result{true, SideId::Black});
        QHOLDS(desk.report(), "In turn 1, Red took the objective “West knoll”.");
        QHOLDS(desk.report(), "plan for Black was to ");
        QHOLDS(desk.report(), "3 points for Black");
    }
};

static const Suite<SoloWindowTest> soloWindowSuite("solo_window");

} // namespace galloper

#include "solo_window_test.moc"
