#pragma once

#include "ui/table/field/field_layout.h"

namespace galloper {

/// The ground under enemies who are engaged.
void drawEngagements(QPainter& painter, const FieldLayout& layout);
/// The objectives, markers and counters.
void drawFieldPieces(QPainter& painter, const FieldLayout& layout, const Forces& forces,
                     const BattlefieldPrompt& field);
void drawTroopCounter(QPainter& painter, const FieldPiece& piece, const Forces& forces,
                      const TroopCounter& counter);
void drawFieldMarker(QPainter& painter, const QRectF& box, const SideLook& look, int marker);

} // namespace galloper
