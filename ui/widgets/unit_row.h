#pragma once

#include "core/forces/forces.h"

#include <QPainter>

namespace galloper {

inline constexpr int unitRowHeight = 35;

/// The ground and symbol of a unit in a list. Returns the room that is left.
QRectF drawUnitRow(QPainter& painter, const QRectF& row, const Unit& unit, bool hovered);
/// Its name, a little smaller if it is long, and after it as much of some details as there is room for. A
/// tall row gives the details a line of their own.
void drawUnitName(QPainter& painter, const QRectF& room, const Unit& unit, const QString& details);

// These draw at the right of the room, and return the x at which the rest of it ends.
qreal drawStrength(QPainter& painter, const QRectF& room, const Unit& unit);
qreal drawTag(QPainter& painter, const QRectF& room, const QString& text, const QColor& ground,
              const QColor& ink);
qreal strengthWidth(const Unit& unit);

} // namespace galloper
