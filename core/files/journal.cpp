#include "core/files/journal.h"

#include "core/files/disk.h"
#include "core/files/keeping.h"
#include "core/files/other_copy.h"
#include "core/system/system.h"

#include <QCoreApplication>
#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>
#include <QSysInfo>

namespace galloper {
namespace {

constexpr qint64 bytesAtEachEnd = 1 << 15;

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

bool Journal::Marks::begins(const QByteArray& text) const {
    return text.size() >= size && text.startsWith(head) && QByteArrayView(text).first(size).endsWith(tail);
}

// The marks are taken before the bytes, so that a change in between is noticed later.
SavedGame Journal::read() {
    const std::optional<Marks> marks = marksOnDisk();
    return takeUp(marks, readFile(path_));
}

std::optional<QByteArray> Journal::bytesAheadOf(const QByteArray& text) {
    if (const QFileInfo file(path_); !file.isFile() || file.size() > largestFile || isAsLeft(text))
        return std::nullopt;
    // What it has now, it may not have when its writer has finished.
    if (host::isBeingWritten(path_))
        return std::nullopt;
    const QByteArray bytes = readFile(path_);
    const OtherCopy other = otherCopy(bytes, text);
    return other == OtherCopy::Ahead || other == OtherCopy::Same ? std::optional(bytes) : std::nullopt;
}

bool Journal::isAheadOf(const QByteArray& text) {
    return bytesAheadOf(text).has_value();
}

std::optional<SavedGame> Journal::readIfAheadOf(const QByteArray& text) {
    const std::optional<Marks> marks = marksOnDisk();
    const std::optional<QByteArray> bytes = bytesAheadOf(text);
    return bytes ? std::optional(takeUp(marks, *bytes)) : std::nullopt;
}

SavedGame Journal::takeUp(const std::optional<Marks>& marks, const QByteArray& bytes) {
    SavedGame game = parseGame(bytes);
    left_ = marks;
    found_ = {bytes, textOf(game).text(), textOf(game).tornLine().has_value()};
    return game;
}

// A synced folder may have changed the file's times, and nothing else.
bool Journal::isAsLeft(const QByteArray& text) {
    const std::optional<Marks> now = marksOnDisk();
    if (!now || !left_ || now == left_)
        return now && left_;
    if (now->size != left_->size)
        return false;
    const QByteArray bytes = readFile(path_);
    if (bytes.size() != left_->size || !(found_ ? bytes == found_->bytes : text.startsWith(bytes)))
        return false;
    left_ = now;
    return true;
}

// With no times, the marks match no file, and the next save reads it to see whose it is.
void Journal::noteWritten(const QByteArray& text) {
    found_.reset();
    left_ = marksOnDisk();
    if (!left_ || left_->size != text.size() || !left_->begins(text))
        left_ = {text.size(), {}, {}, text.left(bytesAtEachEnd), text.right(bytesAtEachEnd)};
}

void Journal::checkItOpens(const QByteArray& text) const {
    inFile(path_, [&] { checkItWouldOpen(text, largestFile, parseGame); });
}

Journal::Saved Journal::save(const QByteArray& text) {
    if (!QFileInfo::exists(path_)) {
        checkItOpens(text);
        if (!createFile(path_, text))
            return Saved::NotOurs;
        const bool hadOne = left_.has_value();
        noteWritten(text);
        return hadOne ? Saved::BroughtBack : Saved::Level;
    }
    if (!isAsLeft(text))
        return Saved::NotOurs;
    const bool grows = left_->begins(text);
    if (found_ ? text.isSharedWith(found_->text) || text == found_->text
               : grows && text.size() == left_->size)
        return Saved::Level;
    // A line that is cut short may be the end of a copy that has yet to finish.
    if ((found_ && found_->torn) || host::isBeingWritten(path_))
        return Saved::NotOurs;
    if (grows) {
        append(text);
        return Saved::Level;
    }
    checkItOpens(text);
    takeName(path_, text);
    noteWritten(text);
    return Saved::Renewed;
}

void Journal::append(const QByteArray& text) {
    QFile file(path_);
    const auto open = [&] {
        return file.open(QIODevice::Append | QIODevice::ExistingOnly | QIODevice::Unbuffered);
    };
    if (!open())
        inFile(path_, [this] { prepareToWrite(path_); });
    const qint64 fresh = text.size() - left_->size;
    const bool whole = (file.isOpen() || open()) &&
                       file.write(text.constData() + left_->size, fresh) == fresh && host::flushToDisk(file);
    const QString why = file.errorString();
    const qint64 reached =
        file.isOpen() ? std::clamp(file.size(), left_->size, qint64{text.size()}) : left_->size;
    file.close();
    // Even a write that failed half way was our own doing, and the next goes on from there.
    noteWritten(whole ? text : text.first(reached));
    if (!whole)
        throw FileError(path_, QCoreApplication::translate("Disk", "cannot be written: %1").arg(why));
}

void Journal::saveAs(const QByteArray& text) {
    checkItOpens(text);
    saveOver(path_, {}, text);
    noteWritten(text);
}

std::unique_ptr<Journal> Journal::beside(const QByteArray& text) const {
    const QFileInfo file(path_);
    const QString computer = QSysInfo::machineHostName();
    // A file that is already named after this computer is followed by one with a number.
    const QString stem = file.completeBaseName().remove(
        QRegularExpression('-' + QRegularExpression::escape(computer).replace("\\.", ".") + R"((-\d+)?$)"));
    checkItOpens(text);
    auto journal = std::make_unique<Journal>(
        addFile(file.path(), stem.left(40) + u' ' + computer, gameSuffix, text), Lock::Ignore);
    journal->noteWritten(text);
    return journal;
}

} // namespace galloper
