#pragma once

#include "core/battle/game/view.h"

#include <QPainter>

namespace galloper {

// The tray under rules that place dice: those in hand above, and each side's board below.

bool showsBoard(const View& view);
/// The part of the tray that the boards take. It is empty where there are no abilities.
QRectF boardIn(const QRectF& tray, const View& view);
void drawBoards(QPainter& painter, const QRectF& tray, const View& view);
/// Whose board it is on, and its place among the rules' abilities.
std::optional<std::pair<SideId, int>> abilityAt(const QRectF& tray, const View& view, QPointF point);

} // namespace galloper
