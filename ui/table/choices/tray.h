#pragma once

#include "core/battle/game/view.h"

#include <QRectF>

#include <set>

class QColor;
class QPainter;

namespace galloper {

// What lies in the deck's place where the turn is not a matter of turning cards: dice, pips or an order of
// play.

/// Whether these rules ever show one, and so need the room.
bool needsTray(const RuleSet& rules);
/// Whether there is one to show now.
bool showsTray(const View& view);

/// Where the dice that have yet to be played lie, in the order of GoShown::dice.
std::vector<QRectF> diceInHand(const QRectF& area, const View& view);

struct TrayState {
    std::set<int> picked; ///< Places among the dice in hand.
    qreal tumble = 0;     ///< From 1 as the dice are thrown, to 0 at rest.
};

void drawTray(QPainter& painter, const QRectF& area, const View& view, const TrayState& state);

/// A row of so many points, of which the last are spent and hollow.
void drawPips(QPainter& painter, const QRectF& room, int points, int spent, const QColor& colour);

} // namespace galloper
