#pragma once

#include "core/battle/game.h"
#include "core/files/error.h"

#include <QByteArray>

namespace galloper {

inline constexpr const char* battleSuffix = ".galloper";

/// A game together with the text of its file, which grows by a line for each entry.
class Record {
public:
    explicit Record(const Opening& opening);
    /// Folds a file's lines. A last line that was cut short is left out; any other damage throws.
    static Record parse(const QByteArray& bytes);
    static Record read(const QString& path);

    /// Returns false, and changes nothing, if the game refuses the entry.
    bool enter(const Entry& entry, Time at = now());

    /// Stores those of the pictures that the file does not hold yet.
    void keep(const Pictures& pictures) { text_ += pictureLines(pictures); }

    const Pictures& pictures() const { return pictures_; }
    const Game& game() const { return game_; }
    const QByteArray& text() const { return text_; }
    Time lastEntry() const { return last_; }
    /// The number of the line that was cut short, if the file ended in one.
    std::optional<int> tornLine() const { return tornLine_; }

private:
    Record(const Opening& opening, QByteArray text, Pictures pictures);
    QByteArray pictureLines(const Pictures& pictures);

    Game game_;
    QByteArray text_;
    Pictures pictures_;
    Time last_;
    std::optional<int> tornLine_;
};

/// The two invented armies of the sample battle.
Forces sampleForces();

} // namespace galloper
