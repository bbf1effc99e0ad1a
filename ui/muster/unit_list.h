#pragma once

#include "core/forces/forces.h"

#include <QListWidget>

namespace galloper {

class Session;

/// A command's units on the Muster page, to be picked, renamed and dragged.
class UnitList : public QListWidget {
    Q_OBJECT
public:
    explicit UnitList(Session& session);
    void present(const std::vector<UnitId>& units);
    std::optional<UnitId> unitAt(QPoint place) const;

protected:
    void startDrag(Qt::DropActions actions) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    /// The units that are picked, in this command and any other.
    std::vector<UnitId> picked() const;
    void strikeOff(const std::vector<UnitId>& units);

    Session& session_;
};

} // namespace galloper
