#include "ui/table/stage/bands.h"

#include "core/battle/state/readings.h"
#include "ui/art/card_art.h"
#include "ui/art/drawing.h"
#include "ui/art/side_look.h"
#include "ui/art/theme.h"
#include "ui/session/viewer.h"
#include "ui/table/choices/tray.h"
#include "ui/words/names.h"

namespace galloper {

namespace {

struct Holding {
    QString name;
    int has = 0;
    int most = 0;
    QString drawing;       ///< Of the cards that fill it. Empty for pips.
    bool isMarker = false; ///< It is held or not, and has no number.
};

std::vector<Holding> holdingsOf(const View& view, SideId side) {
    std::vector<Holding> all;
    if (view.rules->initiative && view.initiative == side)
        all.push_back({Words::tr("The initiative"), 1, 1, "star", true});
    if (const GoShown::Points points = shownOf(view.inHand).points[side]; displayOf(view).points)
        all.push_back({Words::tr("Points"), points.left, points.of});
    for (int place = 0; place < count(view.rules->counters); ++place) {
        const Meter& meter = view.rules->counters[place];
        const auto card = std::ranges::find(view.rules->cards, meter.name, &CardRule::steps);
        if (meter.on == Meter::On::Side)
            all.push_back({ruleText(meter.name), valueOf(view, {.place = place, .side = side}),
                           std::max(meter.start, meter.limit),
                           card == view.rules->cards.end() ? QString() : qs(card->picture)});
    }
    return all;
}

void drawHolding(QPainter& painter, const QRectF& cell, const Holding& holding, const QColor& ink) {
    constexpr int mostPips = 24;
    const QString label = holding.isMarker ? holding.name : labelled(holding.name, num(holding.has));
    const QFont font = theme::sans(qRound(cell.height() * 0.5), QFont::DemiBold);
    const qreal wide = std::min(cell.width() * 0.55, QFontMetricsF(font).horizontalAdvance(label) + 4);
    drawLine(painter, {cell.topLeft(), QSizeF(wide, cell.height())}, label, {font, ink, Qt::AlignLeft, 10});
    const QRectF room = cell.adjusted(wide + 6, 5, 0, -5);
    if (const int all = std::max(holding.has, holding.most); !cardDrawings().contains(holding.drawing)) {
        if (all <= mostPips)
            drawPips(painter, room, all, all - holding.has, ink);
        return;
    }
    const qreal step = std::min(room.height() + 4, room.width() / std::max(1, holding.has));
    for (int one = 0; one < std::min(holding.has, mostPips); ++one)
        drawArt(painter, holding.drawing,
                squareAt({room.left() + ((one + 0.5) * step), room.center().y()}, room.height()), ink);
}

} // namespace

bool hasPhaseStrip(const RuleSet& rules) {
    return rules.phases.size() > 1;
}

void drawPhaseStrip(QPainter& painter, const QRectF& box, const View& view) {
    const int phases = count(view.rules->phases);
    const bool playing = view.turnOpen && !view.log.turn.plays.empty();
    const int present = playing || (view.log.turn.ending && !isAtTurnsEnd(view)) ? phaseShowing(view) : -1;
    const qreal step = (box.width() + 4) / phases;
    for (int phase = 0; phase < phases; ++phase) {
        const QRectF cell(box.left() + (phase * step), box.top(), step - 4, box.height());
        fillRounded(painter, cell, 7, phase == present ? theme::brass : theme::shade);
        drawLine(painter, cell.adjusted(4, 0, -4, 0), phaseName(*view.rules, phase),
                 {theme::sans(qRound(box.height() * 0.56), phase == present ? QFont::Bold : QFont::Medium),
                  phase == present ? theme::blackInk : theme::pale, Qt::AlignHCenter, 10});
    }
}

bool hasHoldings(const RuleSet& rules) {
    return displayOf(rules).points || rules.initiative ||
           std::ranges::count(rules.counters, Meter::On::Side, &Meter::on) > 0;
}

void drawHoldings(QPainter& painter, const QRectF& box, const View& view) {
    const qreal step = (box.width() + 6) / count(view.forces->sides);
    for (const SideId side : view.forces->sideIds()) {
        const SideLook look = lookOf(*view.forces, side);
        const QRectF cell(box.left() + (indexOf(side) * step), box.top(), step - 6, box.height());
        fillRounded(painter, cell, 7, look.banner);
        outlineRounded(painter, cell, 7, QPen(theme::faint, 1));
        drawEmblem(painter, squareAt({cell.left() + 18, cell.center().y()}, 18), look, look.onBanner);
        const std::vector<Holding> holdings = holdingsOf(view, side);
        const qreal wide = (cell.width() - 36) / std::max(1, count(holdings));
        for (int place = 0; const Holding& holding : holdings)
            drawHolding(painter, {cell.left() + 34 + (wide * place++), cell.top(), wide - 6, cell.height()},
                        holding, look.onBanner);
    }
}

Band::Band(Viewer& viewer, bool (*applies)(const RuleSet&), Draw draw)
    : Readout(viewer, bandHeight), draw_(draw) {
    connect(&viewer, &Viewer::changed, this,
            [this, &viewer, applies] { setVisible(applies(viewer.rules())); });
}

void Band::paintEvent(QPaintEvent*) {
    Brush painter(this);
    draw_(painter, rect(), viewer().view());
}

} // namespace galloper
