#pragma once

#include "core/scenario/scenario.h"

#include <functional>

class QDialog;
class QWidget;

namespace galloper {

/// Opens the editor, with the table seen from an edge, and does not wait for it. The objectives are shown and
/// checked, but stay where they are. A new picture beneath is in the album, so keep it with `picturesFor`.
QDialog* editBattlefield(QWidget* parent, const Battlefield& field, Edge from,
                         const std::vector<solo::Objective>& objectives,
                         std::function<void(const Battlefield&)> done);

/// A table dealt afresh from the pieces that the player has said he owns, on the grid of `table`.
Battlefield dealOwnedTerrain(const Battlefield& table = {});

} // namespace galloper
