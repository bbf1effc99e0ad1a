#include "tests/support/program.h"

#include "core/files/disk.h"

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

namespace {

QString firstDifference(const QJsonValue& expected, const QJsonValue& found, const QString& path) {
    if (!expected.isObject())
        return std::abs(expected.toDouble() - found.toDouble()) < 1e-9 && expected.toBool() == found.toBool()
                   ? QString()
                   : QString("%1: %2, not %3").arg(path).arg(found.toDouble()).arg(expected.toDouble());
    // An outcome that the reference leaves out must be as good as impossible.
    for (const QString& key :
         expected.toObject().keys() + (path.endsWith(u" p") ? found.toObject().keys() : QStringList()))
        if (QString difference = firstDifference(expected[key], found[key], path + u' ' + key);
            !difference.isEmpty())
            return difference;
    return {};
}

} // namespace

QString checkReference(const QString& file, const QString& subcommand) {
    int held = 0;
    for (const auto& entry : QJsonDocument::fromJson(readFile(dataFile(file))).array()) {
        const QString command = entry.toObject().value("command").toString();
        if (!command.startsWith(subcommand))
            continue;
        if (QString wrong = firstDifference(entry.toObject().value("expect"),
                                            runGalloper(command + " --json").json(), command);
            !wrong.isEmpty())
            return wrong;
        ++held;
    }
    return QString("%1 hold").arg(held);
}

QString quoted(const QString& path) {
    return u'"' + path + u'"';
}

QString pdfText(const QString& path) {
    return runTool("pdftotext", quoted(path) + " -").out.simplified();
}

} // namespace galloper
