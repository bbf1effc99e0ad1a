#pragma once

#include "core/files/game_file.h"

namespace galloper {

/// One line of a battle's file.
struct TimedEntry {
    Time at;
    Entry entry;
};

/// A battle together with the text of its file, which grows by a line for each entry. The text of an older
/// version is left as it was read until there is something to add, and is then written afresh.
class Record : public GameText {
public:
    explicit Record(const Opening& opening);
    static Record fold(GameLines lines);
    static Record parse(const QByteArray& bytes) { return fold(splitLines(bytes)); }
    static Record read(const QString& path);

    /// Returns false, and changes nothing, if the game refuses the entry.
    bool enter(const Entry& entry, Time at = now());

    /// Throws FileError if, with this entry and these pictures, the file could not be opened again.
    void checkRoomFor(const Entry& entry, const StoredPictures& pictures) const;
    /// Writes the text afresh, if it is of an older version.
    void bringUpToDate();

    /// Stores those of the pictures that the file does not hold yet.
    void keep(const StoredPictures& pictures);

    const StoredPictures& pictures() const { return pictures_; }
    const Game& game() const { return game_; }
    void setPacing(Pacing pacing) { game_.setPacing(pacing); }

private:
    Record(const Opening& opening, StoredPictures pictures);
    void writeOpening();
    void write(const TimedEntry& line);
    void writePictures(const StoredPictures& pictures);

    Game game_;
    StoredPictures pictures_;
    std::optional<std::vector<TimedEntry>>
        toRewrite_; ///< Every entry, while the text is of an older version.
};

void fields(Fields& io, SeriesPlace& place);

/// The two invented armies of the sample battle.
Forces sampleForces();

} // namespace galloper
