#pragma once

#include "ui/table/field/field_layout.h"

namespace galloper {

/// A line's number in its colour, which its arrows and its units have too.
void drawOrderBadge(QPainter& painter, const QRectF& box, int line);
/// A move is a plain arrow, an attack a broad one, a shot a dotted line to a ring, and a withdrawal is
/// dashed. Troops that hold have a shield, those that rally a flag, and those that fight where they stand,
/// swords.
void drawOrderArrows(QPainter& painter, const FieldLayout& layout, const BattlefieldPrompt& field);

} // namespace galloper
