#include "ui/countdown/stick_table.h"

#include "core/match.h"
#include "ui/art/stick_art.h"
#include "ui/session/viewer.h"
#include "ui/words/play/friction.h"

#include <QAbstractAnimation>
#include <QMouseEvent>

namespace galloper {

namespace {

constexpr qreal dieRow = 58;
constexpr qreal fanHeight = 84;

} // namespace

StickTable::StickTable(Viewer& viewer, SideId side) : viewer_(viewer), side_(side) {
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    turned_.setStartValue(0.0);
    turned_.setEndValue(0.0);
    connect(&turned_, &QVariantAnimation::valueChanged, this, [this] { update(); });
    connect(&viewer, &Viewer::changed, this,
            [this](const Events& fresh) { refresh(!fresh.empty() && isVisible() && !theme::look().still); });
}

void StickTable::refresh(bool animated) {
    const Approach& own = viewer_.view().countdown[side_];
    const qreal shown = turned_.currentValue().toReal();
    const qreal drawn = count(own.drawn);
    turned_.stop();
    turned_.setStartValue(animated ? std::min(shown, drawn) : drawn);
    turned_.setEndValue(drawn);
    turned_.setDuration(qRound(theme::flipEnds * (drawn - turned_.startValue().toReal())));
    turned_.setCurrentTime(0);
    turned_.start();
    const bool drawing =
        pending(viewer_.view().countdown, viewer_.forces(), side_).what == CountdownAsk::For::Stick;
    setCursor(drawing ? Qt::PointingHandCursor : Qt::ArrowCursor);
    setAccessibleName(tr("%1's sticks: %n point(s)", "", pointsOf(own)).arg(colourName(side_)));
    update();
}

QRectF StickTable::fanRect() const {
    return {0, dieRow, static_cast<qreal>(width()), fanHeight};
}

void StickTable::drawFan(QPainter& painter, int sticks) const {
    const qreal step = std::min(26.0, (width() - 60.0) / std::max(1, sticks));
    for (int stick = 0; stick < sticks; ++stick) {
        const qreal offset = (stick - ((sticks - 1) / 2.0)) * step;
        painter.save();
        painter.translate(fanRect().center() + QPointF(offset, (offset * offset / 1800) - 4));
        painter.rotate(90 + (offset / 7));
        drawStickBack(painter, centredAt({}, {fanHeight - 18, 17}), lookOf(viewer_.forces(), side_));
        painter.restore();
    }
}

void StickTable::paintEvent(QPaintEvent*) {
    Approach own = viewer_.view().countdown[side_];
    if (!own.roll && !own.entered)
        return;
    Brush painter(this);
    const qreal turned =
        turned_.state() == QAbstractAnimation::Running ? turned_.currentValue().toReal() : count(own.drawn);
    if (own.roll && own.posture) {
        drawDie(painter, {2, 4, 46, 46}, countdownDie, own.roll->pips);
        drawWrapped(painter, {60, 0, width() - 160.0, dieRow - 4}, stickRollWorking(*own.roll, *own.posture),
                    {theme::sans(16, QFont::Medium), theme::text, Qt::AlignVCenter, 12});
    }
    const bool fanned = !viewer_.view().countdown.onset && !own.entered;
    if (fanned)
        drawFan(painter, count(viewer_.forces()[side_].sticks) - count(own.drawn));
    const qreal top = dieRow + (fanned ? fanHeight : 4);
    const qreal step = std::min(
        48.0, (height() - top) / std::max(own.roll ? own.roll->sticks : 1, std::max(1, count(own.drawn))));
    for (int stick = 0; stick < count(own.drawn) && stick < turned; ++stick) {
        const qreal way = std::min(1.0, turned - stick);
        const QRectF place(0, top + (stick * step), width(), step - 4);
        const QRectF box =
            centredAt(place.center(), {place.width(), place.height() * std::abs((2 * way) - 1)});
        if (way < 1)
            drawStickBack(painter, box, lookOf(viewer_.forces(), side_));
        else
            drawStick(painter, box, lookOf(viewer_.forces(), side_), own.drawn[stick].stick,
                      own.drawn[stick].twice);
    }
    own.drawn.resize(std::min(own.drawn.size(), static_cast<std::size_t>(turned)));
    drawLine(painter, {width() - 96.0, 0, 96, dieRow - 4}, num(pointsOf(own)),
             {theme::serif(46), theme::accent, Qt::AlignRight, 20});
}

void StickTable::mousePressEvent(QMouseEvent* event) {
    if (fanRect().contains(event->position()) &&
        pending(viewer_.view().countdown, viewer_.forces(), side_).what == CountdownAsk::For::Stick)
        viewer_.submit(AdvanceCountdown{side_});
}

} // namespace galloper
