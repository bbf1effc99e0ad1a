#include "ui/widgets/hold_button.h"

#include <QKeyEvent>

namespace galloper {

HoldButton::HoldButton(const QString& text)
    : QPushButton(text), key_([this] {
          setDown(false);
          emit released();
      }) {
    setAutoDefault(false);
    setCursor(Qt::PointingHandCursor);
    setFocusPolicy(Qt::TabFocus);
}

void HoldButton::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter) {
        QPushButton::keyPressEvent(event);
        return;
    }
    key_.begin(event->key());
    setDown(true);
    emit pressed();
}

} // namespace galloper
