#include "ui/table/field/field_area.h"

#include "ui/session/viewer.h"
#include "ui/table/field/field_bar.h"
#include "ui/table/field/field_view.h"
#include "ui/table/field/orders_board.h"
#include "ui/table/stage/stage.h"
#include "ui/words/rules/forms.h"

namespace galloper {
namespace {

constexpr int areaGap = 6;

/// A hand, a pad of real cards, a board of abilities or an order of play.
bool needsWideStage(const View& view) {
    return view.options.realCards || playersChoose(*view.rules) ||
           std::ranges::any_of(view.rules->phases, [](const Phase& phase) {
               const Display display = forms::displayOf(phase.form);
               return display.board || display.orderOfPlay;
           });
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

void FieldArea::showNews(const QString& text) {
    bar_->setNews(text);
}

// While the player moves the enemy's figures, it is the orders that he reads.
void FieldArea::shareOut(const QRect& room) {
    const bool hasOrders = orders_->hasOrders();
    int tall = room.height();
    if (hasOrders && waitsOnPad(viewer_.prompt(), viewer_.selection()))
        tall = room.height() * 55 / 100;
    else if (hasOrders)
        // No card goes with the deployment.
        tall = viewer_.prompt().orders.isDeployment ? 0 : room.height() * 22 / 100;
    stage_->setBesideOrders(hasOrders);
    stage_->setGeometry(room.left(), room.top(), room.width(), tall);
    stage_->setVisible(tall > 0);
    if (hasOrders)
        orders_->setGeometry(room.adjusted(0, tall > 0 ? tall + areaGap : 0, 0, 0));
}

void FieldArea::arrange() {
    const bool hasField = viewer_.isOpen() && viewer_.prompt().battlefield;
    const bool hasOrders = hasField && orders_->hasOrders();
    if ((orders_->hasFocus() && !hasOrders) || (field_->hasFocus() && !hasField))
        emit finished();
    if (hasField) {
        const int beside = needsWideStage(viewer_.view()) ? std::max(350, width() * 39 / 100)
                                                          : std::max(250, width() * 30 / 100);
        const int wide = width() - beside - areaGap;
        const int tall = height() - FieldBar::barHeight - areaGap;
        field_->setGeometry(0, 0, wide, tall);
        bar_->setGeometry(0, tall + areaGap, width(), FieldBar::barHeight);
        shareOut({wide + areaGap, 0, beside, tall});
    } else {
        shareOut(rect());
    }
    field_->setVisible(hasField);
    bar_->setVisible(hasField);
    orders_->setVisible(hasOrders);
}

} // namespace galloper
