#pragma once

#include "core/battle/game/view.h"
#include "ui/art/battlefield_art.h"

namespace galloper {

/// The shape of a scenario's table, within a size.
QSizeF sketchSize(const solo::Scenario& scenario, QSizeF within);
/// Its battlefield, with the objectives, where each side may set up, and the sides' names.
void drawScenario(QPainter& painter, const QRectF& box, const solo::Scenario& scenario,
                  const QStringList& sides, Edge from = Edge::Near);
/// At their edges. The near side's is given first.
void drawSideNames(QPainter& painter, const FieldFrame& frame, const QStringList& sides);
/// The opponent's wings and markers, as they are seen from across the table.
void drawDeployment(QPainter& painter, const QRectF& box, const View& view, const solo::Opponent& opponent);

} // namespace galloper
