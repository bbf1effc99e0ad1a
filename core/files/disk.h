#pragma once

#include "core/files/error.h"

#include <QByteArray>
#include <QIODevice>

namespace galloper {

inline constexpr qint64 largestFile = qint64{500} * 1024 * 1024;

QByteArray readAll(QIODevice& device, qint64 largest);
QByteArray readFile(const QString& path, qint64 largest = largestFile);
/// Replaces the file whole or not at all.
void writeFile(const QString& path, const QByteArray& bytes);

/// Text as players save it: UTF-8, UTF-16 or Windows-1252, with any line ends. Lines come back ending in \n.
QString decodeText(const QByteArray& bytes);

/// A path in the folder that nothing has yet, named after the title.
QString unusedPath(const QString& folder, const QString& title, const QString& suffix);

} // namespace galloper
