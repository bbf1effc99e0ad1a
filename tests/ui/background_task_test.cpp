#include "tests/support/board.h"
#include "ui/session/forecast.h"

#include <QSemaphore>
#include <QThread>

namespace galloper {

namespace {

/// Work that is half done, and ends only when it is cancelled.
int endless(const Progress& progress) {
    for (;;) {
        progress.report(0.5);
        QThread::msleep(1);
    }
}

} // namespace

class BackgroundTaskTest : public QObject {
    Q_OBJECT
    using Heard = QList<int>;

    static auto into(Heard& heard) {
        return [&heard](int result) { heard << result; };
    }

    /// Leaves a result on its way to this thread, which has not yet looked at its events.
    static void finishUnheard(BackgroundTask& task, Heard& heard) {
        const auto ended = std::make_shared<QSemaphore>();
        task.start(
            [ended](const Progress&) {
                ended->release();
                return 1;
            },
            into(heard));
        ended->acquire();
        QThread::msleep(50);
    }

private slots:
    void progressIsHeardUntilTheWorkIsReplaced() {
        Heard heard;
        BackgroundTask task;
        task.start(endless, into(heard));
        QTRY_COMPARE(task.percent(), 50);
        task.start([](const Progress&) { return 2; }, into(heard));
        QCOMPARE(task.percent(), 0);
        QTRY_VERIFY(!task.isRunning());
        QCOMPARE(heard, Heard{2});
    }

    void workThatHasEndedIsNotHeardOnceCancelled() {
        Heard heard;
        BackgroundTask task;
        finishUnheard(task, heard);
        QVERIFY(task.isRunning());
        task.cancel();
        QVERIFY(!task.isRunning());
        QTest::qWait(50);
        QCOMPARE(heard, Heard{});
    }

    void workThatHasEndedIsNotHeardOnceReplaced() {
        Heard heard;
        BackgroundTask task;
        finishUnheard(task, heard);
        task.start(endless, into(heard));
        QTest::qWait(50);
        QVERIFY(task.isRunning());
        QCOMPARE(heard, Heard{});
    }

    void ofManyQuickStartsOnlyTheLastIsHeard() {
        Heard heard;
        BackgroundTask task;
        for (int number = 1; number <= 2000; ++number)
            task.start([number](const Progress&) { return number; }, into(heard));
        QTRY_VERIFY(!task.isRunning());
        QCOMPARE(heard, Heard{2000});
    }

    void aTaskThatIsDestroyedEndsItsWorkUnheard() {
        Heard heard;
        {
            BackgroundTask working;
            BackgroundTask ended;
            working.start(endless, into(heard));
            QTRY_COMPARE(working.percent(), 50);
            finishUnheard(ended, heard);
        }
        QTest::qWait(50);
        QCOMPARE(heard, Heard{});
    }

    void longWorkOnEveryCoreDoesNotHoldUpAForecast() {
        Heard heard;
        std::vector<BackgroundTask> studies(QThread::idealThreadCount() + 1);
        for (BackgroundTask& study : studies)
            study.start(endless, into(heard));
        Forecast forecast(Depth::Means, nullptr);
        forecast.ask(builtIn("numbers"), armies({10, 10}));
        QTRY_VERIFY_WITH_TIMEOUT(forecast.odds().has_value(), 60'000);
    }
};

static const Suite<BackgroundTaskTest> backgroundTaskSuite("background_task");

} // namespace galloper

#include "background_task_test.moc"
