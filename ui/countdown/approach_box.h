#pragma once

#include "core/friction/countdown.h"
#include "ui/widgets/controls.h"

#include <QSpinBox>

namespace galloper {

class Viewer;
class StickTable;

/// One side's half of the Countdown page.
class ApproachBox : public QWidget {
    Q_OBJECT
public:
    ApproachBox(Viewer& viewer, SideId side);
    void refresh();
    /// Answers the side's question with a digit, counted from 1, if it is for a posture or a real die.
    bool takeDigit(int digit);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    CountdownAsk::For asked() const;
    bool waitsForThePlayer() const;
    void answer(int with, std::optional<bool> averageMarked = {});
    void offerPostures();
    void offerFaces();

    Viewer& viewer_;
    SideId side_;
    QVBoxLayout* controls_;
    StickTable* table_;
    QSpinBox* extra_;
};

} // namespace galloper
