#pragma once

#include "core/battle/game/game.h"
#include "core/files/game_record.h"

namespace galloper {

void fields(Fields& io, Opening& opening);
void fields(Fields& io, Timed<Entry>& line);

/// A battle together with the text of its file.
class Record : public GameRecord<GameKind::Battle, Game, Entry> {
public:
    explicit Record(const Opening& opening);
    static Record fold(GameLines lines);
    static Record parse(const QByteArray& bytes) { return fold(splitLines(bytes)); }
    static Record read(const QString& path);

    /// Throws FileError if, with this entry and these pictures, the file could not be opened again.
    void checkRoomFor(const Entry& entry, const StoredPictures& pictures) const;

    /// Stores those of the pictures that the file does not hold yet.
    void keep(const StoredPictures& pictures);

    const Game& game() const { return game_; }
    void setPacing(Pacing pacing) { game_.setPacing(pacing); }

private:
    explicit Record(Game game) : GameRecord(std::move(game)) {}
};

void fields(Fields& io, SeriesPlace& place);

/// The two invented armies of the sample battle.
Forces sampleForces();

} // namespace galloper
