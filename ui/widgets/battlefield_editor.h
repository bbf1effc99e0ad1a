#pragma once

#include "core/scenario/scenario.h"

#include <functional>

class QDialog;
class QSettings;
class QWidget;

namespace galloper {

/// Opens the editor, with the table seen from an edge, and does not wait for it. The objectives are shown and
/// checked, but stay where they are. A new picture beneath is in the album, so keep it with `picturesFor`.
/// The settings are the library's, which remember the pieces that the player owns.
QDialog* editBattlefield(QWidget* parent, QSettings& settings, const Battlefield& field, Edge from,
                         const std::vector<solo::Objective>& objectives,
                         std::function<void(const Battlefield&)> done);

/// A table dealt afresh from the pieces that the player has said he owns, on the grid of `table`.
Battlefield dealOwnedTerrain(const QSettings& settings, const Battlefield& table = {});

} // namespace galloper
