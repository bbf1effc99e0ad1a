#pragma once

#include <QStringList>

namespace galloper {

/// As much of each name as tells it from the others, as a map would have it: "Carnarvon's" for "Earl of
/// Carnarvon's Horse", and "1st Foot" for "1st Foot Guards".
QStringList shortNamesOf(const QStringList& names);

} // namespace galloper
