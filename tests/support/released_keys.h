#pragma once

#include "core/battle/events/log.h"

#include <QStringList>

namespace galloper {

// The keys under which release 0.1 let a player rewrite the sentences of a report. Saved battles hold them.

QStringList releasedKeys(const TurnLog& turn, const Forces& forces);
QStringList releasedPointKeys(const std::vector<TurnLog>& turns, const Forces& forces);

} // namespace galloper
