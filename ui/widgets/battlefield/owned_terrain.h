#pragma once

#include "core/battlefield/dealt_table.h"

class QSettings;
class QWidget;

namespace galloper {

/// What the player last said that he owns, or else the usual collection.
OwnedTerrain ownedTerrainIn(const QSettings& settings);
/// Asks how many of each piece he has, remembers that, and then goes on.
void askOwnedTerrain(QWidget* parent, QSettings& settings, std::function<void()> then);

} // namespace galloper
