#pragma once

#include "core/solo/opponent.h"
#include "ui/widgets/controls.h"

namespace galloper {

class Session;

/// The opponent's wings, each with how near it is to the enemy, and its markers.
class WingsBox : public QWidget {
    Q_OBJECT
public:
    WingsBox(Session& session, SideId side);

private:
    void refresh();
    QLayout* rowFor(const solo::Wing& wing, int place);
    QLayout* markersOf(const solo::Opponent& opponent);

    Session& session_;
    SideId side_;
    QVBoxLayout* column_;
    QStringList shown_;
};

} // namespace galloper
