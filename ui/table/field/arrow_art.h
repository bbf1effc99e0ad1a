#pragma once

#include "ui/table/field/field_layout.h"

namespace galloper {

/// A line's number in its colour, which its arrows and its units have too.
void drawOrderBadge(QPainter& painter, const QRectF& box, int line);
/// They lie under the counters, so that they cover no name. A move is a plain arrow, an attack a broad one, a
/// shot dotted, and a withdrawal is dashed.
void drawOrderArrows(QPainter& painter, const FieldLayout& layout, const BattlefieldPrompt& field);
/// They lie along the counters' edges. Each unit has its order's number, and its target the same in a ring.
/// Troops that hold have a shield, and those that rally a flag.
void drawOrderMarks(QPainter& painter, const FieldLayout& layout, const BattlefieldPrompt& field);

} // namespace galloper
