#pragma once

#include "ui/art/drawing.h"

namespace galloper {

inline constexpr int unitRowHeight = 35;

/// The ground, symbol and strength of a unit in a list. Returns the room that is left for its name.
QRectF drawUnitRow(QPainter& painter, const QRectF& row, const Unit& unit, bool hovered);
void drawUnitName(QPainter& painter, const QRectF& room, const Unit& unit,
                  const QColor& colour = theme::text);

} // namespace galloper
