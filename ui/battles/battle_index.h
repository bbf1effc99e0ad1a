#pragma once

#include "ui/battles/saved_game_line.h"

class QFileInfo;

namespace galloper {

/// Remembers what each file came to, from one start to the next, so that years of battles are read only once.
class BattleIndex {
public:
    /// A file as it was at some moment.
    struct Edition {
        qint64 size = 0;
        qint64 written = 0;
        bool operator==(const Edition&) const = default;
    };
    static Edition editionOf(const QFileInfo& file);

    /// One that is missing, damaged, or in another language starts empty.
    explicit BattleIndex(QString path);

    const SavedGameLine* find(const QString& path, Edition edition) const;
    void add(const SavedGameLine& line, Edition edition);
    /// Writes it, without the files that are not among these.
    void save(const QStringList& paths);

private:
    struct KnownFile {
        Edition edition;
        SavedGameLine line;
    };

    QString path_;
    std::map<QString, KnownFile> entries_;
};

} // namespace galloper
