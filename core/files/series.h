#pragma once

#include "core/battle/game/game.h"

#include <QStringList>

namespace galloper {

/// Those of the files that hold a series' battles, by their number in it. Where a battle has been followed
/// twice, the file that was written last counts. Only first lines are read, and damaged files are passed
/// over.
std::map<int, QString> battlesOfSeries(const std::string& id, const QStringList& paths);

/// The saved games in a folder.
QStringList gamesIn(const QString& folder);

} // namespace galloper
