#pragma once

#include "ui/paper/pages.h"

#include <QWidget>

namespace galloper {

/// Pages, one below another. The arrow keys go from sentence to sentence, and Enter picks one.
class Sheets : public QWidget {
    Q_OBJECT
public:
    Sheets();
    void present(std::unique_ptr<Pages> pages);
    int pageCount() const { return pages_ ? pages_->pageCount() : 0; }
    std::optional<Sentence> sentenceAt(QPointF point) const;

signals:
    void picked(const galloper::Sentence& sentence);
    /// The keyboard has come to something at this point.
    void reached(QPoint point);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Cursor {
        int page = 0;
        int place = -1; ///< Among what can be edited on the page.
    };

    QRectF sheet(int page) const;
    int pageAt(qreal y) const;
    std::optional<Pages::Editable> current() const;
    bool step(int direction);

    std::unique_ptr<Pages> pages_;
    Cursor cursor_;
};

} // namespace galloper
