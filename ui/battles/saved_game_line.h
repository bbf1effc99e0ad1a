#pragma once

#include "core/files/other_copy.h"

namespace galloper {

/// What the Battles page says of one file, or the heading over some.
struct SavedGameLine {
    enum class Kind { Game, Linked, SeriesHeading, NotBegunHeading };

    Kind kind = Kind::Game;
    QString path;
    QString title;
    QString sides;
    std::vector<Colours> colours;
    StoredPictures flags;
    QString detail;
    QString standing; ///< Its turn, or its result.
    std::optional<Time> lastEntry;
    bool opens = false; ///< Not if it is damaged, or has yet to be read.
    std::optional<SeriesPlace> series;
    bool begun = true;
    bool open = false;
    Reach reach;
    QString copyMark; ///< Where the game has other files too.

    bool operator==(const SavedGameLine&) const = default;
};

SavedGameLine lineFor(const QString& path, const Record& record);
SavedGameLine lineFor(const QString& path, const CampaignRecord& record);
/// Reads the file, on any thread. If it cannot, the line says why.
SavedGameLine lineFor(const QString& path);

} // namespace galloper
