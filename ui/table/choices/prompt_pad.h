#pragma once

#include <QWidget>

class QLabel;
class QVBoxLayout;

namespace galloper {

class Viewer;

/// Asks whether a blundering command is in range, or which real chance card came up.
class PromptPad : public QWidget {
    Q_OBJECT
public:
    explicit PromptPad(Viewer& viewer);
    /// Returns whether the key meant anything.
    bool takeKey(const QKeyEvent& key);

private:
    void refresh();

    Viewer& viewer_;
    QLabel* prompt_;
    QVBoxLayout* answers_;
};

} // namespace galloper
