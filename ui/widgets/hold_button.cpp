#include "ui/widgets/hold_button.h"

#include <QKeyEvent>

namespace galloper {

namespace {

bool isEnterKey(const QKeyEvent& key) {
    return key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter;
}

} // namespace

HoldButton::HoldButton(const QString& text) : QPushButton(text) {
    setAutoDefault(false);
    setCursor(Qt::PointingHandCursor);
    setFocusPolicy(Qt::TabFocus);
}

void HoldButton::keyPressEvent(QKeyEvent* event) {
    if (!isEnterKey(*event)) {
        QPushButton::keyPressEvent(event);
    } else if (!event->isAutoRepeat()) {
        setDown(true);
        emit pressed();
    }
}

void HoldButton::keyReleaseEvent(QKeyEvent* event) {
    if (!isEnterKey(*event)) {
        QPushButton::keyReleaseEvent(event);
    } else if (!event->isAutoRepeat()) {
        setDown(false);
        emit released();
    }
}

} // namespace galloper
