#pragma once

#include "core/forces/forces.h"
#include "ui/art/drawing.h"
#include "ui/art/theme.h"

namespace galloper {

inline constexpr int unitRowHeight = 35;

/// The ground and symbol of a unit in a list. Returns the room that is left.
QRectF drawUnitRow(QPainter& painter, const QRectF& row, const Unit& unit, bool hovered);
void drawUnitName(QPainter& painter, const QRectF& room, const Unit& unit);

// These draw at the right of the room, and return the x at which the rest of it ends.
qreal drawStrength(QPainter& painter, const QRectF& room, const Unit& unit, bool steppers = false);
qreal drawTag(QPainter& painter, const QRectF& room, const QString& text, const QColor& ground,
              const QColor& ink);

/// The strength that a click there takes: 1, or -1 to restore some, or nothing if it misses.
std::optional<int> lossAt(const QRectF& room, const Unit& unit, qreal x);

} // namespace galloper
