#include "ui/table/stage/readouts.h"

#include "core/match.h"
#include "ui/art/play_art.h"
#include "ui/session/forecast.h"
#include "ui/session/viewer.h"
#include "ui/words/play/happenings.h"
#include "ui/words/play/working.h"
#include "ui/words/rules/bench.h"

#include <algorithm>

namespace galloper {
namespace {

QString outcomeName(const View& view, const Outcome& outcome) {
    return outcome.card ? cardName(*view.rules, *view.forces, *outcome.card)
                        : sideName(*view.forces, *outcome.side);
}

/// Shares out a width in proportion, but gives a long shot room for its label.
std::vector<qreal> widthsFor(const std::vector<Outcome>& outcomes, qreal total) {
    const qreal least = std::min(84.0, total / count(outcomes));
    qreal spare = total;
    qreal share = 1;
    for (const Outcome& outcome : outcomes) {
        if (outcome.chance.share() * total < least) {
            spare -= least;
            share -= outcome.chance.share();
        }
    }
    std::vector<qreal> widths;
    widths.reserve(outcomes.size());
    for (const Outcome& outcome : outcomes)
        widths.push_back(outcome.chance.share() * total < least ? least
                                                                : spare * outcome.chance.share() / share);
    return widths;
}

void drawAlarm(QPainter& painter, const QRectF& box, Alarm alarm, const QString& text, QString goesOn,
               const QString& rarity) {
    if (alarm == Alarm::Quiet) {
        const QString line = dotted({text, goesOn, rarity});
        const QFont font = theme::legible(theme::sans(15, QFont::Medium));
        const QRectF pill =
            centredAt(box.center(),
                      {std::min<qreal>(box.width(), QFontMetricsF(font).horizontalAdvance(line) + 40), 32});
        fillRounded(painter, pill, 16, theme::shade);
        drawLine(painter, pill.adjusted(12, 0, -12, 0), line, {font, theme::pale, Qt::AlignHCenter, 11});
        return;
    }
    fillRounded(painter, box, 9, theme::warning);
    drawArt(painter, "warning", squareAt({30, box.height() / 2.0}, 30), theme::blackInk);
    const QRectF odds(box.width() - (goesOn.isEmpty() ? 0 : 212), 2, 196, box.height() - 4);
    drawLine(painter, QRectF(58, 28, odds.left() - 62, 18), rarity,
             {theme::sans(13, QFont::Medium), theme::blackInk});
    drawLine(painter, QRectF(58, 0, odds.left() - 62, rarity.isEmpty() ? box.height() : 32), text,
             {theme::sans(23, QFont::Bold), theme::blackInk, Qt::AlignLeft, 14});
    drawWrapped(painter, odds, goesOn.replace(" · ", "\n"),
                {theme::sans(16, QFont::Medium), theme::blackInk, Qt::AlignRight | Qt::AlignVCenter, 11});
}

void drawTurn(QPainter& painter, const QRectF& box, const Prompt& prompt) {
    const std::optional<int> last = prompt.lastTurn;
    fillRounded(painter, box, 12, theme::card);
    drawLine(painter, {box.left(), box.top() + 5, box.width(), 16}, Readout::tr("Turn").toUpper(),
             {theme::sans(12, QFont::Bold), theme::softInk, Qt::AlignHCenter});
    drawLine(painter, box.adjusted(4, 14, -4, last ? -14 : 0), num(std::max(1, prompt.turn)),
             {theme::serif(last ? 48 : 58), theme::blackInk, Qt::AlignHCenter, 20});
    if (!last)
        return;
    const QString turns =
        prompt.earliestLastTurn ? num(*prompt.earliestLastTurn) + u'–' + num(*last) : num(*last);
    drawLine(painter, {box.left(), box.bottom() - 20, box.width(), 16}, Readout::tr("of %1").arg(turns),
             {theme::sans(13, QFont::Bold), theme::softInk, Qt::AlignHCenter});
}

} // namespace

Readout::Readout(Viewer& viewer, int height) : viewer_(viewer) {
    setFixedHeight(height);
    connect(&viewer, &Viewer::changed, this, [this] { update(); });
}

HeadlineView::HeadlineView(Viewer& viewer) : Readout(viewer, headlineHeight) {}

void drawHeadline(QPainter& painter, qreal width, const Viewer& viewer) {
    constexpr qreal turnWidth = 92;
    drawTurn(painter, {0, 0, turnWidth, HeadlineView::headlineHeight}, viewer.prompt());
    const Headline& headline = viewer.prompt().headline;
    const std::optional<SideLook> look = lookOf(viewer.forces(), headline.side);
    const QColor ink = look ? look->onBanner : theme::text;
    QRectF box(turnWidth + 8, 0, width - turnWidth - 8, HeadlineView::headlineHeight);
    fillRounded(painter, box, 12, look ? look->banner : theme::shade);
    if (look) {
        // Its colour may be that of the cloth.
        outlineRounded(painter, box, 11, QPen(theme::chalk, 1.5));
        drawEmblem(painter, squareAt({box.left() + 38, box.center().y()}, 40), *look, ink);
    }
    box.adjust(look ? 70 : 14, 0, -14, 0);
    const QRectF main = box.adjusted(0, 2, 0, headline.detail.isEmpty() ? -2 : -24);
    constexpr int smallestLine = 30;
    if (QFontMetricsF(theme::serif(smallestLine)).horizontalAdvance(headline.main) <= main.width())
        drawLine(painter, main, headline.main, {theme::serif(48), ink, Qt::AlignHCenter, smallestLine});
    else
        drawWrapped(painter, main, headline.main, {theme::serif(smallestLine), ink, Qt::AlignCenter, 14});
    drawLine(painter, {box.left(), box.bottom() - 28, box.width(), 22}, headline.detail,
             {theme::sans(16), ink, Qt::AlignHCenter, 11});
}

void HeadlineView::paintEvent(QPaintEvent*) {
    Brush painter(this);
    drawHeadline(painter, width(), viewer());
}

RunBanner::RunBanner(Viewer& viewer) : Readout(viewer, 48) {
    connect(&viewer.forecast(), &Forecast::changed, this, [this] { update(); });
}

void drawRunWarning(QPainter& painter, const QRectF& box, const Viewer& viewer) {
    const Prompt& prompt = viewer.prompt();
    if (prompt.hardship)
        drawAlarm(painter, box, prompt.hardship->alarm, prompt.hardship->text, {}, {});
    if (!prompt.run)
        return;
    const Warning& warning = *viewer.view().warning;
    const std::optional<Odds>& forecast = viewer.forecast().odds();
    drawAlarm(painter, box, prompt.run->alarm, prompt.run->text, prompt.run->goesOn,
              forecast && !warning.acrossShuffle ? rarityText(*forecast, warning.run) : QString());
}

void RunBanner::paintEvent(QPaintEvent*) {
    Brush painter(this);
    drawRunWarning(painter, rect(), viewer());
}

OddsBar::OddsBar(Viewer& viewer) : Readout(viewer, 24) {}

void OddsBar::paintEvent(QPaintEvent*) {
    const View& view = viewer().view();
    const std::vector<Outcome>& outcomes = view.odds;
    if (outcomes.empty())
        return;
    Brush painter(this);
    constexpr qreal labelWidth = 78;
    drawLine(painter, QRectF(0, 0, labelWidth - 4, height()),
             view.rules->diceInABag ? Readout::tr("Next die") : Readout::tr("Next card"),
             {theme::sans(13, QFont::Medium), theme::pale, Qt::AlignLeft, 9});
    const std::vector<qreal> widths = widthsFor(outcomes, width() - labelWidth + 3);
    QRectF part(labelWidth, 0, 0, height());
    for (int index = 0; index < count(outcomes); ++index) {
        const Outcome& outcome = outcomes[index];
        part.setWidth(widths[index] - 3);
        const std::optional<SideLook> look = lookOf(*view.forces, outcome.side);
        fillRounded(painter, part, 5, look ? look->banner : theme::card);
        const Type type{theme::sans(13, QFont::DemiBold), look ? look->onBanner : theme::blackInk,
                        Qt::AlignHCenter, 10};
        const QString odds = percent(outcome.chance);
        const QFontMetricsF metrics(theme::sans(11, QFont::DemiBold));
        const QString name = metrics.elidedText(outcomeName(view, outcome), Qt::ElideRight,
                                                part.width() - metrics.horizontalAdvance(odds) - 10);
        drawLine(painter, part.adjusted(2, 0, -2, 0),
                 name + (name.isEmpty() || !name.back().isDigit() ? " " : ": ") + odds, type);
        part.translate(widths[index], 0);
    }
}

} // namespace galloper
