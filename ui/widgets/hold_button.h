#pragma once

#include "ui/widgets/key_hold.h"

#include <QPushButton>

namespace galloper {

/// Shows a secret for as long as it is held down, by the mouse or by Enter. Connect to `pressed` and
/// `released`.
class HoldButton : public QPushButton {
public:
    explicit HoldButton(const QString& text);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    KeyHold key_;
};

} // namespace galloper
