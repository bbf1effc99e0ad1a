#pragma once

#include "core/files/campaign_file.h"

#include <QStringList>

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

/// What tells one game's copies from all other games, and how far one of them has got.
struct Reach {
    std::string game; ///< Its seed, its first moment and its title. A duplicate has a title of its own.
    int turn = 0;
    int steps = 0;
    bool operator==(const Reach&) const = default;
};
Reach reachOf(const Record& record);
Reach reachOf(const CampaignRecord& record);

/// Those of some files that began at the same moment as this text. Only their first bytes are read.
QStringList filesBegunWith(const QByteArray& text, const QStringList& paths);

} // namespace galloper
