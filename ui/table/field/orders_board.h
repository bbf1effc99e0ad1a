#pragma once

#include <QWidget>

namespace galloper {

class Viewer;

/// The opponent's orders, as large as they will go. Those that do not fit are on further pages.
class OrdersBoard : public QWidget {
    Q_OBJECT
public:
    explicit OrdersBoard(const Viewer& viewer);

    bool hasOrders() const;
    bool hasReasons() const;
    bool hasPages() const;

    void toggleReasons();
    void turnPage();

signals:

    void pagesChanged();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    struct Page;
    Page pageAt(int pixels, int first) const;
    Page page() const;
    void refresh();

    const Viewer& viewer_;
    bool showsReasons_ = false;
    int first_ = 0;
};

} // namespace galloper
