#include "ui/widgets/unit_row.h"

#include "ui/words/names.h"

namespace galloper {

QRectF drawUnitRow(QPainter& painter, const QRectF& row, const Unit& unit, bool hovered) {
    constexpr int mostPips = 6;
    constexpr qreal pipStep = 11;
    fillRounded(painter, row, 6, hovered ? theme::raised : theme::row);
    QRectF room(row.x() + 42, row.y(), row.width() - 50, unitRowHeight - 3);
    drawArt(painter, symbolOf(unit.type), squareAt({row.x() + 21, room.center().y()}, 27), theme::quiet);
    // Strength stays out of sight until a player has given one.
    const int strength = unit.strength.value_or(0);
    if (strength > mostPips) {
        drawLine(painter, room, num(strength),
                 {theme::sans(13, QFont::DemiBold), theme::text, Qt::AlignRight});
        return room.adjusted(0, 0, -40, 0);
    }
    painter.setBrush(theme::text);
    for (int pip = 0; pip < strength; ++pip)
        painter.drawEllipse(squareAt({room.right() - 4 - (pip * pipStep), room.center().y()}, 8));
    return room.adjusted(0, 0, -(strength * pipStep) - 3, 0);
}

void drawUnitName(QPainter& painter, const QRectF& room, const Unit& unit, const QColor& colour) {
    drawLine(painter, room, qs(unit.name), {theme::sans(15, QFont::Medium), colour, Qt::AlignLeft, 12});
}

} // namespace galloper
