#include "ui/widgets/unit_row.h"

#include "ui/words/names.h"

namespace galloper {

namespace {

constexpr int mostPips = 6;
constexpr qreal pipStep = 12;
constexpr qreal figuresWidth = 70;

qreal strengthWidth(const Unit& unit) {
    return strengthOf(unit) > mostPips ? figuresWidth : strengthOf(unit) * pipStep;
}

} // namespace

QRectF drawUnitRow(QPainter& painter, const QRectF& row, const Unit& unit, bool hovered) {
    fillRounded(painter, row, 6, hovered ? theme::raised : theme::row);
    const QRectF room(row.x() + 42, row.y(), row.width() - 48, unitRowHeight - 3);
    const QRectF symbol = squareAt({row.x() + 21, room.center().y()}, 27);
    if (!drawPhoto(painter, symbol, 4, unit.picture))
        drawArt(painter, symbolOf(unit.type), symbol, inPlay(unit) ? theme::quiet : theme::faint);
    return room;
}

void drawUnitName(QPainter& painter, const QRectF& room, const Unit& unit) {
    QFont font = theme::sans(15, QFont::Medium);
    font.setStrikeOut(isLost(unit));
    drawLine(painter, room, qs(unit.name),
             {font, inPlay(unit) ? theme::text : theme::quiet, Qt::AlignLeft, 12});
}

qreal drawStrength(QPainter& painter, const QRectF& room, const Unit& unit, bool steppers) {
    const QRectF box(room.right() - strengthWidth(unit), room.top(), strengthWidth(unit), room.height());
    if (strengthOf(unit) > mostPips) {
        drawLine(painter, box.adjusted(12, 0, -12, 0), strengthText(unit),
                 {theme::sans(13, QFont::DemiBold), theme::text, Qt::AlignHCenter, 9});
        if (steppers) {
            drawLine(painter, box, "−", {theme::sans(16), theme::accent});
            drawLine(painter, box, "+", {theme::sans(16), theme::accent, Qt::AlignRight});
        }
        return box.left() - 3;
    }
    for (int pip = 0; pip < strengthOf(unit); ++pip) {
        const bool left = pip < strengthLeft(unit);
        painter.setPen(QPen(left ? theme::text : theme::quiet, 1));
        painter.setBrush(left ? QBrush(theme::text) : QBrush());
        painter.drawEllipse(squareAt({box.left() + ((pip + 0.5) * pipStep), box.center().y()}, 7.5));
    }
    return box.left() - 3;
}

qreal drawTag(QPainter& painter, const QRectF& room, const QString& text, const QColor& ground,
              const QColor& ink) {
    const QFont font = theme::sans(11, QFont::DemiBold);
    const qreal width = std::min(60.0, QFontMetricsF(font).horizontalAdvance(text) + 12);
    const QRectF tag(room.right() - width, room.center().y() - 9, width, 18);
    fillRounded(painter, tag, 9, ground);
    drawLine(painter, tag.adjusted(4, 0, -4, 0), text, {font, ink, Qt::AlignHCenter, 9});
    return tag.left() - 3;
}

std::optional<int> lossAt(const QRectF& room, const Unit& unit, qreal x) {
    const qreal along = x - (room.right() - strengthWidth(unit));
    if (along < -3 || x > room.right())
        return std::nullopt;
    const qreal divide = strengthOf(unit) > mostPips ? figuresWidth * 0.65 : strengthLeft(unit) * pipStep;
    return along <= divide && !isLost(unit) ? 1 : -1;
}

} // namespace galloper
