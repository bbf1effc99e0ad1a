#pragma once

#include "ui/words/play/solo.h"

#include <QWidget>

class QPushButton;

namespace galloper {

class Session;

/// The opponent's orders on the card that is showing, or before the first card its deployment.
std::vector<OrderGroup> boardLines(const View& view);
QString spokenOrders(const std::vector<OrderGroup>& lines);
/// As large as they will go. The table and the room's display both draw them.
void drawOrdersBoard(QPainter& painter, const QRectF& box, const View& view);

class OrdersBoard : public QWidget {
    Q_OBJECT
public:
    explicit OrdersBoard(Session& session);
    bool hasOrders() const { return !lines_.empty(); }
    /// Whether it has too much to say to share the table with the deck.
    bool wantsAllTheRoom() const;

signals:
    void nextWanted();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void refresh();
    void turnDown();

    Session& session_;
    std::vector<OrderGroup> lines_;
    QPushButton* noSense_;
    QPushButton* next_;
};

} // namespace galloper
