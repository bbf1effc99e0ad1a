#include "core/files/series.h"

#include "core/files/battle_file.h"
#include "core/files/disk.h"

#include <QDateTime>
#include <QDir>
#include <QFileInfo>

namespace galloper {
namespace {

struct Kinship {
    Time at;
    Seed seed = 0;
    std::optional<SeriesPlace> series;
};

void fields(Fields& io, Kinship& kinship) {
    timeField(io, kinship.at);
    io.need("seed", kinship.seed);
    io.maybe("series", kinship.series);
}

std::optional<SeriesPlace> seriesPlaceOf(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return std::nullopt;
    try {
        const GameLines lines = splitLines(file.readLine());
        QJsonObject known;
        for (const QStringView key : std::initializer_list<QStringView>{u"at", u"seed", u"series"})
            if (lines.opening.object.contains(key))
                known[key] = lines.opening.object[key];
        const auto kinship = Fields::read<Kinship>(known, {}, {lines.version});
        return lines.kind == GameKind::Battle
                   ? std::optional(kinship.series.value_or(firstOfSeries(kinship.seed, kinship.at)))
                   : std::nullopt;
    } catch (const FileError&) {
        return std::nullopt;
    }
}

} // namespace

std::map<int, QString> battlesOfSeries(const std::string& id, const QStringList& paths) {
    std::map<int, QString> battles;
    for (const QString& path : paths) {
        const std::optional<SeriesPlace> place = seriesPlaceOf(path);
        if (place && place->id == id &&
            (!battles.contains(place->number) ||
             QFileInfo(path).lastModified() > QFileInfo(battles[place->number]).lastModified()))
            battles[place->number] = path;
    }
    return battles;
}

QStringList gamesIn(const QString& folder) {
    QStringList paths;
    for (const QFileInfo& file : QDir(folder).entryInfoList({u'*' + QString(gameSuffix)}, QDir::Files))
        paths << file.absoluteFilePath();
    return paths;
}

} // namespace galloper
