#include "ui/widgets/floating_notice.h"

#include <QEvent>
#include <QLayout>

namespace galloper {

FloatingNotice::FloatingNotice(QWidget* page)
    : QObject(page), page_(page), plain_(new Notice(Role::Slip)), yellow_(new Notice(Role::Alert)) {
    for (Notice* notice : {plain_, yellow_}) {
        notice->setParent(page);
        notice->setProperty("floats", true);
        notice->hide();
        notice->installEventFilter(this);
    }
    page->installEventFilter(this);
}

void FloatingNotice::tell(const QString& text) {
    hide();
    plain_->say(text);
    place();
}

void FloatingNotice::warn(const QString& text, const QString& verb, std::function<void()> action) {
    hide();
    yellow_->say(text, verb, std::move(action));
    place();
}

void FloatingNotice::hide() {
    plain_->hide();
    yellow_->hide();
}

void FloatingNotice::keepRoomIn(QWidget* room) {
    room_ = room;
    room->installEventFilter(this);
}

bool FloatingNotice::eventFilter(QObject* watched, QEvent* event) {
    const bool hasMoved = event->type() == QEvent::Resize || event->type() == QEvent::Move;
    if (hasMoved && (watched == page_ || watched == room_))
        place();
    if (event->type() == QEvent::HideToParent && room_ && plain_->isHidden() && yellow_->isHidden())
        room_->hide();
    return false;
}

// Between the rosters, and clear of the buttons along a page's foot.
void FloatingNotice::place() {
    constexpr int aboveFoot = 70;
    const bool hasRoom = room_ && room_->parentWidget()->isVisible();
    const int width = std::min(660, hasRoom ? room_->parentWidget()->width() - 20 : page_->width() - 40);
    for (Notice* notice : {plain_, yellow_}) {
        if (notice->isHidden())
            continue;
        const int height = std::max(42, notice->layout()->heightForWidth(width));
        if (hasRoom) {
            room_->setFixedHeight(height);
            room_->show();
        }
        const int top = hasRoom ? room_->mapTo(page_, QPoint()).y() : page_->height() - aboveFoot - height;
        notice->setGeometry((page_->width() - width) / 2, top, width, height);
        notice->raise();
    }
}

} // namespace galloper
