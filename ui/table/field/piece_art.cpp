#include "ui/table/field/piece_art.h"

namespace galloper {
namespace {

constexpr QColor meleeRed{0xb3, 0x26, 0x1e};
constexpr qreal pieceRadius = 4;
constexpr int smallestName = 10;

void drawTile(QPainter& painter, const QRectF& box, const SideLook& look) {
    fillRounded(painter, box.translated(1, 2), pieceRadius, QColor(30, 22, 8, 90));
    fillRounded(painter, box, pieceRadius, look.banner);
}

Type typeIn(qreal line, const QColor& ink, QFont::Weight weight, Qt::Alignment align = Qt::AlignLeft) {
    const int pixels = std::max(7, qRound(line * 0.76));
    return {theme::sans(pixels, weight), ink, align,
            std::min(pixels, std::max(smallestName, pixels * 3 / 4))};
}

/// Returns what is left of the line. A narrow one needs all its room for the name.
QRectF drawUnitSymbol(QPainter& painter, const QRectF& line, qreal size, const Unit& unit,
                      const QColor& ink) {
    if (line.width() < size * 5)
        return line.adjusted(2, 0, -1, 0);
    drawArt(painter, drawingOf(symbolOf(unit)),
            squareAt({line.left() + 2 + (size / 2), line.center().y()}, size), ink);
    return line.adjusted(size + 4, 0, -2, 0);
}

void drawLoneUnit(QPainter& painter, const QRectF& box, const Unit& unit, const SideLook& look) {
    const bool hasTwoLines = box.height() >= 2 * 12 && box.height() * 2 < box.width();
    const qreal line = hasTwoLines ? box.height() / 2 : std::min(box.height(), 18.0);
    const QRectF words =
        drawUnitSymbol(painter, box, line * (hasTwoLines ? 1.15 : 0.85), unit, look.onBanner);
    const Type type = typeIn(line, look.onBanner, QFont::DemiBold, Qt::AlignLeft | Qt::AlignVCenter);
    // A word is better cut short than broken in two.
    const QFontMetricsF smallest(theme::sans(type.smallest, QFont::DemiBold));
    const bool wordsFit = std::ranges::all_of(qs(unit.name).split(u' '), [&](const QString& word) {
        return smallest.horizontalAdvance(word) <= words.width();
    });
    painter.save();
    painter.setClipRect(box, Qt::IntersectClip);
    (hasTwoLines && wordsFit ? drawWrapped : drawLine)(painter, words, named(unit.name), type);
    painter.restore();
}

/// A symbol for each unit, or as many as fit.
void drawUnitSymbols(QPainter& painter, const QRectF& line, const Forces& forces,
                     const std::vector<UnitId>& units, const QColor& ink) {
    const qreal step = line.height() * 0.95;
    if (step * count(units) > line.width()) {
        drawLine(painter, line, Words::tr("%n unit(s)", "", count(units)),
                 typeIn(line.height() * 0.9, ink, QFont::Medium, Qt::AlignHCenter));
        return;
    }
    QPointF centre(line.center().x() - (step * (count(units) - 1) / 2), line.center().y() - 1);
    for (const UnitId unit : units) {
        drawArt(painter, drawingOf(symbolOf(forces[unit])), squareAt(centre, step * 0.9), ink);
        centre.rx() += step;
    }
}

/// A counter that does not name its units.
void drawWholeCommand(QPainter& painter, const QRectF& box, const Forces& forces, const TroopCounter& counter,
                      const QColor& ink) {
    const QRectF inside = box.adjusted(3, 0, -3, 0);
    if (box.height() >= 2 * 12 && box.height() * 2 < box.width()) {
        const qreal line = box.height() / 2;
        drawLine(painter, inside.adjusted(0, 0, 0, -line), counter.name,
                 typeIn(line, ink, QFont::Bold, Qt::AlignHCenter));
        drawUnitSymbols(painter, inside.adjusted(0, line, 0, 0), forces, counter.units, ink);
        return;
    }
    const Type type = typeIn(std::min(box.height(), 18.0), ink, QFont::Bold);
    const QString units = u'(' + num(count(counter.units)) + u')';
    const qreal wide = QFontMetricsF(type.font).horizontalAdvance(units) + 3;
    drawLine(painter, inside.adjusted(std::max(0.0, inside.width() - wide), 0, 0, 0), units, type);
    if (inside.width() > wide * 2)
        drawLine(painter, inside.adjusted(0, 0, -wide, 0), counter.name,
                 typeIn(std::min(box.height(), 18.0), ink, QFont::DemiBold));
}

void drawObjectiveTag(QPainter& painter, const QRectF& box, const ObjectiveMark& objective) {
    const QColor ink = objective.holder ? objective.holder->ink : theme::softInk;
    const QRectF end(box.topLeft(), QSizeF(box.height() * 1.5, box.height()));
    fillRounded(painter, box, box.height() / 2, theme::card);
    if (objective.holder)
        fillRounded(painter, end, box.height() / 2, objective.holder->banner);
    outlineRounded(painter, box, box.height() / 2, QPen(ink, 1.2));
    drawArt(painter, "flag", squareAt(end.center(), box.height() * 0.8),
            objective.holder ? objective.holder->onBanner : ink);
    drawLine(painter, box.adjusted(end.width() + 3, 0, -4, 0),
             Words::tr("%1 (%2)").arg(objective.name, num(objective.points)),
             typeIn(box.height(), ink, QFont::Bold));
}

void drawEngagement(QPainter& painter, const QRectF& zone) {
    QColor tint = meleeRed;
    tint.setAlpha(70);
    fillRounded(painter, zone, pieceRadius, tint);
    outlineRounded(painter, zone, pieceRadius, QPen(meleeRed, 2));
}

void drawCrossedSwords(QPainter& painter, const FieldLayout& layout, Zone zone) {
    const QRectF cell = layout.filled.at(zone);
    const qreal size = 20 * layout.scale();
    const QRectF table = layout.frame.box().adjusted(size / 2, size / 2, -size / 2, -size / 2);
    const QRectF badge =
        squareAt({std::min(cell.right() + 1, table.right()), std::max(cell.top() + 1, table.top())}, size);
    fillRounded(painter, badge, size / 2, theme::card);
    outlineRounded(painter, badge, size / 2, QPen(meleeRed, 1.5));
    drawArt(painter, "swords", squareAt(badge.center(), size * 0.7), meleeRed);
}

} // namespace

void drawTroopCounter(QPainter& painter, const FieldPiece& piece, const Forces& forces,
                      const TroopCounter& counter) {
    const SideLook look = lookOf(forces, counter.side);
    drawTile(painter, piece.box, look);
    if (counter.units.size() == 1) {
        drawLoneUnit(painter, piece.box, forces[counter.units.front()], look);
    } else if (piece.rows.empty()) {
        drawWholeCommand(painter, piece.box, forces, counter, look.onBanner);
    } else if (!piece.heading.isEmpty()) {
        const bool isDark = look.onBanner.lightness() > 128;
        fillRounded(painter, piece.heading, pieceRadius,
                    isDark ? look.banner.darker(165) : look.banner.lighter(115));
        drawLine(painter, piece.heading.adjusted(3, 0, -3, 0), counter.name,
                 typeIn(piece.heading.height(), look.onBanner, QFont::Bold, Qt::AlignHCenter));
    }
    for (int place = 0; place < count(piece.rows); ++place) {
        const QRectF& row = piece.rows[place];
        const Unit& unit = forces[counter.units[place]];
        drawLine(painter, drawUnitSymbol(painter, row, row.height() * 0.85, unit, look.onBanner),
                 named(unit.name), typeIn(row.height(), look.onBanner, QFont::Medium));
    }
    outlineRounded(painter, piece.box, pieceRadius, QPen(theme::chalk, 1));
}

void drawFieldMarker(QPainter& painter, const QRectF& box, const SideLook& look, int marker) {
    drawTile(painter, box, look);
    outlineRounded(painter, box.adjusted(2, 2, -2, -2), pieceRadius - 1,
                   QPen(look.onBanner, 1, Qt::DashLine));
    drawLine(painter, box, num(marker + 1),
             {theme::serif(std::max(8, qRound(box.height() * 0.62))), look.onBanner, Qt::AlignHCenter, 8});
}

void drawFieldPieces(QPainter& painter, const FieldLayout& layout, const Forces& forces,
                     const BattlefieldPrompt& field) {
    for (const Zone zone : field.engaged)
        drawEngagement(painter, layout.filled.at(zone));
    for (const FieldPiece& piece : layout.pieces) {
        if (piece.kind != FieldPiece::Kind::Objective)
            continue;
        if (std::ranges::count(field.passed, piece.place, &ObjectivePassed::objective) > 0)
            fillRounded(painter, piece.box.adjusted(-3, -3, 3, 3), 9, theme::warning);
        if (piece.isTag)
            drawObjectiveTag(painter, piece.box, layout.objectives[piece.place]);
        else
            drawObjective(painter, layout.frame, layout.objectives[piece.place]);
    }
    for (const FieldPiece& piece : layout.pieces) {
        if (piece.kind == FieldPiece::Kind::Counter)
            drawTroopCounter(painter, piece, forces, field.counters[piece.place]);
        if (piece.kind == FieldPiece::Kind::Marker)
            drawFieldMarker(painter, piece.box, lookOf(forces, field.markers[piece.place].side),
                            field.markers[piece.place].marker);
    }
    for (const Zone zone : field.engaged)
        drawCrossedSwords(painter, layout, zone);
}

} // namespace galloper
