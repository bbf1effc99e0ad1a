#include "ui/table/field/field_area.h"

#include "ui/session/viewer.h"
#include "ui/table/field/field_bar.h"
#include "ui/table/field/field_view.h"
#include "ui/table/field/orders_board.h"
#include "ui/table/stage/stage.h"
#include "ui/words/rules/forms.h"

namespace galloper {
namespace {

constexpr int areaGap = 4;
constexpr int leastUnderField = 104;

/// A board of abilities, or an order of play.
bool hasTallTray(const RuleSet& rules) {
    return std::ranges::any_of(rules.phases, [](const Phase& phase) {
        const Display display = forms::displayOf(phase.form);
        return display.board || display.orderOfPlay;
    });
}

int widthOfLoneCard(int height) {
    return std::min(150, qRound(height * theme::cardAspect) + 6);
}

} // namespace

FieldArea::FieldArea(Viewer& viewer, Stage* stage) : viewer_(viewer), stage_(stage) {
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setMinimumHeight(Stage::usualLeastHeight);
    stage->setParent(this);
    orders_ = new OrdersBoard(viewer);
    field_ = new FieldView(viewer);
    bar_ = new FieldBar(viewer, *orders_);
    for (QWidget* part : std::initializer_list<QWidget*>{field_, bar_, orders_}) {
        part->setParent(this);
        part->hide();
    }
    connect(field_, &FieldView::told, bar_, &FieldBar::tell);
    connect(orders_, &OrdersBoard::reasonsToggled, this, &FieldArea::arrange);
    // The stage must have its place before it works out where the card turns.
    connect(&viewer, &Viewer::promptChanged, this, &FieldArea::arrange);
}

void FieldArea::focusOnField() {
    if (field_->isVisible())
        field_->setFocus(Qt::ShortcutFocusReason);
}

void FieldArea::resizeEvent(QResizeEvent*) {
    arrange();
}

// It has only two heights, so that the battlefield seldom moves.
int FieldArea::heightUnderField(int room, bool hasPad) const {
    const int usual = std::clamp(room * 32 / 100, 120, 230);
    const int tall = std::max(usual, std::min(room * 47 / 100, 330));
    const bool ordersAreLong = !viewer_.prompt().orders.isDeployment &&
                               !orders_->isLargeIn({width() - widthOfLoneCard(usual) - areaGap, usual});
    return hasPad || hasTallTray(viewer_.rules()) || ordersAreLong ? tall : usual;
}

// A line that comes and goes, such as that of a loss, takes its room from under the battlefield, which stays
// still.
int FieldArea::heightLentAway(int room) {
    constexpr int tallestLine = 60;
    if (std::exchange(windowSize_, window()->size()) != window()->size())
        mostRoom_ = 0;
    mostRoom_ = std::max(mostRoom_, room);
    return std::min(tallestLine, mostRoom_ - room);
}

// While the player moves the enemy's figures, it is the orders that he reads.
void FieldArea::shareOut(const QRect& room, bool hasPad) {
    const bool hasOrders = orders_->hasOrders();
    int wide = room.width();
    if (hasOrders)
        wide = hasPad ? room.width() / 2 : std::min(widthOfLoneCard(room.height()), room.width() / 4);
    stage_->setBesideOrders(hasOrders);
    // No card goes with the deployment.
    const bool hasStage = hasPad || !hasOrders || !viewer_.prompt().orders.isDeployment;
    stage_->setGeometry(room.left(), room.top(), wide, room.height());
    stage_->setVisible(hasStage);
    if (hasOrders)
        orders_->setGeometry(room.adjusted(hasStage ? wide + areaGap : 0, 0, 0, 0));
}

void FieldArea::arrange() {
    const bool hasField = viewer_.isOpen() && viewer_.prompt().battlefield;
    const bool hasOrders = hasField && orders_->hasOrders();
    if ((orders_->hasFocus() && !hasOrders) || (field_->hasFocus() && !hasField))
        emit finished();
    const bool hasPad = waitsOnPad(viewer_.prompt(), viewer_.selection());
    const int room = height() - FieldBar::barHeight - (2 * areaGap);
    if (!hasField) {
        shareOut(rect(), hasPad);
    } else if (height() >= crampedHeight) {
        const int lent = heightLentAway(room);
        const int under = std::max(heightUnderField(room + lent, hasPad) - lent,
                                   std::min(leastUnderField, heightUnderField(room, hasPad)));
        field_->setGeometry(0, 0, width(), room - under);
        bar_->setGeometry(0, room - under + areaGap, width(), FieldBar::barHeight);
        shareOut({0, height() - under, width(), under}, hasPad);
    } else {
        const int wide = width() * (hasPad ? 34 : 44) / 100;
        field_->setGeometry(0, 0, wide, room + areaGap);
        bar_->setGeometry(0, height() - FieldBar::barHeight, width(), FieldBar::barHeight);
        shareOut({wide + areaGap, 0, width() - wide - areaGap, room + areaGap}, hasPad);
    }
    field_->setVisible(hasField);
    bar_->setVisible(hasField);
    orders_->setVisible(hasOrders);
}

} // namespace galloper
