#include "core/files/keeping.h"

#include "core/files/disk.h"
#include "core/system/system.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QDir>
#include <QFileInfo>
#include <QRandomGenerator>
#include <QScopeGuard>
#include <QStandardPaths>

#include <set>

namespace galloper {
namespace {

struct Keeping {
    Q_DECLARE_TR_FUNCTIONS(Keeping)
};

std::set<const FileNews*>& hearers() {
    static std::set<const FileNews*> all;
    return all;
}

FileError unwritten(const QString& why) {
    return {{}, Keeping::tr("cannot be written: %1").arg(why)};
}

/// A file that is still being written holds more than has come so far.
bool holdsOnly(const QString& path, const QByteArray& bytes) {
    const QFileInfo file(path);
    return file.isFile() && file.size() == bytes.size() && !host::isBeingWritten(path) &&
           readFile(path, bytes.size()) == bytes;
}

/// Writes the bytes under a passing name, and has `place` give them their own. A rename replaces nothing.
template <class Place>
auto writeThenPlace(const QString& path, const QByteArray& bytes, Place place) {
    return inFile(path, [&] {
        prepareToWrite(path);
        const QString passing = QFileInfo(path).dir().filePath(
            QString::asprintf("~%08x.tmp", QRandomGenerator::global()->generate()));
        QFile file(passing);
        if (!file.open(QIODevice::WriteOnly | QIODevice::NewOnly))
            throw unwritten(file.errorString());
        const auto tidy = qScopeGuard([&] {
            file.close();
            QFile::remove(passing);
            host::flushFolder(QFileInfo(path).absolutePath());
        });
        if (file.write(bytes) != bytes.size() || !host::flushToDisk(file))
            throw unwritten(file.errorString());
        return place(file);
    });
}

/// Returns false if the name is taken.
bool renameTo(QFile& file, const QString& path) {
    if (file.rename(path))
        return true;
    if (!QFileInfo::exists(path))
        throw unwritten(file.errorString());
    return false;
}

// It is renamed and not copied, so that a program that is still writing it loses nothing.
QString setAside(const QString& path) {
    QFile file(path);
    QString aside = path + ".bak";
    for (int copy = 2; !renameTo(file, aside); ++copy)
        aside = path + ".bak" + QString::number(copy);
    return aside;
}

QByteArray checksumOf(const QByteArray& bytes) {
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex();
}

/// Where the checksum of what was last exported to a path is noted. To lose it costs only a .bak file.
QString exportNote(const QString& path) {
    return QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/Galloper/exported/" +
           checksumOf(realPath(path).toUtf8()).left(32);
}

QByteArray lastExported(const QString& path) {
    QFile note(exportNote(path));
    if (!QFileInfo(path).isFile() || QFileInfo(path).size() > largestFile || !note.open(QIODevice::ReadOnly))
        return {};
    const QByteArray found = readFile(path);
    return note.readAll() == checksumOf(found) ? found : QByteArray();
}

} // namespace

QString realPath(const QString& path) {
    const QFileInfo file(path);
    if (file.exists())
        return file.canonicalFilePath();
    return file.isSymLink() ? file.symLinkTarget() : file.absoluteFilePath();
}

bool createFile(const QString& path, const QByteArray& bytes) {
    return writeThenPlace(path, bytes, [&](QFile& file) { return renameTo(file, realPath(path)); });
}

QString addFile(const QString& folder, const QString& title, const QString& suffix, const QByteArray& bytes) {
    QString path = unusedPath(folder, title, suffix);
    while (!createFile(path, bytes))
        path = unusedPath(folder, title, suffix);
    return path;
}

bool replaceOwn(const QString& path, const QByteArray& own, const QByteArray& bytes) {
    if (!QFileInfo::exists(path))
        return createFile(path, bytes);
    if (holdsOnly(path, bytes))
        return true;
    if (!holdsOnly(path, own))
        return false;
    writeFile(path, bytes);
    return true;
}

std::optional<QString> takeName(const QString& path, const QByteArray& bytes) {
    if (replaceOwn(path, {}, bytes))
        return std::nullopt;
    const QString real = realPath(path);
    return writeThenPlace(path, bytes, [&](QFile& file) {
        if (const QFileInfo there(real); !there.isFile() || !there.isWritable())
            throw unwritten(there.isFile() ? Keeping::tr("it is read-only")
                                           : Keeping::tr("it is not a file"));
        file.setPermissions(QFile::permissions(real));
        std::optional<QString> aside;
        while (!renameTo(file, real))
            aside = setAside(real);
        return aside;
    });
}

void saveOver(const QString& path, const QByteArray& own, const QByteArray& bytes) {
    if (replaceOwn(path, own, bytes))
        return;
    if (const std::optional<QString> aside = takeName(path, bytes))
        FileNews::tell(Keeping::tr("%1 held something else, which is kept beside it as %2.")
                           .arg(QFileInfo(path).fileName(), QFileInfo(*aside).fileName()));
}

void exportFile(const QString& path, const QByteArray& bytes) {
    saveOver(path, lastExported(path), bytes);
    QFile note(exportNote(path));
    if (QDir().mkpath(QFileInfo(note).path()) && note.open(QIODevice::WriteOnly))
        note.write(checksumOf(bytes));
}

void removeOwn(const QString& path, const QByteArray& own) {
    if (holdsOnly(path, own))
        QFile::remove(path);
}

void moveToBin(const QString& path) {
    if (QFile file(path); !file.moveToTrash())
        throw FileError(path, Keeping::tr("cannot be moved to the bin, and has been left where it is: %1")
                                  .arg(file.errorString()));
}

FileNews::FileNews(std::function<void(const QString&)> hear) : hear_(std::move(hear)) {
    hearers().insert(this);
}

FileNews::~FileNews() {
    hearers().erase(this);
}

void FileNews::tell(const QString& text) {
    for (const FileNews* news : hearers())
        news->hear_(text);
}

} // namespace galloper
