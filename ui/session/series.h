#pragma once

#include "core/battle/game/view.h"

#include <QStringList>

namespace galloper {

/// The battles of the series that a battle belongs to, in order, from among some files. Throws FileError.
std::vector<Account> seriesAround(const Game& game, const QStringList& paths);

} // namespace galloper
