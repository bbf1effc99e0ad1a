#pragma once

#include "core/forces/side.h"

#include <QPainter>
#include <QVariantAnimation>
#include <QWidget>

namespace galloper {

class Viewer;

/// One side's die, its sticks fanned face down, and those that it has turned over.
class StickTable : public QWidget {
    Q_OBJECT
public:
    StickTable(Viewer& viewer, SideId side);
    QRectF fanRect() const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    void refresh(bool animated);
    void drawFan(QPainter& painter, int sticks) const;

    Viewer& viewer_;
    SideId side_;
    QVariantAnimation turned_; ///< How many sticks lie face up, the last of them perhaps in part.
};

} // namespace galloper
