#include "ui/table/choices/tray.h"

#include "core/match.h"
#include "ui/art/card_art.h"
#include "ui/art/drawing.h"
#include "ui/art/side_look.h"
#include "ui/art/theme.h"
#include "ui/table/choices/board.h"
#include "ui/words/names.h"
#include "ui/words/play/working.h"
#include "ui/words/rules/forms.h"

#include <QPainter>

#include <ranges>

namespace galloper {

namespace {

QRectF insideOf(const QRectF& area) {
    return area.adjusted(12, 8, -12, -8);
}

/// A strip across the area, between two shares of its height.
QRectF stripOf(const QRectF& area, qreal from, qreal to) {
    return {area.left(), area.top() + (area.height() * from), area.width(), area.height() * (to - from)};
}

void drawCaption(QPainter& painter, const QRectF& strip, const QString& text,
                 const QColor& ink = theme::text) {
    drawLine(painter, strip, text,
             {theme::sans(qRound(strip.height() * 0.72), QFont::DemiBold), ink, Qt::AlignHCenter, 10});
}

std::vector<QRectF> placesInRow(const QRectF& strip, int dice) {
    const qreal step = std::min(strip.height() * 1.25, strip.width() / std::max(1, dice));
    std::vector<QRectF> places;
    places.reserve(dice);
    for (int die = 0; die < dice; ++die)
        places.push_back(
            squareAt(strip.center() + QPointF((die - ((dice - 1) / 2.0)) * step, 0), step * 0.8));
    return places;
}

void drawThrown(QPainter& painter, const QRectF& place, int faces, int pips, qreal tumble) {
    painter.save();
    painter.translate(place.center());
    painter.rotate(tumble * tumble * 400);
    // The faces that flash by are only for show.
    drawDie(painter, centredAt({}, place.size()), faces, 1 + (((qRound(tumble * 7) * 7) + pips - 1) % faces));
    painter.restore();
}

void drawWorking(QPainter& painter, const QRectF& area, const View& view, const PointsRolled& rolled,
                 qreal tumble) {
    const Play& play = view.log.turn.plays.back();
    const std::vector<QRectF> places = placesInRow(stripOf(area, 0.02, 0.4), count(rolled.pips));
    for (int die = 0; die < count(places); ++die)
        drawThrown(painter, places[die], rolled.roll.faces, rolled.pips[die], tumble);
    if (tumble > 0 || !play.worth)
        return;
    const int points = play.worth->activations;
    const int spent = std::min(points, ticksOnThisCard(view, *play.side));
    drawPips(painter, stripOf(area, 0.5, 0.78), points, spent, theme::brass);
    drawCaption(painter, stripOf(area, 0.82, 0.96), Words::tr("%n point(s) left", "", points - spent));
}

QString verdictOf(const UnitTested& test) {
    if (test.eachDie)
        return Words::tr("%n action(s)", "", test.score);
    const int margin = std::abs(test.score - test.roll.target);
    if (!test.passed)
        return labelled(num(test.score), Words::tr("failed by %1").arg(margin));
    return labelled(num(test.score),
                    margin == 0 ? Words::tr("just enough") : Words::tr("made it by %1").arg(margin));
}

void drawWorking(QPainter& painter, const QRectF& area, const View& view, const UnitTested& test,
                 qreal tumble) {
    const QString needs = Words::tr("needs %1").arg(targetName(test.roll));
    drawCaption(painter, stripOf(area, 0.02, 0.16), dotted({generalName(*view.forces, test.general), needs}));
    const std::vector<QRectF> places = placesInRow(stripOf(area, 0.24, 0.7), count(test.pips));
    for (int die = 0; die < count(places); ++die) {
        drawThrown(painter, places[die], test.roll.faces, test.pips[die], tumble);
        if (!test.eachDie || tumble > 0)
            continue;
        const bool passed = test.roll.passes(test.pips[die]);
        const QRectF badge = squareAt(places[die].bottomRight() - QPointF(4, 4), places[die].width() * 0.36);
        fillRounded(painter, badge, badge.width() / 2, passed ? theme::brass : theme::night);
        drawArt(painter, passed ? "tick" : "cross", squareAt(badge.center(), badge.width() * 0.6),
                passed ? theme::blackInk : theme::chalk);
    }
    if (tumble == 0)
        drawCaption(painter, stripOf(area, 0.78, 0.98), verdictOf(test),
                    test.passed ? theme::text : theme::caution);
}

const PoolRolled* lastPool(const View& view) {
    for (const Play& play : view.log.turn.plays | std::views::reverse)
        if (!workingAs<UnitsActed>(play))
            return workingAs<PoolRolled>(play);
    return nullptr;
}

/// All the dice of the go, from the highest. Those that are still in hand have their place in it.
std::vector<std::pair<int, std::optional<int>>> poolOf(const View& view, const PoolRolled& rolled) {
    std::vector<std::pair<int, std::optional<int>>> dice;
    dice.reserve(rolled.pips.size());
    const std::vector<int> inHand = shownOf(view.inHand).dice;
    int next = 0;
    for (const int pips : rolled.pips)
        dice.emplace_back(pips, next < count(inHand) && inHand[next] == pips ? std::optional(next++)
                                                                             : std::nullopt);
    return dice;
}

std::vector<QRectF> poolPlaces(const QRectF& area, const PoolRolled& rolled) {
    return placesInRow(stripOf(area, 0.2, 0.62), count(rolled.pips));
}

void drawPool(QPainter& painter, const QRectF& area, const View& view, const PoolRolled& rolled,
              const TrayState& state) {
    const std::vector<QRectF> places = poolPlaces(area, rolled);
    for (int die = 0; const auto& [pips, inHand] : poolOf(view, rolled)) {
        const QRectF rest = places[die++];
        const bool picked = inHand && state.picked.contains(*inHand);
        const QRectF place = rest.translated(0, picked ? -rest.height() * 0.3 : 0);
        painter.setOpacity(inHand || state.tumble > 0 ? 1 : 0.45);
        drawThrown(painter, place, rolled.faces, pips, state.tumble);
        painter.setOpacity(1);
        if (picked)
            outlineRounded(painter, place.adjusted(-4, -4, 4, 4), 12, QPen(theme::warning, 4));
        if (state.tumble == 0)
            drawWrapped(painter,
                        {rest.left() - (rest.width() * 0.11), rest.bottom() + 6, rest.width() * 1.22,
                         rest.height() * 0.66},
                        dieName(view.rules->phases[phaseShowing(view)].form, pips),
                        {theme::sans(qRound(rest.height() * 0.23), QFont::DemiBold),
                         inHand ? theme::text : theme::pale, Qt::AlignHCenter | Qt::AlignTop, 9});
    }
}

/// There may be too many for one row. Each has room for its name beneath it.
std::vector<QRectF> placesToPlaceFrom(const QRectF& tray, const View& view, int dice) {
    constexpr int mostDiceInARow = 12;
    const QRectF area = insideOf(tray.adjusted(0, 0, 0, -boardIn(tray, view).height()));
    const int rows = std::max(1, (dice + mostDiceInARow - 1) / mostDiceInARow);
    const qreal tall = std::min(76.0, area.height() / rows);
    std::vector<QRectF> places;
    for (int row = 0; row < rows; ++row) {
        const QRectF strip(area.left(), area.center().y() + (tall * (row - (rows / 2.0))), area.width(),
                           tall * 0.7);
        std::ranges::copy(placesInRow(strip, (dice + rows - 1) / rows), std::back_inserter(places));
    }
    places.resize(dice);
    return places;
}

/// Those in hand, or once the go is over the last that were thrown.
void drawDiceToPlace(QPainter& painter, const QRectF& tray, const View& view, const PoolRolled& rolled,
                     qreal tumble) {
    const GoShown go = shownOf(view.inHand);
    const std::vector<int>& dice = go.dice.empty() ? rolled.pips : go.dice;
    const auto pickedUp = std::ranges::find(dice, go.pickedUp) - dice.begin();
    painter.setOpacity(go.dice.empty() && tumble == 0 ? 0.45 : 1);
    for (int die = 0; const QRectF& place : placesToPlaceFrom(tray, view, count(dice))) {
        drawThrown(painter, place, rolled.faces, dice[die], tumble);
        if (die == pickedUp)
            outlineRounded(painter, place.adjusted(-3, -3, 3, 3), 10, QPen(theme::warning, 4));
        const QRectF name(place.left() - (place.width() * 0.12), place.bottom() + 4, place.width() * 1.24,
                          place.height() * 0.3);
        if (tumble == 0)
            drawLine(painter, name, dieName(view.rules->phases[phaseShowing(view)].form, dice[die]),
                     {theme::sans(11), theme::text, Qt::AlignHCenter, 8});
        ++die;
    }
    painter.setOpacity(1);
}

void drawPlacing(QPainter& painter, const QRectF& row, const View& view, const Placing& line, bool isNext) {
    const SideLook look = lookOf(*view.forces, line.side);
    painter.setOpacity(line.is == Placing::Is::Done ? 0.35 : 1);
    fillRounded(painter, row, 5, look.banner);
    const QRectF mark(row.left() + 2, row.top() + 2, row.height() * 1.6, row.height() - 4);
    drawCardMark(painter, mark, line.card.shows.value_or(PlayingCard{}));
    const QString name = holderName(*view.forces, line);
    drawLine(painter, row.adjusted(mark.width() + 8, 0, -4, 0),
             line.is == Placing::Is::Holding ? labelled(Words::tr("Holding"), name) : name,
             {theme::sans(qRound(row.height() * 0.62), QFont::DemiBold), look.onBanner});
    painter.setOpacity(1);
    outlineRounded(painter, row, 5, isNext ? QPen(theme::warning, 3) : QPen(theme::faint, 1));
}

void drawOrder(QPainter& painter, const QRectF& area, const View& view) {
    constexpr int mostRows = 10;
    const int lines = count(view.order);
    const int next = static_cast<int>(std::ranges::find(view.order, Placing::Is::Waiting, &Placing::is) -
                                      view.order.begin());
    const int shown = std::min(lines, 2 * mostRows);
    const int first = std::clamp(next - 2, 0, lines - shown);
    const int columns = shown > 6 ? 2 : 1;
    const int rows = (shown + columns - 1) / columns;
    const QSizeF cell(area.width() / columns, area.height() / std::max(6, rows));
    for (int place = 0; place < shown; ++place) {
        const int column = place / rows;
        const QRectF row(area.topLeft() + QPointF(column * cell.width(), (place % rows) * cell.height()),
                         cell);
        drawPlacing(painter, row.adjusted(3, 1.5, -3, -1.5), view, view.order[first + place],
                    first + place == next);
    }
}

} // namespace

bool needsTray(const RuleSet& rules) {
    return std::ranges::any_of(rules.phases, [](const Phase& phase) {
        const Display display = forms::displayOf(phase.form);
        return display.orderOfPlay || display.diceTray;
    });
}

bool showsTray(const View& view) {
    const bool rolled = !view.log.turn.plays.empty() && view.turnOpen &&
                        forms::displayOf(view.rules->phases[phaseShowing(view)].form).diceTray;
    return !view.order.empty() || rolled || displayOf(view).diceTray;
}

std::vector<QRectF> diceInHand(const QRectF& area, const View& view) {
    if (displayOf(view).board)
        return placesToPlaceFrom(area, view, count(shownOf(view.inHand).dice));
    std::vector<QRectF> held;
    if (const PoolRolled* rolled = lastPool(view))
        for (int die = 0; const auto& [pips, inHand] : poolOf(view, *rolled))
            if (const QRectF place = poolPlaces(insideOf(area), *rolled)[die++]; inHand)
                held.push_back(place.adjusted(0, -place.height() * 0.3, 0, 0));
    return held;
}

void drawTray(QPainter& painter, const QRectF& area, const View& view, const TrayState& state) {
    const Play* play =
        view.log.turn.plays.empty() || isAtTurnsEnd(view) ? nullptr : &view.log.turn.plays.back();
    if (!view.order.empty()) {
        drawOrder(painter, area, view);
        return;
    }
    fillRounded(painter, area, 14, theme::shade);
    const QRectF inside = insideOf(area.adjusted(0, 0, 0, -boardIn(area, view).height()));
    drawBoards(painter, area, view);
    const PoolRolled* pool = play ? lastPool(view) : nullptr;
    if (pool && forms::displayOf(view.rules->phases[phaseShowing(view)].form).board)
        drawDiceToPlace(painter, area, view, *pool, state.tumble);
    else if (pool)
        drawPool(painter, inside, view, *pool, state);
    else if (const auto* points = play ? workingAs<PointsRolled>(*play) : nullptr)
        drawWorking(painter, inside, view, *points, state.tumble);
    else if (const auto* test = play ? workingAs<UnitTested>(*play) : nullptr)
        drawWorking(painter, inside, view, *test, state.tumble);
    else
        drawArt(painter, "die", squareAt(inside.center(), inside.height() * 0.55), theme::pale);
}

void drawPips(QPainter& painter, const QRectF& room, int points, int spent, const QColor& colour) {
    for (int pip = 0; const QRectF& place : placesInRow(room, points)) {
        if (pip++ < points - spent)
            fillRounded(painter, place, place.width() / 2, colour);
        else
            outlineRounded(painter, place, place.width() / 2,
                           QPen(colour, std::max(1.0, place.width() / 14)));
    }
}

} // namespace galloper
