#pragma once

#include "core/chance/generator.h"
#include "core/files/fields.h"
#include "core/history/entries.h"

#include <QByteArray>

namespace galloper {

// What the files of battles and of campaigns share: a line of JSON for the opening, and one for each entry.

inline constexpr const char* gameSuffix = ".galloper";
enum class GameKind { Battle, Campaign };

/// A file's text. It only grows, but for once when it is brought up to the newest version.
class GameText {
public:
    const QByteArray& text() const { return text_; }
    Time lastEntry() const { return last_; }
    /// The number of the line that was cut short, if the file ended in one.
    std::optional<int> tornLine() const { return tornLine_; }
    const StoredPictures& pictures() const { return pictures_; }

protected:
    /// Adds a line for each that the text does not hold yet.
    void writePictures(const StoredPictures& pictures);

    QByteArray text_;
    StoredPictures pictures_;
    Time last_;
    std::optional<int> tornLine_;
};

struct GameLines {
    struct Line {
        int number = 0;
        QJsonObject object;
        QString place() const { return Fields::tr("line %1").arg(number); }
    };
    GameKind kind = GameKind::Battle;
    int version = 1;
    Line opening;
    std::vector<Line> entries;
    StoredPictures pictures;
    QByteArray whole;
    std::optional<int> torn;
};
/// A last line that was cut short is left out; any other damage throws.
GameLines splitLines(const QByteArray& bytes);

QByteArray lineOf(const QJsonObject& object);
QByteArray openingLine(QJsonObject opening, GameKind kind);
FileError outOfOrder(const GameLines::Line& line);
/// Why a line may not be added, in words for the player who asked for it.
FileError wouldNotOpen(const FileError& error);

void timeField(Fields& io, Time& time);
void positionsField(Fields& io, Positions& streams);
void fields(Fields& io, Undo& undo);
void fields(Fields& io, Title& title);

} // namespace galloper
