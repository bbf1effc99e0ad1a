#pragma once

#include "core/files/error.h"

#include <QByteArray>

#include <functional>
#include <optional>

namespace galloper {

// The one rule for files: Galloper never replaces or removes bytes that it did not write. Everything is saved
// through these, or through a Journal, which is built on them. They throw FileError, and a file is written
// whole or not at all.

/// Returns false, and writes nothing, if something has that name.
[[nodiscard]] bool createFile(const QString& path, const QByteArray& bytes);
/// Makes a new file in the folder, named after the title, and returns its path.
QString addFile(const QString& folder, const QString& title, const QString& suffix, const QByteArray& bytes);
/// Returns false, and writes nothing, if the file holds anything other than `own`.
[[nodiscard]] bool replaceOwn(const QString& path, const QByteArray& own, const QByteArray& bytes);
/// Whatever has the name is first renamed to end in .bak. Returns that name.
std::optional<QString> takeName(const QString& path, const QByteArray& bytes);
/// For a file that must have this name. Anything there other than `own` is kept, and the player is told.
void saveOver(const QString& path, const QByteArray& own, const QByteArray& bytes);
/// The same for a name that the player has given, where an earlier export counts as Galloper's own for as
/// long as nobody changes it.
void exportFile(const QString& path, const QByteArray& bytes);

/// Leaves the file if it holds anything other than `own`.
void removeOwn(const QString& path, const QByteArray& own);
/// For a file that the player wants rid of, and may want back.
void moveToBin(const QString& path);

/// A link and its target are one file.
QString realPath(const QString& path);

/// While it lives, it hears in plain words whenever two files have been kept in place of one.
class FileNews {
public:
    explicit FileNews(std::function<void(const QString&)> hear);
    ~FileNews();
    Q_DISABLE_COPY_MOVE(FileNews)

    static void tell(const QString& text);

private:
    std::function<void(const QString&)> hear_;
};

} // namespace galloper
