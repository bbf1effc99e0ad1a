#pragma once

#include "ui/widgets/controls.h"
#include "ui/widgets/key_hold.h"

namespace galloper {

class Fan;
class Viewer;

/// Where a player chooses among cards: a draw, a hand, or those that a token could pull.
class ChoicePad : public QWidget {
    Q_OBJECT

public:
    explicit ChoicePad(Viewer& viewer);
    /// The digits pick cards from the left. Returns whether the key meant anything.
    bool takeKey(const QKeyEvent& key);

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void refresh();
    void letGo();

    Viewer& viewer_;
    QLabel* prompt_;
    Fan* fan_;
    QHBoxLayout* buttons_;
    KeyHold key_{[this] { letGo(); }}; ///< That is holding a hand up.
};

} // namespace galloper
