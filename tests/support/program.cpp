#include "tests/support/program.h"

#include <QJsonDocument>
#include <QProcess>
#include <QProcessEnvironment>

namespace galloper {

QJsonObject Ran::json() const {
    return QJsonDocument::fromJson(out.toUtf8()).object();
}

Ran runTool(const QString& program, const QString& words, const QByteArray& input) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
        environment.remove(name);
    QProcess process;
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(TEST_DATA);
    process.start(program, QProcess::splitCommand(words));
    process.write(input);
    process.closeWriteChannel();
    const bool ended = process.waitForFinished(-1) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, QString::fromUtf8(process.readAllStandardOutput()),
            QString::fromUtf8(process.readAllStandardError())};
}

Ran runGalloper(const QString& words, const QByteArray& input) {
    return runTool(PROGRAM, words, input);
}

QString quoted(const QString& path) {
    return u'"' + path + u'"';
}

QString pdfText(const QString& path) {
    return runTool("pdftotext", quoted(path) + " -").out.simplified();
}

} // namespace galloper
