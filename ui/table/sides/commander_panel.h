#pragma once

#include "core/forces/side.h"

#include <QAbstractButton>

namespace galloper {

class Viewer;

/// A side's commander and its strength, in its colours. It never changes size, so the roster under it never
/// moves. A click asks what has befallen him.
class CommanderPanel : public QAbstractButton {
    Q_OBJECT

public:
    CommanderPanel(Viewer& viewer, SideId side);
    /// With no portrait, it is half as tall.
    void setBrief(bool isBrief);

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void drawCommander(QPainter& painter) const;
    void drawCommanderBriefly(QPainter& painter) const;
    void drawStrength(QPainter& painter, const QRectF& line, const QColor& ink) const;

    Viewer& viewer_;
    SideId side_;
};

} // namespace galloper
