#include "ui/table/choices/board.h"

#include "core/activation/side_numbers.h"
#include "ui/art/drawing.h"
#include "ui/art/side_look.h"
#include "ui/art/theme.h"
#include "ui/words/names.h"

namespace galloper {

namespace {

constexpr qreal emblemWidth = 26;

QRectF stripFor(const QRectF& boards, const View& view, SideId side) {
    const qreal tall = boards.height() / count(view.forces->sides);
    return {boards.left(), boards.top() + (tall * indexOf(side)), boards.width(), tall - 4};
}

QRectF cellFor(const QRectF& strip, const View& view, int ability) {
    const qreal wide = (strip.width() - emblemWidth) / count(view.rules->abilities);
    return {strip.left() + emblemWidth + (wide * ability), strip.top() + 3, wide - 3, strip.height() - 6};
}

void drawAbility(QPainter& painter, const QRectF& cell, const View& view, SideId side, int place) {
    const Ability& ability = view.rules->abilities[place];
    const auto placed = std::ranges::find_if(
        view.placed, [&](const PlacedDice& dice) { return dice.side == side && dice.ability == place; });
    const int faces =
        numberFor(*view.rules, side, SideNumber::Of::Die, numbersIn(*view.rules)[SideNumber::Of::Die]);
    const bool isFilled = placed != view.placed.end();
    fillRounded(painter, cell, 5, isFilled ? theme::card : theme::shade);
    const qreal size = std::min({26.0, cell.height() * 0.45, (cell.width() - 6) / ability.dice});
    drawWrapped(
        painter, cell.adjusted(3, 1, -3, -size - 3), ruleText(ability.name),
        {theme::sans(13, QFont::DemiBold), isFilled ? theme::blackInk : theme::text, Qt::AlignCenter, 9});
    for (int die = 0; die < ability.dice; ++die) {
        const qreal across = (die - ((ability.dice - 1) / 2.0)) * size;
        const QRectF slot = squareAt({cell.center().x() + across, cell.bottom() - (size / 2) - 3}, size - 2);
        if (isFilled && die < count(placed->pips)) {
            outlineRounded(painter, slot.adjusted(-1, -1, 1, 1), 4, QPen(theme::blackInk, 1));
            drawDie(painter, slot, faces, placed->pips[die]);
        } else {
            outlineRounded(painter, slot, 4, QPen(theme::pale, 1, Qt::DotLine));
            drawLine(painter, slot, num(ability.needs), {theme::sans(12), theme::pale, Qt::AlignHCenter, 8});
        }
    }
}

} // namespace

bool showsBoard(const View& view) {
    return !view.rules->abilities.empty() && displayOf(view).board;
}

QRectF boardIn(const QRectF& tray, const View& view) {
    const qreal tall =
        showsBoard(view) ? std::min(tray.height() * 0.62, 70.0 * count(view.forces->sides)) : 0;
    return {tray.left() + 6, tray.bottom() - tall - 2, tray.width() - 12, tall};
}

void drawBoards(QPainter& painter, const QRectF& tray, const View& view) {
    if (!showsBoard(view))
        return;
    for (const SideId side : view.forces->sideIds()) {
        const SideLook look = lookOf(*view.forces, side);
        const QRectF strip = stripFor(boardIn(tray, view), view, side);
        fillRounded(painter, strip, 7, look.banner);
        drawEmblem(painter, squareAt({strip.left() + (emblemWidth / 2), strip.center().y()}, 16), look,
                   look.onBanner);
        for (int place = 0; place < count(view.rules->abilities); ++place)
            drawAbility(painter, cellFor(strip, view, place), view, side, place);
    }
}

std::optional<std::pair<SideId, int>> abilityAt(const QRectF& tray, const View& view, QPointF point) {
    for (const SideId side : view.forces->sideIds())
        for (int place = 0; place < count(view.rules->abilities); ++place)
            if (cellFor(stripFor(boardIn(tray, view), view, side), view, place).contains(point))
                return std::pair(side, place);
    return std::nullopt;
}

} // namespace galloper
