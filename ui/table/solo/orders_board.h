#pragma once

#include <QWidget>

class QPushButton;

namespace galloper {

class Viewer;

/// The opponent's orders, as large as they will go. The table and the room's display both draw them.
void drawOrdersBoard(QPainter& painter, const QRectF& box, const Viewer& viewer);

class OrdersBoard : public QWidget {
    Q_OBJECT
public:
    explicit OrdersBoard(Viewer& viewer);
    bool hasOrders() const;
    /// Whether it has too much to say to share the table with the deck.
    bool wantsAllTheRoom() const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void refresh();

    Viewer& viewer_;
    QPushButton* noSense_;
    QPushButton* next_;
};

} // namespace galloper
