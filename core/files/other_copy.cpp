#include "core/files/other_copy.h"

#include "core/files/campaign_file.h"

namespace galloper {
namespace {

/// One of the two may have been brought up to a newer version, or given other line ends.
QByteArray comparable(const QByteArray& bytes) {
    const SavedGame game = parseGame(bytes);
    const auto* battle = std::get_if<Record>(&game);
    return battle ? battle->newestText() : textOf(game).text();
}

} // namespace

OtherCopy otherCopy(const QByteArray& theirs, const QByteArray& ours) {
    if (ours.startsWith(theirs))
        return ours == theirs ? OtherCopy::Same : OtherCopy::Behind;
    try {
        const QByteArray other = comparable(theirs);
        const QByteArray own = comparable(ours);
        if (other.startsWith(own))
            return OtherCopy::Ahead;
        return own.startsWith(other) ? OtherCopy::Behind : OtherCopy::Parted;
    } catch (const FileError&) {
        return OtherCopy::Unreadable;
    }
}

} // namespace galloper
