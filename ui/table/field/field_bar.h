#pragma once

#include "ui/widgets/controls.h"

namespace galloper {

class OrdersBoard;
class Viewer;

/// The line under the battlefield: its news and the last loss, and what can be done about that and about the
/// orders.
class FieldBar : public QWidget {
    Q_OBJECT
public:
    static constexpr int barHeight = 36;

    FieldBar(Viewer& viewer, OrdersBoard& orders);
    /// It stands until the next step, or until there is something else to tell.
    void tell(const QString& text);
    void setNews(const QString& text);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void refresh();

    Viewer& viewer_;
    OrdersBoard& orders_;
    QString told_;
    QString news_;
    QWidget* words_;
    QPushButton* nobody_;
    QPushButton* overrule_;
    QPushButton* more_;
    QPushButton* why_;
    QPushButton* turnDown_;
    QPushButton* next_;
};

} // namespace galloper
