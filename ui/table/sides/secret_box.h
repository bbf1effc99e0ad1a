#pragma once

#include "core/forces/side.h"

#include <QWidget>

class QPushButton;

namespace galloper {

class FormDialog;
class Viewer;

/// A side's secret blunder card. Its holder looks at it only when he would play it, and the screen is
/// the same whether it is live or not.
class SecretBox : public QWidget {
    Q_OBJECT
public:
    SecretBox(Viewer& viewer, SideId side);

private:
    void refresh();
    void askToPlay();
    void addPeek(FormDialog& form);

    Viewer& viewer_;
    SideId side_;

    QPushButton* play_;
};

} // namespace galloper
