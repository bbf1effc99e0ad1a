#include "ui/widgets/unit_row.h"

#include "ui/art/drawing.h"
#include "ui/art/theme.h"
#include "ui/words/names.h"

namespace galloper {
namespace {

constexpr int mostPips = 6;
constexpr qreal pipStep = 10;
constexpr qreal twoLines = 30;

} // namespace

qreal strengthWidth(const Unit& unit) {
    return strengthOf(unit) > mostPips ? 12 + (8.0 * static_cast<qreal>(strengthText(unit).size()))
                                       : strengthOf(unit) * pipStep;
}

QRectF drawUnitRow(QPainter& painter, const QRectF& row, const Unit& unit, bool hovered) {
    fillRounded(painter, row, std::min(6.0, row.height() / 5), hovered ? theme::raised : theme::row);
    const qreal size = std::min(25.0, row.height() - 2);
    const QRectF symbol = squareAt({row.x() + 5 + (size / 2), row.center().y()}, size);
    if (!drawPhoto(painter, symbol, 4, unit.picture))
        drawArt(painter, drawingOf(symbolOf(unit)), symbol, inPlay(unit) ? theme::quiet : theme::faint);
    return row.adjusted(size + 11, 0, -6, 0);
}

void drawUnitName(QPainter& painter, const QRectF& room, const Unit& unit, const QString& details) {
    QFont font = theme::sans(14, QFont::Medium);
    font.setStrikeOut(isLost(unit));
    const Type name{font, inPlay(unit) ? theme::text : theme::quiet, Qt::AlignLeft, 11};
    const Type small{theme::sans(11), theme::quiet};
    // A name that could not be read on one line matters more than its quality does.
    const bool isTooLong =
        QFontMetricsF(theme::legible(small.font)).horizontalAdvance(qs(unit.name)) * 1.06 > room.width();
    if (isTooLong && room.height() >= twoLines && (details.isEmpty() || details == qs(unit.quality))) {
        font.setPixelSize(12);
        const QString shown =
            QFontMetricsF(font).elidedText(qs(unit.name), Qt::ElideRight, room.width() * 1.75);
        drawWrapped(painter, room, shown, {font, name.colour, Qt::AlignLeft | Qt::AlignVCenter, 10});
        return;
    }
    if (!details.isEmpty() && room.height() >= twoLines) {
        drawLine(painter, room.adjusted(0, 1, 0, -13), qs(unit.name), name);
        drawLine(painter, room.adjusted(0, 16, 0, -1), details, small);
        return;
    }
    constexpr qreal leastDetails = 52;
    const qreal wanted =
        details.isEmpty() ? 0
                          : std::min(leastDetails, QFontMetricsF(small.font).horizontalAdvance(details) + 6);
    const qreal wide = std::min(room.width() - (room.width() > 170 ? wanted : 0),
                                QFontMetricsF(theme::legible(font)).horizontalAdvance(qs(unit.name)) + 1);
    drawLine(painter, {room.topLeft(), QSizeF(wide, room.height())}, qs(unit.name), name);
    if (room.width() - wide > 24)
        drawLine(painter, room.adjusted(wide + 5, 1, 0, 0), details, small);
}

qreal drawStrength(QPainter& painter, const QRectF& room, const Unit& unit) {
    const QRectF box(room.right() - strengthWidth(unit), room.top(), strengthWidth(unit), room.height());
    if (strengthOf(unit) > mostPips) {
        drawLine(painter, box, strengthText(unit),
                 {theme::sans(13, QFont::DemiBold), theme::text, Qt::AlignRight, 11});
        return box.left() - 3;
    }
    for (int pip = 0; pip < strengthOf(unit); ++pip) {
        const bool left = pip < strengthLeft(unit);
        painter.setPen(QPen(left ? theme::text : theme::quiet, 1));
        painter.setBrush(left ? QBrush(theme::text) : QBrush());
        painter.drawEllipse(squareAt({box.left() + ((pip + 0.5) * pipStep), box.center().y()}, 7));
    }
    return box.left() - 3;
}

qreal drawTag(QPainter& painter, const QRectF& room, const QString& text, const QColor& ground,
              const QColor& ink) {
    const QFont font = theme::sans(11, QFont::DemiBold);
    const qreal width = std::min(room.width() * 0.55, QFontMetricsF(font).horizontalAdvance(text) + 11);
    const QRectF tag(room.right() - width, room.center().y() - 8, width, 16);
    fillRounded(painter, tag, 8, ground);
    drawLine(painter, tag.adjusted(4, 0, -4, 0), text, {font, ink, Qt::AlignHCenter, 11});
    return tag.left() - 3;
}

} // namespace galloper
