#pragma once

#include "core/battle/events/log.h"
#include "ui/art/card_art.h"

namespace galloper {

/// The face of a play: its card, or one made up for a go without a card.
CardFace faceOf(const Forces& forces, const Play& play);
/// Says that a card has a note or a photo.
void drawNoteMark(QPainter& painter, const QRectF& box);
/// A play as a small card, marked with what came of it.
void drawSmallPlay(QPainter& painter, const QRectF& box, const Forces& forces, const Play& play);

} // namespace galloper
