#pragma once

#include "core/battle/battle.h"

#include <QListWidget>

namespace galloper {

class Session;

/// A side's units at the table. A click ticks one off.
class Roster : public QListWidget {
    Q_OBJECT

public:
    Roster(Session& session, SideId side);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    void refresh();
    void toggle(UnitId id, bool Unit::* mark);
    void askForOrder(UnitId id);

    Session& session_;
    SideId side_;
    Shared<Forces> listed_;
};

} // namespace galloper
