#include "core/files/other_copy.h"

#include <QFile>

namespace galloper {
namespace {

/// One of the two may have been brought up to a newer version, or given other line ends.
QByteArray comparable(const QByteArray& bytes) {
    SavedGame game = parseGame(bytes);
    std::visit([](auto& record) { record.bringUpToDate(); }, game);
    return textOf(game).text();
}

template <class Played>
Reach reachAt(const Played& game, int turn) {
    return {firstOfSeries(game.opening().seed, game.opening().at).id + ' ' + game.title(), turn,
            count(game.steps())};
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

Reach reachOf(const Record& record) {
    return reachAt(record.game(), record.game().battle().turn);
}

Reach reachOf(const CampaignRecord& record) {
    return reachAt(record.history(), record.history().campaign().go.turn);
}

QStringList filesBegunWith(const QByteArray& text, const QStringList& paths) {
    // The keys are written in the order of the alphabet, so the time comes first.
    const QByteArray start = text.left(text.indexOf(','));
    QStringList found;
    for (const QString& path : paths)
        if (QFile file(path);
            file.open(QIODevice::ReadOnly | QIODevice::Unbuffered) && file.read(start.size()) == start)
            found << path;
    return found;
}

} // namespace galloper
