#pragma once

#include "core/battle/game/view.h"

#include <QPainter>

namespace galloper {

// The tray under rules that place dice: those in hand above, and each side's board below.

bool showsBoard(const View& view);
/// The part of the tray that the boards take. It is empty where there are no abilities.
QRectF boardIn(const QRectF& tray, const View& view);
void drawBoards(QPainter& painter, const QRectF& tray, const View& view);
/// Places dice on the ability that was clicked, or spends those that lie there, if either can be done now.
std::optional<Input> clickOnBoard(const QRectF& tray, const View& view, QPointF point);

} // namespace galloper
