#include "core/match.h"
#include "ui/art/play_art.h"
#include "ui/session/viewer.h"
#include "ui/table/choices/tray.h"
#include "ui/table/stage/stage.h"
#include "ui/words/play/happenings.h"
#include "ui/words/play/working.h"
#include "ui/words/rules/forms.h"

#include <QEasingCurve>

#include <cmath>
#include <numbers>
#include <numeric>

namespace galloper {
namespace {

qreal eased(qreal share) {
    return QEasingCurve(QEasingCurve::InOutQuad).valueForProgress(share);
}

/// Rises from 0 to 1 and falls back.
qreal arch(qreal share) {
    return std::sin(share * std::numbers::pi);
}

QRectF between(const QRectF& from, const QRectF& to, qreal share) {
    return centredAt(from.center() + ((to.center() - from.center()) * share),
                     from.size() + ((to.size() - from.size()) * share));
}

template <class Draw>
void tilted(QPainter& painter, const QRectF& box, qreal degrees, Draw draw) {
    painter.save();
    painter.translate(box.center());
    painter.rotate(degrees);
    draw(centredAt({}, box.size()));
    painter.restore();
}

} // namespace

void Stage::paintEvent(QPaintEvent*) {
    if (padFills())
        return;
    Brush painter(this);
    if (cues_.flipFrom && progress(0, theme::flipEnds) < 1) {
        if (still_.isNull())
            still_ = painted(size(), devicePixelRatioF(), [this](QPainter& brush) { drawStill(brush); });
        painter.drawPixmap(0, 0, still_);
        drawFlip(painter);
    } else {
        drawStill(painter);
        drawWorking(painter);
    }
    drawRolls(painter);
}

void Stage::drawCaption(QPainter& painter) const {
    const QRectF area = deckArea();
    const QRectF caption = centredAt({area.center().x(), area.bottom() + 26},
                                     {std::min(2 * area.center().x(), area.width() + 40), 22});
    drawLine(
        painter, caption, viewer_.prompt().next,
        {theme::sans(theme::look().largeText ? 20 : 15, QFont::DemiBold), theme::text, Qt::AlignHCenter, 11});
    if (audience_ == For::Player)
        drawLine(painter, caption.translated(0, 21), viewer_.prompt().press.label,
                 {theme::sans(theme::look().largeText ? 20 : 14), theme::pale, Qt::AlignHCenter, 11});
}

void Stage::drawStill(QPainter& painter) const {
    drawChanceDeck(painter);
    if (!padShowing() && !deckArea().isEmpty())
        drawPiles(painter);
    if (!padShowing() && !showsOnlyCard())
        drawCaption(painter);
    if (face_.isNull()) {
        if (!isUpright() || showing_.rolls.empty())
            outlineRounded(painter, cardRect(), 14, QPen(theme::faint, 2, Qt::DashLine));
        return;
    }
    drawDiscards(painter);
    if (const QPixmap& lying = cues_.flipFrom && progress(0, theme::flipEnds) < 1 ? faceBefore_ : face_;
        !lying.isNull()) {
        if (!viewer_.rules().diceInABag)
            drawCardShadow(painter, cardRect());
        painter.drawPixmap(cardRect().topLeft(), lying);
    }
}

void Stage::drawPile(QPainter& painter, int index) const {
    const View& view = viewer_.view();
    const SeenPile* pile = view.piles.empty() ? nullptr : &view.piles[index];
    const std::optional<SideLook> side = lookOf(*view.forces, pile ? pile->unseen.side : view.next.side);
    const QRectF box = pileRect(index);
    if (view.piles.size() > 1)
        drawLine(painter, centredAt({box.center().x(), box.bottom() + 17}, {box.width() + 30, 16}),
                 pile->unseen.command ? leaderName(*view.forces, *pile->unseen.command)
                                      : sideName(*view.forces, side->side),
                 {theme::sans(12, QFont::DemiBold), theme::text, Qt::AlignHCenter, 10});
    if (pile && view.rules->diceInABag) {
        const QRectF bag = squareAt(box.center(), std::min(box.height(), box.width() * 1.2));
        drawArt(painter, "bag", bag, pile->height == 0 ? theme::faint : theme::darkBrass);
        return;
    }
    const qreal radius = box.width() * 0.064;
    if (pile && pile->height == 0) {
        outlineRounded(painter, box, radius, QPen(theme::pale, 2, Qt::DashLine));
        return;
    }
    drawCardShadow(painter, box);
    const bool shuffling = cues_.shuffledPile && (cues_.shuffledPile == index || !view.turnOpen);
    if (const qreal riffle = shuffling ? progress(theme::gatherEnds, theme::riffleEnds) : 1;
        riffle > 0 && riffle < 1) {
        constexpr int leaves = 8;
        for (int leaf = 0; leaf < leaves; ++leaf) {
            // The halves part together, and fall back one card at a time.
            const qreal apart =
                arch(std::min(1.0, riffle * (1 + (0.07 * (leaves - 1 - leaf))))) * (leaf % 2 == 0 ? -1 : 1);
            tilted(painter, box.translated(apart * box.width() * 0.36, -std::abs(apart) * leaf * 2),
                   apart * 12, [&](const QRectF& card) { drawCardBack(painter, card, side); });
        }
        return;
    }
    for (int layer = pile ? std::min(3, (pile->height + 4) / 6) : 0; layer > 0; --layer)
        fillRounded(painter, box.translated(-2.0 * layer, 2.0 * layer), radius,
                    layer % 2 == 0 ? theme::card : theme::cardEdge);
    drawCardBack(painter, box, side);
    if (view.piles.size() > 1 && index == view.next.pile)
        outlineRounded(painter, box.adjusted(-9, -5, 5, 9), radius + 4, QPen(theme::accent, 3));
}

void Stage::drawChanceDeck(QPainter& painter) const {
    const QRectF box = chanceRect();
    if (box.isEmpty())
        return;
    const std::vector<int>& left = viewer_.view().chanceLeft;
    drawCardShadow(painter, box);
    drawArt(painter, "card-back", box, theme::darkBrass);
    drawLine(painter, {box.left() - 12, box.bottom() + 4, box.width() + 18, 16},
             tr("Chance: %1").arg(std::accumulate(left.begin(), left.end(), 0)),
             {theme::sans(12, QFont::DemiBold), theme::text, Qt::AlignHCenter, 9});
}

void Stage::drawDiscards(QPainter& painter) const {
    const View& view = viewer_.view();
    const int under =
        view.rules->diceInABag || showsOnlyCard() ? 0 : std::min(4, count(viewer_.view().log.turn.plays) - 1);
    const bool gathered = !view.turnOpen && turnLengthOf(*view.rules) == TurnLength::Pile;
    const qreal atRest = gathered ? 1 : 0;
    for (int card = under - 1; card >= 0; --card) {
        const int start = theme::gatherStarts + (card * 40);
        const qreal way = cues_.shuffledPile ? eased(progress(start, theme::gatherEnds)) : atRest;
        if (way >= 1)
            continue;
        constexpr std::array tilts{-4.0, 3.5, -1.5, 2.0};
        tilted(painter, between(cardRect(), pileRect(cues_.shuffledPile.value_or(0)), way),
               tilts[card] * (1 - way), [&](const QRectF& box) {
                   if (way > 0)
                       painter.drawPixmap(box, back_, back_.rect());
                   else
                       fillRounded(painter, box, box.width() * 0.056,
                                   card % 2 == 0 ? theme::cardEdge : theme::cardEdge.darker(108));
               });
    }
}

void Stage::drawFlip(QPainter& painter) const {
    const qreal way = eased(progress(0, theme::flipEnds));
    const QRectF box = between(*cues_.flipFrom, cardRect(), way);
    const QPixmap& side = way < 0.5 ? back_ : face_;
    QTransform turn = QTransform::fromTranslate(box.center().x(), box.center().y());
    turn.rotate((way < 0.5 ? -way : 1 - way) * 180, Qt::YAxis);
    painter.save();
    painter.setTransform(turn, true);
    painter.drawPixmap(centredAt({}, box.size()), side, side.rect());
    painter.restore();
}

void Stage::drawWorking(QPainter& painter) const {
    const View& view = viewer_.view();
    if (showing_.card &&
        std::ranges::count(viewer_.annotations().notesOf(view.turn, false), spotOf(view), &Note::spot) > 0)
        drawNoteMark(painter, squareAt(cardRect().topRight() + QPointF(-10, 10), 34));
    if (!showing_.isLastPlay)
        return;
    const Play& play = viewer_.view().log.turn.plays.back();
    const bool cut = play.worth && play.worth->cut != Cut::PlayedAsEvent &&
                     (play.worth->cut != Cut::None || play.worth->activations != play.worth->shown);
    const auto* test = workingAs<UnitTested>(play);
    // A blunder's card has its own words.
    if (!cut || (test && test->blunder) ||
        progress(0, cues_.tumble ? theme::tumbleEnds : theme::flipEnds) < 1)
        return;
    const QRectF card = cardRect();
    if (play.worth->activations == 0)
        fillRounded(painter, card, card.width() * 0.056, QColor(20, 40, 30, 70));
    const QString working = workingOf(play);
    // It must not hide what the card is.
    const bool hasTitle = showing_.card && !showing_.card->title.isEmpty();
    const qreal low = working.isEmpty() ? 0.77 : 0.66;
    const QRectF band(card.left() - 8, card.top() + (card.height() * (hasTitle ? 0.18 : low)),
                      card.width() + 16, card.height() * (working.isEmpty() ? 0.14 : 0.23));
    const QRectF upper(band.x() + 8, band.y() + 2, band.width() - 16, card.height() * 0.12);
    QString verdict =
        play.worth->activations == 0 ? tr("Worth nothing") : tr("Worth %1").arg(play.worth->activations);
    if (play.worth->cut == Cut::FailedRoll)
        verdict = tr("Failed");
    fillRounded(painter, band, 7, theme::night);
    drawLine(painter, upper, verdict,
             {theme::serif(qRound(upper.height() * 0.72)), theme::warning, Qt::AlignHCenter, 10});
    drawWrapped(painter, {upper.bottomLeft(), band.bottomRight() - QPointF(8, 2)}, working,
                {theme::sans(qRound(band.height() * 0.21)), theme::chalk, Qt::AlignCenter, 9});
}

void Stage::drawRolls(QPainter& painter) const {
    const QRectF card = cardRect();
    const qreal size = std::clamp(card.height() * 0.22, 44.0, 110.0);
    // With no card there, the dice lie in its place.
    QPointF rest(showing_.card ? std::min(card.right() + (size * 0.5) + 28, width() - (size * 0.62))
                               : card.center().x(),
                 card.top() + (card.height() * 0.3));
    const qreal step = std::min(size + 46, card.height() / std::max(1, count(showing_.rolls)));
    // Above a deck there is no height for one above another.
    const bool inARow = isUpright() && !showing_.card;
    const qreal across = std::min(card.width(), (width() - size) / std::max(1, count(showing_.rolls)));
    if (inARow)
        rest.rx() -= across * (count(showing_.rolls) - 1) / 2;
    if (showing_.rolls.size() > 1 && !inARow)
        rest.setY(card.center().y() - 14 - (step * (count(showing_.rolls) - 1) / 2));
    for (const DieRolled& roll : showing_.rolls) {
        drawRoll(painter, roll, rest, showing_.rolls.size() > 2 ? size * 0.6 : size);
        rest += inARow ? QPointF(across, 0) : QPointF(0, step);
    }
}

void Stage::drawRoll(QPainter& painter, const DieRolled& roll, QPointF rest, qreal size) const {
    const qreal left = cues_.tumble ? 1 - progress(0, theme::tumbleEnds) : 0;
    // The faces that flash by are only for show.
    const std::optional<int> pips =
        left > 0 && roll.pips ? 1 + (qRound(left * 7) * 7 + *roll.pips - 1) % roll.roll.faces : roll.pips;
    const QPointF place = rest - QPointF(0, std::abs(arch(left * 2)) * left * size);
    tilted(painter, squareAt(place, size), left * left * 400,
           [&](const QRectF& box) { drawDie(painter, box, roll.roll.faces, pips, roll.passed ? "✓" : "✗"); });
    if (roll.purpose == RollFor::FirstGo || roll.purpose == RollFor::Initiative ||
        roll.purpose == RollFor::Points)
        drawLine(painter,
                 centredAt(rest + QPointF(0, (size * 0.6) + 12),
                           {showing_.card ? size * 1.3 : cardRect().width() - 12, 20}),
                 sideName(viewer_.forces(), roll.side) +
                     (roll.roll.plus == 0 ? QString() : QString::asprintf(" %+d", roll.roll.plus)),
                 {theme::sans(15, QFont::DemiBold), theme::text, Qt::AlignHCenter, 10});
    if (roll.roll.target == 0)
        return;
    const bool low = roll.roll.needs == Roll::Needs::AtMost;
    const QRectF label = centredAt(rest + QPointF(0, (size * 0.6) + 16), {size * 1.24, 22});
    fillRounded(painter, label, 11, theme::night);
    drawLine(painter, label.adjusted(3, 0, -3, 0),
             (low ? tr("%1 or less") : tr("needs %1+")).arg(roll.roll.target),
             {theme::sans(13, QFont::DemiBold), theme::chalk, Qt::AlignHCenter, 9});
}

} // namespace galloper
