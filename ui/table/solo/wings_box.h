#pragma once

#include "ui/prompts/solo_play.h"
#include "ui/widgets/controls.h"

namespace galloper {

class Viewer;

/// The opponent's wings, each with how near it is to the enemy, and its markers.
class WingsBox : public QWidget {
    Q_OBJECT
public:
    WingsBox(Viewer& viewer, SideId side);

private:
    void refresh();
    QLayout* rowFor(const WingLine& wing);
    QLayout* gridOf(const Choices& markers);

    Viewer& viewer_;
    SideId side_;
    QVBoxLayout* column_;
    QStringList shown_;
};

} // namespace galloper
