#pragma once

#include "core/battle/questions/inputs.h"
#include "ui/widgets/controls.h"

#include <QWidget>

namespace galloper {

class Session;

/// Pops up beside a unit, to say in one click what has befallen it: losses, a state, an order, or its end.
class UnitSlip : public QWidget {
    Q_OBJECT

public:
    UnitSlip(QWidget* roster, Session& session, UnitId unit);

    /// Shows it under a row, or over it at the foot of the screen.
    void popUp(const QRect& rowOnScreen);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QLayout* lossKeys();
    QLayout* stateKeys();
    QLayout* meterKeys(const MeterId& id);
    QLayout* otherKeys();
    /// A button that puts the slip away, and then does something.
    QPushButton* keyFor(const QString& text, Role role, const std::function<void()>& run);
    QPushButton* keyGiving(const QString& text, Role role, const Input& input);

    Session& session_;
    UnitId unit_;
};

} // namespace galloper
