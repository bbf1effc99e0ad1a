#pragma once

#include "ui/art/card_art.h"

#include <QWidget>

#include <set>

namespace galloper {

/// Cards fanned out to choose from. The one under the mouse comes to the front.
class Fan : public QWidget {
    Q_OBJECT

public:
    Fan();
    /// A card with no face lies face down.
    void present(std::vector<std::optional<CardFace>> cards, std::set<int> raised,
                 std::optional<SideId> back);
    QRectF placeOf(int card) const;

signals:
    void picked(int card);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    std::optional<int> cardAt(QPointF point) const;
    void drawOne(QPainter& painter, int card) const;

    std::vector<std::optional<CardFace>> cards_;
    std::set<int> raised_;
    std::optional<SideId> back_;
    std::optional<int> hovered_;
};

} // namespace galloper
