#include "core/files/disk.h"
#include "tests/support/desk.h"
#include "tests/support/suite.h"
#include "ui/widgets/form.h"

#include <QFileInfo>
#include <QTimer>

#ifndef Q_OS_WIN
#include <sys/resource.h>
#endif

#include <csignal>

namespace galloper {

namespace {

#ifndef Q_OS_WIN
/// While it lives, no file can grow past a size, as on a full disk.
class FullDisk {
public:
    explicit FullDisk(rlim_t bytes) {
        std::signal(SIGXFSZ, SIG_IGN);
        getrlimit(RLIMIT_FSIZE, &before_);
        const rlimit limit{bytes, before_.rlim_max};
        setrlimit(RLIMIT_FSIZE, &limit);
    }
    ~FullDisk() { setrlimit(RLIMIT_FSIZE, &before_); }
    Q_DISABLE_COPY_MOVE(FullDisk)

private:
    rlimit before_{};
};

#endif

void turnCards(Desk& desk, int cards) {
    for (int card = 0; card < cards; ++card)
        desk.key(Qt::Key_Space);
}

} // namespace

class SafetyTest : public QObject {
    Q_OBJECT
private slots:
    void aFullDiskStopsNothingAndIsCaughtUp() {
        QNEEDS_LINUX("a limit on the size of files");
#ifndef Q_OS_WIN
        Desk desk;
        QString said;
        {
            const FullDisk full(QFileInfo(desk.host().path()).size() + 20);
            turnCards(desk, 3);
            said = desk.words();
        }
        QHOLDS(said, "Not saved.");
        QCOMPARE(Record::read(desk.host().path()).game().battle().cardsTurned, 0);
        turnCards(desk, 1);
        QVERIFY(!desk.words().contains("Not saved"));
        QCOMPARE(Record::read(desk.host().path()).game().battle().cardsTurned, 4);
#endif
    }

    void aFullDiskLeavesAnOldFileWhole() {
        QNEEDS_LINUX("a limit on the size of files");
#ifndef Q_OS_WIN
        const QTemporaryDir folder;
        writeFile(folder.filePath("file"), "old");
        const QString error = errorOf([&] {
            const FullDisk full(5);
            writeFile(folder.filePath("file"), "something longer");
        });
        QHOLDS(error, "cannot be written");
        QCOMPARE(readFile(folder.filePath("file")), "old");
#endif
    }

    void aFileThatAViewerHoldsIsReplacedOrElseLeftWhole() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("report.pdf");
        writeFile(path, "old");
        QFile viewer(path);
        QVERIFY(viewer.open(QIODevice::ReadOnly));
        const QString error = errorOf([&] { writeFile(path, "new"); });
        QCOMPARE(error.contains("another program has it open"), QSysInfo::kernelType() == u"winnt");
        QCOMPARE(readFile(path), error.isEmpty() ? "new" : "old");
    }

    void saveAsRescuesABattleWhoseFolderHasGone() {
        QNEEDS_LINUX("a folder that can be deleted while a lock in it is held");
        Desk desk;
        QVERIFY(QFileInfo(desk.host().path()).dir().removeRecursively());
        turnCards(desk, 3);
        desk.click("Muster");
        QHOLDS(desk.words(), "Not saved.");
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, desk.click("Dismiss"));
        desk.window().games().saveAs(desk.host(), desk.path("rescued.galloper"));
        QVERIFY(!desk.words().contains("Not saved"));
        desk.restart();
        QCOMPARE(desk.battle().cardsTurned, 3);
    }

    void aNameTypedWithoutItsSuffixAsksBeforeItReplacesAFile() {
        Desk desk;
        QCOMPARE(withSuffix(&desk.window(), desk.path("old"), ".galloper"), desk.path("old.galloper"));
        writeFile(desk.path("old.galloper"), "precious");
        QTimer::singleShot(0, [&] { desk.click("&No"); });
        QCOMPARE(withSuffix(&desk.window(), desk.path("old"), ".galloper"), "");
    }

    void aCutFileSaysSoAndIsLeftAlone() {
        Desk desk;
        const QByteArray cut = Board(builtIn("numbers")).turn("R3, B4").record().text().chopped(7);
        writeFile(desk.path("cut.galloper"), cut);
        desk.restart(desk.path("cut.galloper"));
        QHOLDS(desk.words(), "was cut short");
        QCOMPARE(desk.battle().cardsTurned, 1);
        desk.key(Qt::Key_J);
        QCOMPARE(readFile(desk.path("cut.galloper")), cut);
        QCOMPARE(Record::read(desk.host().path()).game().battle().cardsTurned, 2);
    }

    void aNewerFormatIsLeftUntouched() {
        Desk desk;
        const QByteArray newer =
            QByteArray(desk.host().record().text()).replace("\"version\":3", "\"version\":99");
        writeFile(desk.path("newer.galloper"), newer);
        QVERIFY(!desk.window().openFile(desk.path("newer.galloper")));
        QHOLDS(desk.words(), "newer Galloper");
        QCOMPARE(readFile(desk.path("newer.galloper")), newer);
    }

    void twoWindowsCannotWriteOneFile() {
        Desk first;
        Desk second;
        QVERIFY(!second.window().openFile(first.host().path()));
        QHOLDS(second.words(), "open in another");
        QHOLDS(errorOf([&] { second.window().games().saveAs(second.host(), first.host().path()); }),
               "open in another");
    }
};

static const Suite<SafetyTest> safetySuite("safety");

} // namespace galloper

#include "safety_test.moc"
