#pragma once

#include "core/battle/game/view.h"
#include "ui/art/drawing.h"

namespace galloper {

/// The shape of a scenario's picture, within a size.
QSizeF sketchSize(const solo::Scenario& scenario, QSizeF within);
/// Its picture, with the objectives on it and the sides' names at their edges. From the far edge, a built-in
/// picture is turned round.
void drawScenario(QPainter& painter, const QRectF& box, const solo::Scenario& scenario,
                  const QStringList& sides, Edge from = Edge::Near);
/// The opponent's wings and markers, as they are seen from across the table.
void drawDeployment(QPainter& painter, const QRectF& box, const View& view, const solo::Opponent& opponent);

} // namespace galloper
