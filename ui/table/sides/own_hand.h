#pragma once

#include "core/battle/state/seat.h"

#include <QWidget>

namespace galloper {

class Viewer;

/// A button for each of a side's players who holds secret cards. It shows his hand, and any key or click
/// hides it.
class OwnHands : public QWidget {
    Q_OBJECT
public:
    OwnHands(Viewer& viewer, SideId side);

private:
    void refresh();
    void showHand(Player player);

    Viewer& viewer_;
    SideId side_;
    std::vector<Player> players_;
};

} // namespace galloper
