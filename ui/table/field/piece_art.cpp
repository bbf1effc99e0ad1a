#include "ui/table/field/piece_art.h"

#include "ui/art/terrain/landscape.h"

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
    const int pixels = std::max(7, qRound(line * 0.68));
    return {theme::sans(pixels, weight), ink, align,
            std::min(pixels, std::max(smallestName, pixels * 4 / 5))};
}

/// Beside the side's own colour, on which the same ink can be read.
QColor shadeOf(const SideLook& look) {
    return look.onBanner.lightness() > 128 ? look.banner.darker(185) : look.banner.lighter(118);
}

/// A pip for each strength point, or a bar where there are too many.
void drawStrengthLeft(QPainter& painter, const QRectF& strip, const Unit& unit, const QColor& ink) {
    const int whole = std::max(1, strengthOf(unit));
    const QColor lost = withAlpha(ink, 60);
    const qreal step = std::min(strip.height() * 1.4, strip.width() / whole);
    if (step < strip.height() * 0.9) {
        fillRounded(painter, strip, 2, lost);
        fillRounded(painter,
                    {strip.topLeft(), QSizeF(strip.width() * strengthLeft(unit) / whole, strip.height())}, 2,
                    ink);
        return;
    }
    QPointF centre(strip.center().x() - (step * (whole - 1) / 2), strip.center().y());
    painter.setPen(Qt::NoPen);
    const qreal radius = std::min(strip.height(), step - 1) / 2;
    for (int point = 0; point < whole; ++point) {
        painter.setBrush(point < strengthLeft(unit) ? ink : lost);
        painter.drawEllipse(centre, radius, radius);
        centre.rx() += step;
    }
}

void drawUnitBlock(QPainter& painter, const QRectF& box, const Unit& unit, const SideLook& look,
                   bool showsStrength) {
    fillRounded(painter, box, pieceRadius - 1, look.banner);
    const qreal pips = showsStrength && box.height() > 18 ? box.height() * 0.17 : 0;
    const QRectF face = box.adjusted(2, 1.5, -2, -1.5 - (pips * 1.3));
    drawArt(painter, drawingOf(symbolOf(unit)),
            squareAt(face.center(), std::min(face.width(), face.height())), look.onBanner);
    if (pips > 0)
        drawStrengthLeft(painter, {face.left(), box.bottom() - pips - 2, face.width(), pips}, unit,
                         look.onBanner);
}

/// A command that has a heading stands on one base, like a movement tray.
void drawBlocks(QPainter& painter, const FieldPiece& piece, const Forces& forces,
                const TroopCounter& counter) {
    const SideLook look = lookOf(forces, counter.side);
    for (const QRectF& base : piece.heading.isEmpty() ? piece.blocks : std::vector{piece.box}) {
        fillRounded(painter, base.translated(1, 2), pieceRadius, QColor(30, 22, 8, 70));
        fillRounded(painter, base, pieceRadius, shadeOf(look));
    }
    if (!piece.heading.isEmpty())
        drawLine(painter, piece.heading.adjusted(2, -1, -2, -1), counter.name,
                 typeIn(piece.heading.height(), look.onBanner, QFont::DemiBold, Qt::AlignHCenter));
    for (int place = 0; place < count(piece.blocks); ++place)
        drawUnitBlock(painter, piece.blocks[place].adjusted(1, 1, -1, -1), forces[counter.units[place]], look,
                      counter.showsStrength);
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
        drawArt(painter, drawingOf(symbolOf(forces[unit])), squareAt(centre, step * 0.85), ink);
        centre.rx() += step;
    }
}

void drawObjectiveTag(QPainter& painter, const QRectF& box, const ObjectiveMark& objective) {
    const QColor ink = objective.holder ? objective.holder->ink : theme::softInk;
    const QColor onEnd = objective.holder ? objective.holder->onBanner : ink;
    const qreal tall = box.height();
    const QRectF end(box.topLeft(), QSizeF(tall * (objective.points > 9 ? 1.95 : 1.55), tall));
    fillRounded(painter, box, tall / 2, theme::card);
    if (objective.holder)
        fillRounded(painter, end, tall / 2, objective.holder->banner);
    outlineRounded(painter, box, tall / 2, QPen(ink, 1.2));
    drawArt(painter, "flag", squareAt({end.left() + (tall * 0.52), end.center().y()}, tall * 0.66), onEnd);
    drawLine(painter, end.adjusted(tall * 0.88, 0, 0, 0), num(objective.points),
             typeIn(tall, onEnd, QFont::Bold));
    drawLine(painter, box.adjusted(end.width() + 3, 0, -4, 0), objective.name,
             {tagFont(tall), ink, Qt::AlignLeft, smallestName});
}

/// A jagged strip, as a history book marks a clash.
void drawFront(QPainter& painter, const QRectF& front, qreal scale) {
    const int teeth = 2 * std::max(2, qRound(front.width() / (11 * scale)));
    QPolygonF jagged;
    for (const qreal side : {-1.0, 1.0}) {
        for (int tooth = 0; tooth < teeth; ++tooth) {
            const qreal reach = tooth == 0 ? 0 : front.height() * (tooth % 2 == 0 ? 0.14 : 0.5);
            jagged << front.center() +
                          (side * QPointF((front.width() + 8) * ((1.0 * tooth / teeth) - 0.5), reach));
        }
    }
    painter.setPen(roundPen(meleeRed, 1.2));
    painter.setBrush(theme::warning);
    painter.drawPolygon(jagged);
}

void drawCrossedSwords(QPainter& painter, const QRectF& front, qreal scale) {
    const qreal size = std::clamp(front.height() * 1.3, 15 * scale, 21 * scale);
    const QRectF badge = squareAt(front.center(), size);
    fillRounded(painter, badge, size / 2, theme::card);
    outlineRounded(painter, badge, size / 2, QPen(meleeRed, 1.5));
    drawArt(painter, "swords", squareAt(badge.center(), size * 0.7), meleeRed);
}

} // namespace

void drawNamedTile(QPainter& painter, const QRectF& box, const Forces& forces, const TroopCounter& counter) {
    const SideLook look = lookOf(forces, counter.side);
    drawTile(painter, box, look);
    outlineRounded(painter, box, pieceRadius, QPen(theme::chalk, 1));
    const QRectF inside = box.adjusted(3, 0, -3, 0);
    if (const qreal line = box.height() / 2; line >= 14) {
        drawLine(painter, inside.adjusted(0, 0, 0, -line), counter.name,
                 typeIn(line, look.onBanner, QFont::Bold, Qt::AlignHCenter));
        drawUnitSymbols(painter, inside.adjusted(0, line, 0, 0), forces, counter.units, look.onBanner);
        return;
    }
    const Type type = typeIn(std::min(box.height(), 18.0), look.onBanner, QFont::DemiBold);
    const QString units = u'(' + num(count(counter.units)) + u')';
    const qreal wide = QFontMetricsF(type.font).horizontalAdvance(units) + 3;
    drawLine(painter, inside.adjusted(std::max(0.0, inside.width() - wide), 0, 0, 0), units, type);
    if (inside.width() > wide * 2)
        drawLine(painter, inside.adjusted(0, 0, -wide, 0), counter.name, type);
}

void drawFieldMarker(QPainter& painter, const QRectF& box, const SideLook& look, int marker) {
    drawTile(painter, box, look);
    outlineRounded(painter, box.adjusted(2, 2, -2, -2), pieceRadius - 1,
                   QPen(look.onBanner, 1, Qt::DashLine));
    drawLine(painter, box, num(marker + 1),
             {theme::serif(std::max(8, qRound(box.height() * 0.62))), look.onBanner, Qt::AlignHCenter, 8});
}

void drawEngagements(QPainter& painter, const FieldLayout& layout) {
    for (const auto& [zone, front] : layout.fronts) {
        const qreal radius = layout.frame.zoneSize().width() * 0.6;
        QRadialGradient glow(front.center(), radius);
        glow.setColorAt(0.3, withAlpha(theme::warning, 130));
        glow.setColorAt(1, withAlpha(theme::warning, 0));
        painter.fillRect(squareAt(front.center(), 2 * radius) & layout.frame.box(), glow);
        drawFront(painter, front, layout.scale());
    }
}

void drawHeadings(QPainter& painter, const FieldLayout& layout, const Sketch& sketch, const Forces& forces) {
    const qreal size = 7 * layout.scale();
    for (const auto& [unit, place] : layout.units) {
        const Footing& footing = sketch.units[unit];
        if (!footing.heading || !isOn(sketch.map->field(), *footing.heading))
            continue;
        const QPointF way =
            layout.frame.boxOf(*footing.heading).center() - layout.frame.boxOf(*footing.zone).center();
        const auto edgeOf = [](qreal along, qreal length) {
            return std::abs(along) < 1 ? 0 : std::copysign(length / 2, along);
        };
        painter.save();
        painter.translate(place.box.center() +
                          QPointF(edgeOf(way.x(), place.box.width()), edgeOf(way.y(), place.box.height())));
        painter.rotate(-QLineF({}, way).angle());
        painter.setPen(roundPen(theme::card, 1.2));
        painter.setBrush(lookOf(forces, sideOf(forces, unit)).banner);
        painter.drawPolygon(QPolygonF{{{-1, -size}, {size * 1.2, 0}, {-1, size}}});
        painter.restore();
    }
}

void drawFieldPieces(QPainter& painter, const FieldLayout& layout, const Forces& forces,
                     const BattlefieldPrompt& field) {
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
        if (!piece.blocks.empty())
            drawBlocks(painter, piece, forces, field.counters[piece.place]);
        else if (piece.kind == FieldPiece::Kind::Counter)
            drawNamedTile(painter, piece.box, forces, field.counters[piece.place]);
        else if (piece.kind == FieldPiece::Kind::Marker)
            drawFieldMarker(painter, piece.box, lookOf(forces, field.markers[piece.place].side),
                            field.markers[piece.place].marker);
    }
    for (const auto& [zone, front] : layout.fronts)
        drawCrossedSwords(painter, front, layout.scale());
}

} // namespace galloper
