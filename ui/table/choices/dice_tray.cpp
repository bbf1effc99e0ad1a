#include "ui/table/choices/dice_tray.h"

#include "core/files/notation.h"
#include "core/match.h"
#include "ui/art/drawing.h"
#include "ui/session/viewer.h"
#include "ui/words/play/happenings.h"

#include <QKeyEvent>

#include <algorithm>
#include <numeric>

namespace galloper {
namespace {

constexpr int controlsWidth = 196;

} // namespace

DiceTray::DiceTray(Viewer& viewer) : viewer_(viewer), dice_(new QLineEdit("2d6")) {
    dice_->setAccessibleName(tr("Dice to roll"));
    dice_->setFont(theme::sans(17, QFont::DemiBold));
    auto* controls = new QWidget(this);
    controls->setFixedSize(controlsWidth, 96);
    QVBoxLayout* column = columnIn(controls, 10, 4);
    column->addLayout(rowOf({dice_, newButton(tr("Roll"), Role::Primary, [this] { roll(); })}));
    column->addLayout(rowOf({newLabel(tr("5, 3d6, d20+1"), Role::Caption), stretch,
                             newButton(tr("Close"), Role::Plain, [this] { emit finished(); })},
                            0));
    connect(dice_, &QLineEdit::returnPressed, this, &DiceTray::roll);
    connect(&viewer, &Viewer::changed, this, [this](const Events& fresh) {
        if (const auto* rolled = fresh.empty() ? nullptr : std::get_if<HandfulRolled>(&fresh.front()))
            last_ = *rolled;
        else
            emit finished();
        update();
    });
}

void DiceTray::ask() {
    last_.reset();
    dice_->setFocus();
    dice_->selectAll();
    update();
}

void DiceTray::roll() {
    const std::optional<Handful> dice = readHandful(dice_->text());
    if (!dice)
        emit news(tr("\"%1\" is not a handful of dice. Write a number of ordinary dice, or something like "
                     "3d6 or d20+1.")
                      .arg(dice_->text()));
    else if (viewer_.submit(RollHandful{*dice}))
        setFocus(); // Space must turn a card again.
}

void DiceTray::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape)
        emit finished();
    else
        event->ignore();
}

void DiceTray::paintEvent(QPaintEvent*) {
    Brush painter(this);
    fillRounded(painter, rect(), 10, theme::panel);
    const QRectF room(controlsWidth + 4, 8, width() - controlsWidth - 104, height() - 16);
    if (!last_) {
        drawLine(painter, room, tr("Say how many dice, and press Enter."), {theme::sans(15), theme::quiet});
        return;
    }
    std::vector<int> pips = last_->pips;
    std::ranges::sort(pips, std::greater{});
    int step = 62;
    const auto columns = [&] { return std::max(1, static_cast<int>(room.width()) / step); };
    const auto rows = [&] { return (count(pips) + columns() - 1) / columns(); };
    while (step > 8 && rows() * step > room.height())
        --step;
    for (int die = 0; die < count(pips); ++die) {
        const int row = die / columns();
        const QPointF cell((die % columns()) + 0.5, row + 0.5 - (rows() / 2.0));
        drawDie(painter, squareAt(QPointF(room.left(), room.center().y()) + (cell * step), step * 0.8),
                last_->dice.faces, pips[die]);
    }
    const QRectF sum(room.right() + 4, 12, 86, 50);
    drawLine(painter, sum, num(std::accumulate(pips.begin(), pips.end(), last_->dice.plus)),
             {theme::serif(38), theme::text, Qt::AlignHCenter, 14});
    drawLine(painter, sum.translated(0, 34), handfulName(last_->dice),
             {theme::sans(13), theme::quiet, Qt::AlignHCenter, 10});
}

} // namespace galloper
