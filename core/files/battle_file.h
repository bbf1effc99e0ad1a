#pragma once

#include "core/files/game_file.h"

namespace galloper {

/// A battle together with the text of its file, which grows by a line for each entry.
class Record : public GameText {
public:
    explicit Record(const Opening& opening);
    static Record fold(GameLines lines);
    static Record parse(const QByteArray& bytes) { return fold(splitLines(bytes)); }
    static Record read(const QString& path);

    /// Returns false, and changes nothing, if the game refuses the entry.
    bool enter(const Entry& entry, Time at = now());

    /// Stores those of the pictures that the file does not hold yet.
    void keep(const Pictures& pictures);

    const Pictures& pictures() const { return pictures_; }
    const Game& game() const { return game_; }

private:
    Record(const Opening& opening, Pictures pictures);

    Game game_;
    Pictures pictures_;
};

/// The two invented armies of the sample battle.
Forces sampleForces();

} // namespace galloper
