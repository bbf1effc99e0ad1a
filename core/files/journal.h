#pragma once

#include "core/files/error.h"

#include <QDateTime>
#include <QLockFile>

#include <optional>

namespace galloper {

/// Another Galloper says that it has the file. It may be on another computer, or long gone.
struct Locked : FileError {
    using FileError::FileError;
};
enum class Lock { Respect, Ignore };

/// Keeps a file on disk level with a text that grows, and notices when anything else has changed it.
class Journal {
public:
    /// Throws Locked.
    explicit Journal(const QString& path, Lock lock = Lock::Respect);

    /// Reads the file, and takes it as what has been saved so far.
    QByteArray read();
    /// What the file holds, if that may not be what was last read or saved.
    std::optional<QByteArray> changedElsewhere() const;
    /// Appends what is new. Throws if it cannot; the next call tries again, and nothing is lost.
    /// A file that holds anything other than the start of this text is first copied aside.
    void save(const QByteArray& text);
    const QString& path() const { return path_; }

private:
    /// Enough to tell that a file has changed without reading it all. Times alone are too coarse.
    struct Marks {
        qint64 size = 0;
        QDateTime written;
        QDateTime touched;
        QByteArray head;
        QByteArray tail;
        bool operator==(const Marks&) const = default;
    };
    std::optional<Marks> marksOnDisk() const;
    bool beginsAsSaved(const QByteArray& text) const;
    bool append(const QByteArray& text) const;
    void rewrite(const QByteArray& text) const;

    QString path_;
    QLockFile lock_;
    std::optional<Marks> saved_;
};

} // namespace galloper
