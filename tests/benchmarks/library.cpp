#include "core/files/disk.h"
#include "core/gate/unattended.h"
#include "tests/benchmarks/benchmarks.h"
#include "tests/benchmarks/table.h"
#include "ui/paper/exports.h"

#include <QCoreApplication>
#include <QDir>
#include <QElapsedTimer>
#include <QFileInfo>
#include <QThread>

#include <cstdio>
#include <filesystem>

namespace galloper {
namespace {

/// They are links to one file, or they would fill the disk.
void fillLibrary(const QString& folder, const Record& record, int battles) {
    QDir(folder).mkpath("battles");
    writeFile(folder + "/first", record.text());
    for (int battle = 0; battle < battles; ++battle)
        std::filesystem::create_hard_link(
            (folder + "/first").toStdU16String(),
            QString("%1/battles/%2.galloper").arg(folder).arg(battle).toStdU16String());
}

struct Visit {
    double seconds = 1e9;
    double longestWait = 0;
};

/// Opens the page in a new window, and stays until every file has been read.
Visit visitBattlesPage(const QString& folder) {
    writeFile(folder + "/open.galloper", battleOf(10, 3).text());
    MainWindow window(folder, folder + "/open.galloper");
    settle(window);
    QElapsedTimer clock;
    const auto lap = [&] { return static_cast<double>(clock.nsecsElapsed()) / 1e9; };
    clock.start();
    window.showPage(Page::Battles);
    paint();
    Visit visit{lap()};
    while (!QFileInfo::exists(folder + "/battles.index")) {
        QThread::msleep(5);
        clock.start();
        QCoreApplication::processEvents();
        visit.longestWait = std::max(visit.longestWait, lap());
    }
    return visit;
}

} // namespace

void timeBattlesPage() {
    const QTemporaryDir few;
    const QTemporaryDir many;
    fillLibrary(few.path(), battleOf(10, 100), 10);
    fillLibrary(many.path(), battleWithPhotos(), 200);
    visitBattlesPage(few.path());
    const Visit first = visitBattlesPage(many.path());
    double small = 1e9;
    double large = 1e9;
    for (int round = 0; round < 7; ++round) {
        small = std::min(small, visitBattlesPage(few.path()).seconds);
        large = std::min(large, visitBattlesPage(many.path()).seconds);
    }
    std::printf("The Battles page shows 10 battles in %.0f ms.\n", 1e3 * small);
    show("The Battles page with 200 battles of 40 photos, to 10 with none", large / small, Aim::AtMost, 2);
    show("The same, the first time that it meets those 200 files", first.seconds / small, Aim::AtMost, 2);
    show("The window's longest wait while it reads them, to the same", first.longestWait / small, Aim::AtMost,
         1);
}

void timeReports() {
    const QTemporaryDir folder;
    const auto writing = [&](int turns) {
        Game game(battleOf(10, 0).game().opening());
        dealTurns(game, turns);
        return [&folder, account = accountFor(game, theRoom)] {
            writeReport(account, folder.filePath("report.pdf"));
        };
    };
    const std::vector<double> seconds = secondsFor({writing(200), writing(2000)}, 2);
    show("Time a turn for a PDF of 2,000 turns, to that for 200", seconds[1] / seconds[0] / 10, Aim::AtMost,
         1.1);
}

} // namespace galloper
