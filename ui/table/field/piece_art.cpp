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
    const QFont font = counterFont(line, weight);
    return {font, ink, align, std::min(font.pixelSize(), std::max(smallestName, font.pixelSize() * 4 / 5))};
}

/// Broken at the space or hyphen that leaves the longer part shortest.
QStringList inTwoLines(const QString& name, const QFontMetricsF& metrics) {
    QStringList best{name};
    qreal narrowest = metrics.horizontalAdvance(name);
    for (qsizetype place = 1; place < name.size(); ++place) {
        if (name[place - 1] != u' ' && name[place - 1] != u'-')
            continue;
        const QStringList parts{name.left(place).trimmed(), name.mid(place)};
        const qreal wide = std::max(metrics.horizontalAdvance(parts[0]), metrics.horizontalAdvance(parts[1]));
        if (wide < narrowest) {
            narrowest = wide;
            best = parts;
        }
    }
    return best;
}

/// A notch for each strength point, along the foot of a unit that has lost some.
void drawStrengthLeft(QPainter& painter, const QRectF& row, const Unit& unit, const QColor& ink) {
    constexpr int mostNotches = 12;
    const int whole = strengthOf(unit);
    if (unit.lost == 0 || whole > mostNotches || row.height() < 16)
        return;
    const qreal step = (row.width() - 10) / whole;
    for (int point = 0; point < whole; ++point)
        painter.fillRect(QRectF(row.left() + 6 + (point * step), row.bottom() - 2.5, step - 2, 2),
                         point < strengthLeft(unit) ? theme::warning : withAlpha(ink, 70));
}

/// On two lines, if the box is tall enough and it does not fit on one.
QStringList linesOfName(const QString& name, const QRectF& box, qreal line, const QFontMetricsF& metrics) {
    return box.height() > line * 1.5 && metrics.horizontalAdvance(name) > box.width()
               ? inTwoLines(name, metrics)
               : QStringList{name};
}

qreal widthOfLines(const QStringList& lines, const QFontMetricsF& metrics) {
    return std::max({1.0, metrics.horizontalAdvance(lines.front()), metrics.horizontalAdvance(lines.back())});
}

/// Both are made smaller alike, if they must be.
void drawLinesOfName(QPainter& painter, QRectF box, qreal line, const QStringList& lines, Type type) {
    const qreal share = box.width() / widthOfLines(lines, QFontMetricsF(theme::legible(type.font)));
    type.font.setPixelSize(
        std::clamp(static_cast<int>(type.font.pixelSize() * share), type.smallest, type.font.pixelSize()));
    const qreal step = line * 0.72;
    box.translate(0, -step * static_cast<qreal>(lines.size() - 1) / 2);
    for (const QString& part : lines) {
        drawLine(painter, box, part, type);
        box.translate(0, step);
    }
}

/// A name that does not fit takes the symbol's place, and only then is made much smaller.
void drawNamedUnit(QPainter& painter, const QRectF& row, qreal line, const Unit& unit, const QColor& ink) {
    const Type type = typeIn(line, ink, QFont::Medium);
    const QFontMetricsF metrics(theme::legible(type.font));
    QRectF words = roomForName(row, line).translated(0, -0.5);
    const QStringList lines = linesOfName(named(unit.name), words, line, metrics);
    if (widthOfLines(lines, metrics) * 0.91 > words.width())
        words.setLeft(row.left() + 5);
    else if (words.left() > row.left() + (line / 2))
        drawArt(painter, drawingOf(symbolOf(unit)),
                squareAt({row.left() + (line * 0.58), row.center().y()}, line * 0.76), ink);
    drawLinesOfName(painter, words, line, lines, type);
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

/// A counter that does not name its units.
void drawWholeCommand(QPainter& painter, const FieldPiece& piece, const Forces& forces,
                      const TroopCounter& counter, const QColor& ink) {
    const QRectF& box = piece.box;
    const QRectF inside = box.adjusted(3, 0, -3, 0);
    if (const qreal line = piece.line; box.height() >= 1.9 * line) {
        const Type name = typeIn(line, ink, QFont::Bold, Qt::AlignHCenter);
        const QRectF above = inside.adjusted(0, 0, 0, -line);
        drawLinesOfName(painter, above, line,
                        linesOfName(counter.name, above, line, QFontMetricsF(theme::legible(name.font))),
                        name);
        drawUnitSymbols(painter, inside.adjusted(0, above.height(), 0, 0), forces, counter.units, ink);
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
    drawLine(painter, box.adjusted(end.width() + 2, 0, -4, 0), objective.name,
             typeIn(tall, ink, QFont::Bold));
}

void drawCrossedSwords(QPainter& painter, const FieldLayout& layout, QPointF front) {
    const qreal size = 19 * layout.scale();
    const QRectF badge =
        squareAt({std::min(front.x(), layout.frame.box().right() - (size / 2)), front.y()}, size);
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
        drawNamedUnit(painter, piece.box, piece.line, forces[counter.units.front()], look.onBanner);
    } else if (piece.rows.empty()) {
        drawWholeCommand(painter, piece, forces, counter, look.onBanner);
    } else if (!piece.heading.isEmpty()) {
        const bool isDark = look.onBanner.lightness() > 128;
        fillRounded(painter, piece.heading, pieceRadius,
                    isDark ? look.banner.darker(165) : look.banner.lighter(115));
        drawLine(painter, piece.heading.adjusted(3, 0, -3, 0), counter.name,
                 typeIn(piece.line, look.onBanner, QFont::Bold, Qt::AlignHCenter));
    }
    for (int place = 0; place < count(piece.rows); ++place) {
        const QRectF& row = piece.rows[place];
        if (row.top() > piece.heading.bottom() + 1)
            painter.fillRect(QRectF(row.left() + 3, row.top() - 0.5, row.width() - 6, 1),
                             withAlpha(look.onBanner, 60));
        drawNamedUnit(painter, row, piece.line, forces[counter.units[place]], look.onBanner);
    }
    for (int place = 0; counter.showsStrength && place < count(counter.units); ++place)
        if (place < count(piece.rows) || counter.units.size() == 1)
            drawStrengthLeft(painter, piece.rows.empty() ? piece.box : piece.rows[place],
                             forces[counter.units[place]], look.onBanner);
    outlineRounded(painter, piece.box, pieceRadius, QPen(theme::chalk, 1));
}

void drawFieldMarker(QPainter& painter, const QRectF& box, const SideLook& look, int marker) {
    drawTile(painter, box, look);
    outlineRounded(painter, box.adjusted(2, 2, -2, -2), pieceRadius - 1,
                   QPen(look.onBanner, 1, Qt::DashLine));
    drawLine(painter, box, num(marker + 1),
             {theme::serif(std::max(8, qRound(box.height() * 0.62))), look.onBanner, Qt::AlignHCenter, 8});
}

void drawEngagements(QPainter& painter, const FieldLayout& layout) {
    std::map<Zone, QRectF> fights;
    for (const FieldPiece& piece : layout.pieces)
        if (layout.fronts.contains(piece.zone))
            fights[piece.zone] |= piece.box;
    for (const auto& [zone, troops] : fights) {
        const QRectF box = troops.adjusted(-4, -3, 4, 4);
        fillRounded(painter, box, 8, QColor(0xf4, 0xc2, 0x6b, 210));
        outlineRounded(painter, box, 8, QPen(meleeRed, 1.5));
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
        if (piece.kind == FieldPiece::Kind::Counter)
            drawTroopCounter(painter, piece, forces, field.counters[piece.place]);
        if (piece.kind == FieldPiece::Kind::Marker)
            drawFieldMarker(painter, piece.box, lookOf(forces, field.markers[piece.place].side),
                            field.markers[piece.place].marker);
    }
    for (const auto& [zone, front] : layout.fronts)
        drawCrossedSwords(painter, layout, front);
}

} // namespace galloper
