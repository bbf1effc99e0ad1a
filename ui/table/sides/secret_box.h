#pragma once

#include "core/forces/side.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace galloper {

class Viewer;

/// A side's secret blunder card. It looks the same whether the card is live or not.
class SecretBox : public QWidget {
    Q_OBJECT
public:
    SecretBox(Viewer& viewer, SideId side);

private:
    void refresh();
    void askToPlay();

    Viewer& viewer_;
    SideId side_;
    QLabel* prompt_;
    QPushButton* peek_;
    QPushButton* play_;
};

} // namespace galloper
