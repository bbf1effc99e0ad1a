#pragma once

#include <QByteArray>

namespace galloper {

/// How the file that is found on disk stands to the game that is open.
enum class OtherCopy {
    Same,
    Ahead,  ///< It has all of ours, and has been played on.
    Behind, ///< Ours has all of it.
    Parted, ///< Each has something that the other lacks.
    Unreadable,
};
OtherCopy otherCopy(const QByteArray& theirs, const QByteArray& ours);

} // namespace galloper
