#pragma once

#include "core/files/game_file.h"

#include <QJsonObject>

#include <utility>

namespace galloper {

/// One line of a game's file.
template <class Content>
struct Timed {
    Time at;
    Content entry;
};

/// A game of either kind, together with the text of its file, which grows by a line for each entry. The text
/// of an older version is left as it was read until there is something to add, and is then written afresh.
template <GameKind Kind, class Played, class Content>
class GameRecord : public GameText {
public:
    /// Returns false, and changes nothing, if the game refuses the entry.
    bool enter(const Content& entry, Time at = now()) {
        if (!play(entry, at))
            return false;
        bringUpToDate();
        write({at, entry});
        return true;
    }

    /// Writes the text afresh, if it is of an older version.
    void bringUpToDate() {
        if (!toRewrite_)
            return;
        const StoredPictures held = std::exchange(pictures_, {});
        writeOpening();
        writePictures(held);
        for (const Timed<Content>& line : *toRewrite_)
            write(line);
        toRewrite_.reset();
    }

protected:
    /// It has no text until `writeOpening` or `readEntries` gives it one.
    explicit GameRecord(Played game) : game_(std::move(game)) { last_ = game_.opening().at; }

    void writeOpening() {
        StoredPictures used;
        // A map holds its own picture.
        Fields::File file{newestVersion, Kind == GameKind::Battle ? &used : nullptr};
        text_ = openingLine(Fields::write(game_.opening(), file), Kind);
        writePictures(used);
    }

    /// Takes up a file's text, and plays its entries. `read` gives a line as it would be written today.
    template <class Read>
    void readEntries(const GameLines& lines, Read read) {
        text_ = lines.whole;
        tornLine_ = lines.torn;
        pictures_ = lines.pictures;
        if (lines.version < newestVersion)
            toRewrite_.emplace();
        for (const GameLines::Line& saved : lines.entries) {
            Timed<Content> line = read(saved);
            if (!play(line.entry, line.at))
                throw outOfOrder(saved);
            if (toRewrite_)
                toRewrite_->push_back(std::move(line));
        }
    }

    /// Tries an entry's line before it is added, and throws FileError if it could not be read again. The
    /// pictures that it uses are added to `album`.
    void readBack(const Content& entry, StoredPictures& album) const {
        Fields::File file{newestVersion, &album};
        const QJsonObject line = Fields::write(Timed<Content>{last_, entry}, file);
        try {
            Fields::read<Timed<Content>>(line, {}, file);
        } catch (const FileError& error) {
            throw wouldNotOpen(error);
        }
    }

    Played game_;

private:
    bool play(const Content& entry, Time at) {
        bool entered = false;
        // Only a battle needs the time, to put photos beside their cards.
        if constexpr (Kind == GameKind::Battle)
            entered = game_.enter(entry, at);
        else
            entered = game_.enter(entry);
        if (entered)
            last_ = at;
        return entered;
    }

    void write(const Timed<Content>& line) {
        StoredPictures used;
        Fields::File file{newestVersion, &used};
        const QByteArray written = lineOf(Fields::write(line, file));
        writePictures(used);
        text_ += written;
    }

    /// Every entry, while the text is of an older version.
    std::optional<std::vector<Timed<Content>>> toRewrite_;
};

} // namespace galloper
