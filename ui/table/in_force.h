#pragma once

#include "core/forces/side.h"

#include <QListWidget>

namespace galloper {

class Session;

/// A side's drawn sticks, assets and lasting events. A click ticks off one use.
class InForce : public QListWidget {
    Q_OBJECT
public:
    InForce(Session& session, SideId side, QWidget* caption);

protected:
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    void refresh();
    void use(const QListWidgetItem* item);

    Session& session_;
    SideId side_;
    QWidget* caption_;
};

} // namespace galloper
