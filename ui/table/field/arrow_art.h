#pragma once

#include "ui/table/field/order_signs.h"

namespace galloper {

/// A line's number in its colour, which its arrows and its units have too.
void drawOrderBadge(QPainter& painter, const QRectF& box, int line);
/// A move is a plain arrow, an attack a broad one, a shot dotted, and a withdrawal is dashed.
void drawOrderArrows(QPainter& painter, const OrderSigns& signs);
void drawOrderMarks(QPainter& painter, const OrderSigns& signs);

} // namespace galloper
