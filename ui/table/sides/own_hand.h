#pragma once

#include "core/battle/state/seat.h"

#include <QPointer>
#include <QWidget>

namespace galloper {

class Viewer;

/// A button for each of a side's players who holds secret cards. It shows his hand while it is held down.
class OwnHands : public QWidget {
    Q_OBJECT
public:
    OwnHands(Viewer& viewer, SideId side);

private:
    void refresh();
    void showHand(Player player);
    void hideHand();

    Viewer& viewer_;
    SideId side_;
    std::vector<Player> players_;
    QPointer<QWidget> shown_;
};

} // namespace galloper
