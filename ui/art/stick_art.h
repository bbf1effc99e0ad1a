#pragma once

#include "core/forces/side.h"
#include "core/forces/sticks.h"
#include "ui/art/drawing.h"

namespace galloper {

void drawStick(QPainter& painter, const QRectF& box, SideId side, const Stick& stick, bool twice = false);
void drawStickBack(QPainter& painter, const QRectF& box, SideId side);

} // namespace galloper
