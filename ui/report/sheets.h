#pragma once

#include "ui/paper/pages.h"

#include <QWidget>

namespace galloper {

/// Pages, one below another.
class Sheets : public QWidget {
    Q_OBJECT
public:
    Sheets();
    void present(std::unique_ptr<Pages> pages);
    int pageCount() const { return pages_ ? pages_->pageCount() : 0; }
    QString keyAt(QPointF point) const;

signals:
    void clicked(const QString& key);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    QRectF sheet(int page) const;

    std::unique_ptr<Pages> pages_;
};

} // namespace galloper
