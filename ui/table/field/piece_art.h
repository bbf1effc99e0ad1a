#pragma once

#include "ui/table/field/field_layout.h"

namespace galloper {

/// A pointer on each unit that is part of the way to the next zone.
void drawHeadings(QPainter& painter, const FieldLayout& layout, const Sketch& sketch, const Forces& forces);
/// The ground under enemies who are engaged.
void drawEngagements(QPainter& painter, const FieldLayout& layout);
/// The objectives, markers and counters.
void drawFieldPieces(QPainter& painter, const FieldLayout& layout, const Forces& forces,
                     const BattlefieldPrompt& field);
/// A counter as one tile with its name: in the hand, or in a crowd.
void drawNamedTile(QPainter& painter, const QRectF& box, const Forces& forces, const TroopCounter& counter);
void drawFieldMarker(QPainter& painter, const QRectF& box, const SideLook& look, int marker);

} // namespace galloper
