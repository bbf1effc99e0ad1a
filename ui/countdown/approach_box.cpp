#include "ui/countdown/approach_box.h"

#include "core/files/army_file.h"
#include "core/match.h"
#include "ui/art/drawing.h"
#include "ui/countdown/editors.h"
#include "ui/countdown/stick_table.h"
#include "ui/session/viewer.h"
#include "ui/words/play/friction.h"

#include <QMenu>

namespace galloper {

namespace {

using For = CountdownAsk::For;
constexpr int headerHeight = 44;

/// A side with no sticks of its own borrows a sample set first.
void submitWithSticks(Viewer& viewer, const Request& request) {
    Changes lent;
    for (const SideId id : contenders)
        if (viewer.forces()[id].sticks.empty())
            lent.emplace_back(withSticks(viewer.forces()[id]));
    viewer.submitTogether(lent.empty() ? Requests{request} : Requests{Muster{lent}, request});
}

} // namespace

ApproachBox::ApproachBox(Viewer& viewer, SideId side)
    : viewer_(viewer), side_(side), controls_(new QVBoxLayout), table_(new StickTable(viewer, side)),
      extra_(newSpinBox(-999, 999, 0)) {
    extra_->setAccessibleName(tr("%1's extra points").arg(colourName(side)));
    extra_->setToolTip(tr("For scouting cavalry, say"));

    connect(extra_, &QSpinBox::valueChanged, this,
            [this](int points) { viewer_.submit(CountDown{SetExtraPoints{side_, points}}); });
    QPushButton* sticks = newMenuButton(tr("Sticks and assets…"), Role::Link,
                                        [this](QMenu& menu) { fillSticksMenu(menu, viewer_, side_); });
    QVBoxLayout* column = columnIn(this, 0, 8);
    column->setContentsMargins(16, headerHeight + 10, 16, 10);
    column->addLayout(controls_);
    column->addWidget(table_, 1);
    column->addLayout(rowOf({sticks, stretch, newLabel(tr("Extra points"), Role::Quiet), extra_}));
}

CountdownAsk::For ApproachBox::asked() const {
    return pending(viewer_.view().countdown, viewer_.forces(), side_).what;
}

bool ApproachBox::waitsForThePlayer() const {
    const View& view = viewer_.view();
    return asked() == For::Posture && isOpponents(view, {side_}) && !isOpponents(view, {opponentOf(side_)}) &&
           !view.countdown[opponentOf(side_)].posture;
}

void ApproachBox::answer(int with, std::optional<bool> averageMarked) {
    submitWithSticks(viewer_, CountDown{CountdownAnswer{side_, with, averageMarked}});
}

bool ApproachBox::takeDigit(int digit) {
    const bool rolling = viewer_.view().options.realDice && (asked() == For::Die || asked() == For::Tie);
    const int postures = asked() == For::Posture ? count(allPostures) : 0;
    if (waitsForThePlayer() || digit > (rolling ? countdownDie : postures))
        return false;
    answer(digit - 1);
    return true;
}

void ApproachBox::refresh() {
    const Countdown& countdown = viewer_.view().countdown;
    clear(controls_);
    if (waitsForThePlayer())
        controls_->addWidget(newHeading(tr("Galloper chooses, unseen."), 22));
    else if (asked() == For::Posture)
        offerPostures();
    else if (countdown[side_].posture && !postureAsSeen(countdown, side_))
        controls_->addWidget(newHeading(tr("Chosen, and hidden."), 22));
    else if (viewer_.view().options.realDice && (asked() == For::Die || asked() == For::Tie))
        offerFaces();
    else if (asked() == For::Die)
        controls_->addWidget(newHeading(postureName(*countdown[side_].posture), 40));
    const QSignalBlocker quiet(extra_);
    extra_->setValue(countdown[side_].extra);
    update();
}

void ApproachBox::offerPostures() {
    const std::array effects{tr("one stick more"), tr("as the die says"), tr("one stick fewer")};
    for (int index = 0; index < count(allPostures); ++index) {
        QPushButton* button = newButton(
            tr("%2: %3 (key %1)").arg(num(index + 1), postureName(allPostures[index]), effects[index]),
            Role::Key, [this, index] { answer(index); });
        button->setAccessibleName(
            Words::tr("%1: %2").arg(colourName(side_), postureName(allPostures[index])));
        button->setMinimumHeight(54);
        controls_->addWidget(button);
    }
    QPushButton* solo = newButton(tr("Let Galloper choose, unseen"), Role::Ordinary,
                                  [this] { submitWithSticks(viewer_, AdvanceCountdown{side_}); });
    solo->setAccessibleName(tr("Let Galloper choose for %1").arg(colourName(side_)));
    controls_->addWidget(solo);
    if (viewer_.forces()[side_].sticks.empty())
        controls_->addWidget(newParagraph(
            tr("This army has no sticks of its own, so it will borrow a sample set."), Role::Quiet));
}

void ApproachBox::offerFaces() {
    controls_->addWidget(newLabel(tr("What did the die show?")));
    QHBoxLayout* faces = rowOf({}, 6);
    for (int pips = 1; pips <= countdownDie; ++pips)
        faces->addWidget(newButton(num(pips), Role::Key, [this, pips] { answer(pips - 1); }));
    controls_->addLayout(faces);
    if (asked() == For::Die)
        controls_->addLayout(
            rowOf({newLabel(tr("On an average die:"), Role::Quiet),
                   newButton(tr("Marked 3"), Role::Ordinary, [this] { answer(2, true); }),
                   newButton(tr("Marked 4"), Role::Ordinary, [this] { answer(3, true); }), stretch}));
}

void ApproachBox::paintEvent(QPaintEvent*) {
    const Countdown& countdown = viewer_.view().countdown;
    Brush painter(this);
    const SideLook look = lookOf(viewer_.forces(), side_);
    drawSideBox(painter, rect(), headerHeight, look);
    const QRectF header(42, 0, width() - 58, headerHeight);
    const std::optional<Posture> posture = postureAsSeen(countdown, side_);
    drawLine(painter, header.adjusted(0, 0, -170, 0), sideTitle(viewer_.forces(), side_),
             {theme::serif(19), look.onBanner});
    drawLine(painter, header, posture ? tr("Wish: %1").arg(postureName(*posture)) : QString(),
             {theme::sans(16, QFont::Bold), look.onBanner, Qt::AlignRight});
    if (countdown.onset && countdown.onset->attacker == side_)
        outlineRounded(painter, rect(), 11, QPen(theme::brass, 3));
}

} // namespace galloper
