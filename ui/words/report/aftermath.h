#pragma once

#include "core/battle/game/view.h"
#include "core/forces/aftermath.h"

#include <QStringList>

namespace galloper {

/// "Victory to Zulus", or "A draw".
QString verdictText(const Forces& forces, const Result& result);
/// A side's losses, a line for its strength, one for its units and one for its generals.
QStringList casualtiesText(const Forces& forces, SideId side);
QString recoveryName(Recovery recovery);

/// The forces, with this battle added to each side's service record if it has been ended.
Forces withService(const Account& account);
/// A header, then a row for each battle.
QList<QStringList> recordRows(const std::vector<Service>& record);
/// "Won 2, drawn 0, lost 1". Empty if there have been none.
QString recordText(const std::vector<Service>& record);

} // namespace galloper
