#pragma once

#include "ui/widgets/controls.h"

namespace galloper {

class ApproachBox;
class Viewer;

/// The page on which event sticks decide who attacks.
class CountdownPage : public Felt {
    Q_OBJECT
public:
    explicit CountdownPage(Viewer& viewer);

signals:
    void done();

protected:
    void showEvent(QShowEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void refresh();
    void pressOn();
    void showOdds();
    void showOutcome();

    Viewer& viewer_;
    QLabel* headline_;
    QLabel* detail_;
    QList<ApproachBox*> sides_;
    QVBoxLayout* middle_;
    QPushButton* next_;
    bool wantsOdds_ = false;
};

} // namespace galloper
