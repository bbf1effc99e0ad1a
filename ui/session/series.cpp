#include "ui/session/series.h"

#include "core/files/battle_file.h"
#include "core/files/series.h"
#include "ui/art/album.h"

namespace galloper {

std::vector<Account> seriesAround(const Game& game, const QStringList& paths) {
    const SeriesPlace own = seriesOf(game.opening());
    std::map<int, QString> files = battlesOfSeries(own.id, paths);
    files[own.number].clear();
    std::vector<Account> battles;
    for (const auto& [number, path] : files) {
        if (number == own.number) {
            battles.push_back(accountFor(game, theRoom));
        } else {
            const Record record = Record::read(path);
            rememberStored(record.pictures());
            battles.push_back(accountFor(record.game(), theRoom));
        }
    }
    return battles;
}

} // namespace galloper
