#include "ui/countdown/countdown_page.h"

#include "core/files/army_file.h"
#include "core/friction/countdown_odds.h"
#include "core/match.h"
#include "ui/countdown/approach_box.h"
#include "ui/countdown/editors.h"
#include "ui/session/viewer.h"
#include "ui/widgets/speech.h"
#include "ui/words/play/friction.h"

#include <QApplication>
#include <QKeyEvent>
#include <QScrollArea>

namespace galloper {

namespace {

using For = CountdownAsk::For;

For firstQuestion(const View& view) {
    return std::min(pending(view.countdown, *view.forces, SideId::Red).what,
                    pending(view.countdown, *view.forces, SideId::Black).what);
}

QLabel* centred(QLabel* label) {
    label->setAlignment(Qt::AlignCenter);
    return label;
}

} // namespace

CountdownPage::CountdownPage(Viewer& viewer)
    : viewer_(viewer), headline_(centred(newHeading({}, 40))), detail_(centred(newParagraph({}))),
      middle_(new QVBoxLayout), next_(newButton({}, Role::Primary, [this] { pressOn(); })) {
    setAccessibleName(tr("The countdown"));
    setFocusPolicy(Qt::StrongFocus);
    detail_->setFont(theme::sans(18));
    next_->setMinimumHeight(50);
    sides_ = {new ApproachBox(viewer, SideId::Red), new ApproachBox(viewer, SideId::Black)};
    auto* centre = new QWidget;
    centre->setFixedWidth(290);
    QVBoxLayout* stack = columnIn(centre, 0, 8);
    stack->addWidget(next_);
    stack->addLayout(middle_, 1);
    stack->addWidget(
        newButton(tr("We drew real sticks…"), Role::Ordinary, [this] { askForRealSticks(this, viewer_); }));
    stack->addLayout(rowOf(
        {newButton(tr("Ferocity table…"), Role::Ordinary,
                   [this] {
                       editFerocity(this, *viewer_.rules().countdown, [this](const CountdownRules& table) {
                           viewer_.changeRules([&](RuleSet& rules) { rules.countdown = table; });
                       });
                   }),
         newButton(tr("Start again"), Role::Ordinary,
                   [this] { viewer_.submit(CountDown{RestartCountdown{}}); })}));
    QHBoxLayout* row = rowOf({sides_[0], centre, sides_[1]}, 16);
    row->setStretch(0, 1);
    row->setStretch(2, 1);
    QVBoxLayout* column = columnIn(this, 16, 2);
    column->addWidget(headline_);
    column->addWidget(detail_);
    column->addSpacing(theme::gap);
    column->addLayout(row, 1);
    connect(&viewer, &Viewer::changed, this, &CountdownPage::refresh);
}

void CountdownPage::showEvent(QShowEvent*) {
    refresh();
}

void CountdownPage::refresh() {
    if (!isVisible() || !viewer_.rules().countdown)
        return;
    const Headline headline = countdownHeadline(viewer_.view());
    headline_->setText(headline.main);
    detail_->setText(headline.detail);
    announceChange(this, headline.main + ". " + headline.detail);
    for (ApproachBox* side : sides_)
        side->refresh();
    const For what = firstQuestion(viewer_.view());
    const bool rolling = what == For::Die || what == For::Tie;
    if (what == For::Nothing)
        next_->setText(tr("To the table (Space)"));
    else
        next_->setText(rolling ? tr("Roll (Space)") : tr("Draw them all (Space)"));
    next_->setVisible(what != For::Posture && !(rolling && viewer_.view().options.realDice));
    clear(middle_);
    if (what == For::Posture)
        showOdds();
    else if (what == For::Nothing)
        showOutcome();
    else if (what == For::Stick)
        middle_->addWidget(
            centred(newParagraph(tr("Or click the sticks one at a time. They stay beside the roster all "
                                    "battle. A cumulative stick is one that can happen twice."))));
    middle_->addStretch();
    if (!isAncestorOf(QApplication::focusWidget()))
        setFocus();
}

void CountdownPage::showOdds() {
    if (!wantsOdds_) {
        middle_->addWidget(centred(newParagraph(tr("To keep it secret, press 1, 2 or 3."))));
        middle_->addWidget(newButton(tr("What are the chances?"), Role::Ordinary, [this] {
            wantsOdds_ = true;
            refresh();
        }));
        return;
    }
    const Forces& forces = viewer_.forces();
    const Countdown& countdown = viewer_.view().countdown;
    const SideId own = countdown[SideId::Red].posture ? SideId::Black : SideId::Red;
    const SideId other = opponentOf(own);
    const auto odds = [&](SideId side) {
        const std::vector<Stick> sticks = withSticks(forces[side]).sticks;
        return std::array{pointsOdds(sticks, Posture::Attack), pointsOdds(sticks, Posture::Neutral),
                          pointsOdds(sticks, Posture::Defend)};
    };
    const std::array mine = odds(own);
    const std::array theirs = odds(other);
    QWidget* box = newFrame(Role::Box);
    auto* grid = new QGridLayout(box);
    grid->setContentsMargins(10, 14, 10, 14);
    grid->addWidget(newParagraph(tr("%1: the exact chance of attacking").arg(sideName(forces, own))), 0, 0, 1,
                    4);
    grid->addWidget(
        centred(newParagraph(tr("against this choice by %1").arg(sideName(forces, other)), Role::Caption)), 1,
        1, 1, 3);
    for (int row = 0; row < count(allPostures); ++row) {
        grid->addWidget(centred(newLabel(postureName(allPostures[row]), Role::Caption)), 2, row + 1);
        grid->addWidget(newLabel(postureName(allPostures[row])), row + 3, 0);
        for (int column = 0; column < count(allPostures); ++column) {
            const double chance =
                chanceToAttack(mine[row], theirs[column], countdown[own].extra - countdown[other].extra);
            QLabel* cell = centred(newHeading(percent(chance), 15));
            cell->setToolTip(decimal(100 * chance, 4) + u'%');
            grid->addWidget(cell, row + 3, column + 1);
        }
    }
    middle_->addWidget(box);
}

void CountdownPage::showOutcome() {
    const Countdown& countdown = viewer_.view().countdown;
    if (countdown.depletion.empty()) {
        QLabel* steps = newParagraph(onsetSteps(viewer_.view()).join(u"\n\n"));
        steps->setAlignment(Qt::AlignTop);
        QWidget* box = newFrame(Role::Box);
        columnIn(box, theme::gap, 0)->addWidget(newScrollArea(steps));
        middle_->addWidget(box, 100);
        middle_->addWidget(newButton(tr("Roll the depletion for me"), Role::Ordinary,
                                     [this] { viewer_.submit(RollDepletion{}); }));

        return;
    }
    auto* list = new QWidget;
    QVBoxLayout* lines = columnIn(list, 0, 4);
    for (Depletion rolled : countdown.depletion) {
        std::ranges::sort(rolled.pips, std::greater{});
        QLabel* pips = newParagraph(pipsText(rolled.pips));
        pips->setFont(theme::sans(15, QFont::Bold));
        lines->addLayout(rowOf({newParagraph(qs(viewer_.forces()[rolled.unit].name)), pips}));
    }
    lines->addStretch();
    QWidget* box = newFrame(Role::Box);
    QVBoxLayout* column = columnIn(box, 14, 6);
    column->addWidget(newLabel(tr("Depletion dice"), Role::Caption));
    column->addWidget(newScrollArea(list));
    middle_->addWidget(box, 100);
}

void CountdownPage::pressOn() {
    if (viewer_.view().countdown.onset)
        emit done();
    else if (next_->isVisible())
        viewer_.submit(PressCountdown{});
}

void CountdownPage::keyPressEvent(QKeyEvent* event) {
    if (event->isAutoRepeat())
        return;
    const int digit = event->key() - Qt::Key_0;
    if (event->key() == Qt::Key_Space || event->key() == Qt::Key_PageDown)
        pressOn();
    else if (digit < 1 || digit > countdownDie ||
             !(sides_[0]->takeDigit(digit) || sides_[1]->takeDigit(digit)))
        Felt::keyPressEvent(event);
}

} // namespace galloper
