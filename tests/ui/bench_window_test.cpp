#include "core/files/disk.h"
#include "tests/support/desk.h"
#include "ui/bench/bench_page.h"
#include "ui/widgets/chart_view.h"

#include <QApplication>
#include <QClipboard>

namespace galloper {

class BenchWindowTest : public QObject {
    Q_OBJECT
    static constexpr int patience = 120'000;
    static bool says(const Desk& desk, const QString& text) {
        return QTest::qWaitFor([&] { return desk.words().contains(text); }, patience);
    }

private slots:
    void theMusterSaysWhatTheGeneralsMean() {
        Desk desk;
        desk.click("Muster");
        QVERIFY(
            says(desk,
                 "A run of 4 cards or more comes in 41% of turns. Each side: no activation in 8% of turns."));
    }

    void theBenchFollowsTheWorkshopAndIsNeverStale() {
        Desk desk;
        desk.click("Workshop");
        desk.click("Copy and change");
        QVERIFY(says(desk, "41% of turns"));
        desk.click("One copy more of card 1");
        QVERIFY(!desk.words().contains("41% of turns"));
        desk.click("Bench");
        desk.click("Red's activations");
        QVERIFY(says(desk, "Red has 24.0 activations"));
        QVERIFY(says(desk, "Red has 25.5 activations"));

        writeChart(desk.one<ChartView>()->chart(), desk.path("chart.svg"));
        QVERIFY(readFile(desk.path("chart.svg")).contains("draft</text>"));
        desk.click("Copy the table");
        QHOLDS(QApplication::clipboard()->text(), "\tThe workshop's draft\r\n0\t0.0769230769231\t");
    }

    void aBalancedDeckIsAppliedWithOneClick() {
        Desk desk(builtIn("numbers"), armies({12, 6}));
        desk.click("Bench");
        desk.click("Balance this");
        QVERIFY(says(desk, "2.00 to 1"));
        desk.click("Use in this battle");
        QVERIFY(desk.viewer().rules().cards != builtIn("numbers").cards);
    }
};

static const Suite<BenchWindowTest> benchWindowSuite("bench_window");

} // namespace galloper

#include "bench_window_test.moc"
