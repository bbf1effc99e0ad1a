#pragma once

#include "ui/widgets/controls.h"

namespace galloper {

class ApproachBox;
class Session;

/// The page on which event sticks decide who attacks.
class CountdownPage : public Felt {
    Q_OBJECT
public:
    explicit CountdownPage(Session& session);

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

    Session& session_;
    QLabel* headline_;
    QLabel* detail_;
    QList<ApproachBox*> sides_;
    QVBoxLayout* middle_;
    QPushButton* next_;
    bool wantsOdds_ = false;
};

} // namespace galloper
