#pragma once

#include "core/forces/side.h"

#include <QListView>

namespace galloper {

class KeptCardModel;
class Viewer;

/// A side's drawn sticks, assets, bonuses and lasting events. A click ticks off one use.
class InForce : public QListView {
    Q_OBJECT
public:
    /// With no side, it lists what is in force for everyone.
    InForce(Viewer& viewer, std::optional<SideId> side);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    void refresh();
    void use(const QModelIndex& index);

    Viewer& viewer_;
    std::optional<SideId> side_;
    KeptCardModel* cards_;
};

} // namespace galloper
