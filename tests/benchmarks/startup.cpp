#include "core/files/disk.h"
#include "tests/benchmarks/benchmarks.h"
#include "tests/benchmarks/table.h"

#include <QCoreApplication>
#include <QDir>
#include <QElapsedTimer>
#include <QFile>
#include <QProcess>
#include <QProcessEnvironment>
#include <QTemporaryDir>
#include <QThread>

#include <algorithm>
#include <cstdio>

namespace galloper {

namespace {

struct Cost {
    double milliseconds = 1e9;
    double megabytes = 1e9;
    double wakings = 1e9;
};

double figureOf(const QProcess& process, const QByteArray& name) {
    QFile status(QString::asprintf("/proc/%lld/status", process.processId()));
    const QByteArray text = status.open(QIODevice::ReadOnly) ? status.readAll() : QByteArray();
    return text.mid(text.indexOf('\n' + name) + name.size() + 2).simplified().split(' ').front().toDouble();
}

void measure(Cost& best, const QString& name, const QString& dataFolder) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("QT_PLUGIN_PATH", PROBE_FOLDER);
    environment.insert("XDG_DATA_HOME", dataFolder);
    QProcess process;
    process.setProcessEnvironment(environment);
    QElapsedTimer clock;
    clock.start();
    process.start(QCoreApplication::applicationDirPath() + u'/' + name, {"-plugin", "probe"});
    if (!process.waitForReadyRead())
        qFatal("%s showed no window", qPrintable(name));
    best.milliseconds = std::min(best.milliseconds, static_cast<double>(clock.nsecsElapsed()) / 1e6);
    if (best.wakings > 0) {
        QThread::msleep(700);
        best.megabytes = std::min(best.megabytes, figureOf(process, "VmRSS") / 1024);
        const double before = figureOf(process, "voluntary_ctxt_switches");
        QThread::msleep(1000);
        best.wakings = std::min(best.wakings, figureOf(process, "voluntary_ctxt_switches") - before);
    }
    process.kill();
    process.waitForFinished();
}

} // namespace

void timeStartingUp() {
    const QTemporaryDir folder;
    const QTemporaryDir begun;
    const QTemporaryDir album;
    for (const QTemporaryDir* library : {&begun, &album}) {
        QDir(library->path()).mkpath("Galloper/battles");
        writeFile(library->filePath("Galloper/battles/a.galloper"),
                  (library == &album ? battleWithPhotos() : battleOf(10, 100)).text());
    }
    Cost bare;
    Cost ours;
    Cost plain;
    Cost photos;
    for (int round = 0; round < 15; ++round) {
        measure(bare, "bare_window", folder.path());
        measure(ours, "galloper", folder.path());
        measure(plain, "galloper", begun.path());
        measure(photos, "galloper", album.path());
    }
    std::printf("A bare window takes %.0f ms and %.0f MB, and Galloper %.0f ms and %.0f MB.\n",
                bare.milliseconds, bare.megabytes, ours.milliseconds, ours.megabytes);
    show("Time to a painted table, to a bare window's", ours.milliseconds / bare.milliseconds, Aim::AtMost,
         1.8);
    show("The same for a battle with 40 photos, to that battle without them",
         photos.milliseconds / plain.milliseconds, Aim::AtMost, 1.05);
    show("Resident memory, to a bare window's", ours.megabytes / bare.megabytes, Aim::AtMost, 2.5);
    show("Times woken in an idle second", ours.wakings, Aim::AtMost, 0);
}

} // namespace galloper
