#include "core/files/journal.h"

#include "core/files/disk.h"
#include "core/system/system.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QScopeGuard>
#include <QSysInfo>

namespace galloper {
namespace {

constexpr qint64 bytesAtEachEnd = 1 << 15;

// A link and its target are one file, and need one lock.
QString realPath(const QString& path) {
    const QFileInfo file(path);
    return file.exists() ? file.canonicalFilePath() : file.absoluteFilePath();
}

QString holderText(const QLockFile& lock) {
    qint64 process = 0;
    QString computer;
    QString program;
    if (!lock.getLockInfo(&process, &computer, &program) || computer.isEmpty())
        return QCoreApplication::translate("Disk",
                                           "its .lock file says that this game is open, but not where");
    if (computer.compare(QSysInfo::machineHostName(), Qt::CaseInsensitive) == 0)
        return QCoreApplication::translate("Disk", "this game is open in another Galloper window");
    return QCoreApplication::translate("Disk",
                                       "its .lock file says that this game is open on the computer \"%1\"")
        .arg(computer);
}

} // namespace

Journal::Journal(const QString& path, Lock lock) : path_(realPath(path)), lock_(path_ + ".lock") {
    lock_.setStaleLockTime(0);
    // Where no lock can be made, no battle can be written either, and save() will say so.
    if (lock_.tryLock() || lock_.error() != QLockFile::LockFailedError)
        return;
    if (lock == Lock::Respect)
        inFile(path, [this] { throw Locked({}, holderText(lock_)); });
    // A window that is really there keeps its lock, and each of the two notices what the other writes.
    if (lock_.removeStaleLockFile())
        lock_.tryLock();
}

std::optional<Journal::Marks> Journal::marksOnDisk() const {
    QFile file(path_);
    if (!file.open(QIODevice::ReadOnly | QIODevice::Unbuffered))
        return std::nullopt;
    Marks marks{file.size(), file.fileTime(QFile::FileModificationTime),
                file.fileTime(QFile::FileMetadataChangeTime), file.read(bytesAtEachEnd)};
    file.seek(std::max<qint64>(0, marks.size - bytesAtEachEnd));
    marks.tail = file.read(bytesAtEachEnd);
    return marks;
}

QByteArray Journal::read() {
    saved_ = marksOnDisk();
    return readFile(path_);
}

std::optional<QByteArray> Journal::changedElsewhere() const {
    const std::optional<Marks> now = marksOnDisk();
    return now && saved_ && now != saved_ ? std::optional(readFile(path_)) : std::nullopt;
}

bool Journal::beginsAsSaved(const QByteArray& text) const {
    return saved_ && text.size() >= saved_->size && text.startsWith(saved_->head) &&
           QByteArrayView(text).first(saved_->size).endsWith(saved_->tail);
}

void Journal::save(const QByteArray& text) {
    const std::optional<Marks> now = marksOnDisk();
    // A file that has been taken away is not brought back until there is something to add.
    if (beginsAsSaved(text) && text.size() == saved_->size && (!now || now == saved_))
        return;
    const bool asLeft = now == saved_;
    const auto noteWhatIsThere = qScopeGuard([&] {
        // Even a write that failed half way was our own doing.
        if (asLeft)
            saved_ = marksOnDisk();
    });
    if (!asLeft || !beginsAsSaved(text) || !append(text))
        rewrite(text);
    if (!asLeft)
        saved_ = marksOnDisk();
}

bool Journal::append(const QByteArray& text) const {
    QFile file(path_);
    const qint64 fresh = text.size() - saved_->size;
    return file.open(QIODevice::Append | QIODevice::ExistingOnly) &&
           file.write(text.constData() + saved_->size, fresh) == fresh && host::flushToDisk(file);
}

void Journal::rewrite(const QByteArray& text) const {
    const QByteArray old = QFileInfo(path_).isFile() ? readFile(path_) : QByteArray();
    if (old == text)
        return;
    if (!text.startsWith(old)) {
        QString aside = path_ + ".bak";
        for (int copy = 2; QFileInfo::exists(aside) && readFile(aside) != old; ++copy)
            aside = path_ + ".bak" + QString::number(copy);
        writeFile(aside, old);
    }
    writeFile(path_, text);
}

} // namespace galloper
