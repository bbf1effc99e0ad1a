#pragma once

#include "core/files/campaign_file.h"

#include <QDateTime>
#include <QLockFile>

#include <optional>

namespace galloper {

/// Another Galloper says that it has the file. It may be on another computer, or long gone.
struct Locked : FileError {
    using FileError::FileError;
};
enum class Lock { Respect, Ignore };

/// Keeps a game's file level with its text, which grows. It adds only to a file that is as it left it.
class Journal {
public:
    /// Throws Locked.
    explicit Journal(const QString& path, Lock lock = Lock::Respect);

    /// Reads the file, and takes it as what has been saved so far.
    SavedGame read();
    /// Whether another program has put a file there that has all of this text, as by playing on elsewhere.
    bool isAheadOf(const QByteArray& text);
    /// Reads it only if so.
    std::optional<SavedGame> readIfAheadOf(const QByteArray& text);

    enum class Saved {
        Level,
        BroughtBack, ///< The file had gone.
        Renewed,     ///< It was of an older version or another encoding, and is kept as it was, as .bak.
        NotOurs,     ///< Another program has been at it, or still is. Nothing was written.
    };
    /// Writes what is new. Throws if it cannot; the next call tries again, and nothing is lost.
    [[nodiscard]] Saved save(const QByteArray& text);
    /// For a name that the player has given. Anything that has it is kept, and he is told.
    void saveAs(const QByteArray& text);
    /// A journal of this text in a new file beside this one, named after this computer.
    std::unique_ptr<Journal> beside(const QByteArray& text) const;

    const QString& path() const { return path_; }

private:
    /// Enough to tell that a file has changed without reading it all. Times alone are too coarse.
    struct Marks {
        qint64 size = 0;
        QDateTime written;
        QDateTime touched;
        QByteArray head;
        QByteArray tail;
        bool begins(const QByteArray& text) const;
        bool operator==(const Marks&) const = default;
    };
    /// A file that has been read, and not yet added to.
    struct Found {
        QByteArray bytes;
        QByteArray text; ///< As its game has it: in UTF-8, and without a line that was cut short.
        bool torn = false;
    };
    std::optional<Marks> marksOnDisk() const;
    SavedGame takeUp(const std::optional<Marks>& marks, const QByteArray& bytes);
    std::optional<QByteArray> bytesAheadOf(const QByteArray& text);
    bool isAsLeft(const QByteArray& text);
    void noteWritten(const QByteArray& text);
    void checkItOpens(const QByteArray& text) const;
    void append(const QByteArray& text);

    QString path_;
    QLockFile lock_;
    std::optional<Marks> left_;
    std::optional<Found> found_;
};

} // namespace galloper
