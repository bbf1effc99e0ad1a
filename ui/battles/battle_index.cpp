#include "ui/battles/battle_index.h"

#include "ui/art/album.h"
#include "ui/words/names.h"

#include <QCborArray>
#include <QCborMap>
#include <QCborValue>
#include <QFileInfo>
#include <QLocale>

#include <ranges>

namespace galloper {
namespace {

/// The lines hold words, which another language or release would put differently.
QString indexStamp() {
    return "2 " + QCoreApplication::applicationVersion() + u' ' + QLocale().name();
}

QCborArray packed(const SavedGameLine& line) {
    QCborArray colours;
    for (const Colours& side : line.colours)
        colours << QCborArray{side.rgb.value_or(-1), qs(side.emblem), qs(side.flag)};
    const SeriesPlace series = line.series.value_or(SeriesPlace{});
    return {
        line.path,       line.title,          line.sides,
        line.detail,     line.standing,       static_cast<qint64>(line.lastEntry->time_since_epoch().count()),
        qs(series.id),   series.number,       line.begun,
        colours,         qs(line.reach.game), line.reach.turn,
        line.reach.steps};
}

SavedGameLine unpacked(const QCborArray& fields) {
    SavedGameLine line{.path = fields[0].toString(),
                       .title = fields[1].toString(),
                       .sides = fields[2].toString(),
                       .detail = fields[3].toString(),
                       .standing = fields[4].toString(),
                       .lastEntry = Time(std::chrono::milliseconds(fields[5].toInteger())),
                       .opens = true,
                       .begun = fields[8].toBool(),
                       .reach = {fields[10].toString().toStdString(),
                                 static_cast<int>(fields[11].toInteger()),
                                 static_cast<int>(fields[12].toInteger())}};
    if (!fields[6].toString().isEmpty())
        line.series =
            SeriesPlace{fields[6].toString().toStdString(), static_cast<int>(fields[7].toInteger())};
    for (const QCborArray sides = fields[9].toArray(); const QCborValue side : sides)
        if (const int rgb = static_cast<int>(side[0].toInteger()); line.colours.size() < mostSides)
            line.colours.push_back({rgb < 0 ? std::nullopt : std::optional(rgb),
                                    side[1].toString().toStdString(), side[2].toString().toStdString()});
    return line;
}

} // namespace

BattleIndex::Edition BattleIndex::editionOf(const QFileInfo& file) {
    return {file.size(), file.lastModified().toMSecsSinceEpoch()};
}

BattleIndex::BattleIndex(QString path) : path_(std::move(path)) {
    QFile file(path_);
    const QCborArray all =
        file.open(QIODevice::ReadOnly) ? QCborValue::fromCbor(file.readAll()).toArray() : QCborArray();
    if (all[0].toString() != indexStamp())
        return;
    for (const QCborArray entries = all[1].toArray(); const QCborValue entry : entries)
        add(unpacked(entry[2].toArray()), {entry[0].toInteger(), entry[1].toInteger()});
    for (const QCborMap flags = all[2].toMap(); const auto& [hash, bytes] : flags)
        rememberPictures({{hash.toString().toStdString(), bytes.toByteArray().toStdString()}});
}

const SavedGameLine* BattleIndex::find(const QString& path, Edition edition) const {
    const auto entry = entries_.find(path);
    return entry != entries_.end() && entry->second.edition == edition ? &entry->second.line : nullptr;
}

// A file that could not be read may only have been busy, or not yet downloaded, and is tried again.
void BattleIndex::add(const SavedGameLine& line, Edition edition) {
    if (line.opens)
        entries_.insert_or_assign(line.path, KnownFile{edition, line});
}

void BattleIndex::save(const QStringList& paths) {
    std::erase_if(entries_, [&](const auto& entry) { return !paths.contains(entry.first); });
    QCborArray entries;
    QCborMap flags;
    for (const auto& [edition, line] : entries_ | std::views::values) {
        entries << QCborArray{edition.size, edition.written, packed(line)};
        for (const Colours& side : line.colours)
            if (!side.flag.empty() && !flags.contains(qs(side.flag)))
                flags[qs(side.flag)] = pictureBytes(side.flag);
    }
    // It is only a short cut, so it need not reach the disk, and a failure need not be told.
    if (QFile file(path_); file.open(QIODevice::WriteOnly))
        file.write(QCborValue(QCborArray{indexStamp(), entries, flags}).toCbor());
}

} // namespace galloper
