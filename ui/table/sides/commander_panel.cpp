#include "ui/table/sides/commander_panel.h"

#include "core/battle/game/solo_secrets.h"
#include "core/match.h"
#include "ui/art/drawing.h"
#include "ui/art/theme.h"
#include "ui/session/viewer.h"
#include "ui/table/roster/unit_forms.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/unit_row.h"
#include "ui/words/names.h"
#include "ui/words/rules/forms.h"

#include <QKeyEvent>

namespace galloper {
namespace {

constexpr int wholePanel = 92;
constexpr int briefPanel = 52;

QString tallyText(const View& view, SideId side) {
    const Figures& figures = view.log.turn.figures[side];
    const QString activations = CommanderPanel::tr("%n activation(s)", "", figures.activations);
    if (view.sides[side].exhausted && isStrengthSecret(view, side))
        return CommanderPanel::tr("Exhausted");
    if (view.turn == 0 && hasUnseenUnits(view, side))
        return {};
    if (view.turn == 0)
        return CommanderPanel::tr("%n unit(s)", "", count(unitsOf(*view.forces, side)));
    if (view.piles.empty() || displayOf(view).orderOfPlay || view.rules->diceInABag)
        return CommanderPanel::tr("%1 this turn").arg(activations);
    return CommanderPanel::tr("%1 from %n card(s) this turn", "", figures.cards).arg(activations);
}

QString holdingsText(const View& view, SideId side) {
    int held = 0;
    for (const Player player : view.players)
        held += player.side == side ? count(handOf(view, player)) : 0;
    return dotted(
        {shortened(playerName(*view.forces, side), 12),
         handsAreSecret(*view.rules) ? CommanderPanel::tr("%1 in hand").arg(held) : QString(),
         view.rules->tokens > 0 ? CommanderPanel::tr("%n token(s)", "", tokensLeft(view, side)) : QString(),
         formTextFor(cardFormOf(*view.rules), side)});
}

} // namespace

CommanderPanel::CommanderPanel(Viewer& viewer, SideId side) : viewer_(viewer), side_(side) {
    setFixedHeight(wholePanel);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    setCursor(Qt::PointingHandCursor);
    setFocusPolicy(Qt::TabFocus);
    connect(this, &CommanderPanel::clicked, this, [this] { askAboutPost(this, viewer_, side_); });
    connect(&viewer, &Viewer::changed, this, [this] {
        const Forces& forces = viewer_.forces();
        if (!forces.has(side_))
            return;
        const bool led = generalAt(forces, side_) != nullptr;
        setAccessibleName(labelled(sideName(forces, side_), commanderName(forces, side_)));
        setTip(this, tallyText(viewer_.view(), side_) + u'\n' +
                         (led ? tr("Click if he is wounded, killed, captured or has fled.")
                              : tr("Click to name a commander.")));
        update();
    });
}

void CommanderPanel::setBrief(bool isBrief) {
    setFixedHeight(isBrief ? briefPanel : wholePanel);
}

void CommanderPanel::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        click();
    else
        event->ignore();
}

void CommanderPanel::paintEvent(QPaintEvent*) {
    const View& view = viewer_.view();
    const SideLook look = lookOf(viewer_.forces(), side_);
    Brush painter(this);
    fillRounded(painter, rect(), 11, look.banner);
    if (hasFocus() || viewer_.prompt().headline.side == side_)
        outlineRounded(painter, rect(), 10, QPen(hasFocus() ? theme::text : theme::brass, 3.5));
    if (height() == briefPanel)
        drawCommanderBriefly(painter);
    else
        drawCommander(painter);
    const QRectF foot(12, height() - 26, width() - 24, 17);
    if ((usesStrength(viewer_.forces()) || !view.opponents.empty()) && !isStrengthSecret(view, side_))
        drawStrength(painter, foot, look.onBanner);
    else
        drawLine(painter, foot, tallyText(view, side_),
                 {theme::sans(13, QFont::Medium), look.onBanner, Qt::AlignLeft, 11});
}

void CommanderPanel::drawCommanderBriefly(QPainter& painter) const {
    const Forces& forces = viewer_.forces();
    const SideLook look = lookOf(forces, side_);
    const General* general = generalAt(forces, side_);
    QRectF line(31, 5, width() - 43, 20);
    drawEmblem(painter, squareAt({19, line.center().y()}, 15), look, look.onBanner);
    const QString name = sideName(forces, side_);
    drawLine(painter, line, name, {theme::serif(16), look.onBanner, Qt::AlignLeft, 12});
    line.setLeft(line.left() + painter.fontMetrics().horizontalAdvance(name) + 8);
    QString about = holdingsText(viewer_.view(), side_);
    if (about.isEmpty() && general)
        about = dotted({named(general->name), general->fall ? fateName(general->fall->fate) : QString()});
    if (line.width() > 0)
        drawLine(painter, line, about, {theme::sans(12, QFont::DemiBold), look.onBanner, Qt::AlignRight, 11});
}

void CommanderPanel::drawCommander(QPainter& painter) const {
    const View& view = viewer_.view();
    const Forces& forces = viewer_.forces();
    const SideLook look = lookOf(forces, side_);
    const QColor ink = look.onBanner;
    const General* general = generalAt(forces, side_);
    const int stars = starsOf(forces, side_);
    drawPortrait(painter, {11, 12, 48, 48},
                 general ? *general : General{.name = unfenced(sideName(forces, side_)).toStdString()},
                 look.banner.darker(135));
    const QRectF top(88, 7, width() - 98, 18);
    const QString holdings = holdingsText(view, side_);
    const Type small{theme::sans(12, QFont::Bold), ink, Qt::AlignRight};
    drawEmblem(painter, squareAt({76, top.center().y()}, 15), look, ink);
    drawLine(painter, top, holdings, small);
    drawLine(painter, top.adjusted(0, 0, -painter.fontMetrics().horizontalAdvance(holdings) - 4, 0),
             sideTitle(forces, side_).toUpper(), {small.font, ink, Qt::AlignLeft, 11});
    drawLine(painter, QRectF(68, 24, width() - 78, 23), commanderName(forces, side_),
             {theme::serif(17), ink, Qt::AlignLeft, 13});
    QColor unlit = ink;
    unlit.setRgb((ink.red() + (3 * look.banner.red())) / 4, (ink.green() + (3 * look.banner.green())) / 4,
                 (ink.blue() + (3 * look.banner.blue())) / 4);
    const qreal end = drawStars(painter, {68, 55}, 12, stars, ink, unlit);
    drawLine(painter, QRectF(end + 5, 47, width() - end - 13, 16),
             dotted({general && general->fall ? fateName(general->fall->fate) : QString(),
                     gradeLine(*view.rules, stars)}),
             {theme::sans(12), ink, Qt::AlignLeft, 10});
}

void CommanderPanel::drawStrength(QPainter& painter, const QRectF& line, const QColor& ink) const {
    // Allies are exhausted together.
    const auto [mustered, left] = teamStrength(viewer_.forces(), side_);
    const int whole = std::max(1, mustered);
    const bool allied = sidesWith(viewer_.forces(), side_).size() > 1;
    const std::optional<int> point = exhaustedAt(viewer_.view(), side_);
    const QRectF words = line.translated(0, -2);
    const QRectF bar(line.left(), line.bottom() - 1, line.width(), 4);
    drawLine(painter, words,
             (allied ? tr("With allies %1 of %2") : tr("Strength %1 of %2")).arg(left).arg(mustered),
             {theme::sans(12, QFont::Medium), ink});
    fillRounded(painter, bar, 2, QColor(ink.red(), ink.green(), ink.blue(), 70));
    fillRounded(painter, {bar.topLeft(), QSizeF(bar.width() * left / whole, bar.height())}, 2, ink);
    if (!point)
        return;
    painter.fillRect(QRectF(bar.left() + (bar.width() * *point / whole) - 1, bar.top() - 2, 2, 8), ink);
    if (viewer_.view().sides[side_].exhausted)
        drawTag(painter, words, tr("Exhausted"), theme::warning, theme::blackInk);
    else
        drawLine(painter, words, tr("exhausted at %1").arg(*point), {theme::sans(12), ink, Qt::AlignRight});
}

} // namespace galloper
