#pragma once

#include "core/battle/game/finish.h"
#include "ui/words/play/orders.h"

namespace galloper {

QString temperamentName(Temperament temperament);
QString roleName(solo::SideRole role);
QString planName(solo::Plan plan);
QString positionName(solo::Position position);
QString stanceName(solo::Stance stance);
QString contactName(solo::Contact contact);
QString troopsName(Troops troops);
QString wayName(solo::Way way);
/// Its command's name, or else where it stands.
QString wingName(const Forces& forces, const solo::Wing& wing);
/// The first few, and how many more.
QString unitsText(const Forces& forces, const std::vector<UnitId>& units, int most = 8);

/// Empty for a remark of any other kind.
QString soloRemark(const Forces& forces, const Remark& remark);
/// "British 3 · Zulus 1".
QString scoreText(const View& view);
QString finishReason(const View& view, const solo::Finish& finish);
QString finishText(const View& view, const solo::Finish& finish);

// solo_report.cpp
QStringList sidesIn(const View& view);
/// Who holds what, and for how many points.
QString standingOnObjectives(const View& view);
/// The plan and the temperaments, and then each change of stance. Empty while they are secret.
QStringList planAccount(const View& view, const solo::Opponent& opponent);

} // namespace galloper
