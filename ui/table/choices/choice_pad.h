#pragma once

#include "ui/widgets/controls.h"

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

private:
    void refresh();

    Viewer& viewer_;
    QLabel* prompt_;
    Fan* fan_;
    QHBoxLayout* buttons_;
};

} // namespace galloper
