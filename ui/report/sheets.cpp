#include "ui/report/sheets.h"

#include "ui/art/drawing.h"
#include "ui/art/theme.h"

#include <QMouseEvent>

namespace galloper {

namespace {

constexpr int margin = 20;

} // namespace

Sheets::Sheets() {
    setMouseTracking(true);
}

void Sheets::present(std::unique_ptr<Pages> pages) {
    pages_ = std::move(pages);
    setMinimumSize(
        pages_ ? QSize(qRound(pages_->pageSize().width()) + (2 * margin), qRound(sheet(pageCount()).top()))
               : QSize());
    update();
}

QRectF Sheets::sheet(int page) const {
    const QSize size = pages_->pageSize().toSize();
    return QRect({(width() - size.width()) / 2, margin + (page * (size.height() + margin))}, size);
}

QString Sheets::keyAt(QPointF point) const {
    for (int page = 0; page < pageCount(); ++page)
        if (sheet(page).contains(point))
            return pages_->keyAt(page, point - sheet(page).topLeft());
    return {};
}

void Sheets::paintEvent(QPaintEvent* event) {
    Brush painter(this);
    for (int page = 0; page < pageCount(); ++page) {
        const QRectF box = sheet(page);
        if (!box.intersects(event->rect()))
            continue;
        fillRounded(painter, box.adjusted(-2, 0, 2, 5), 4, theme::shade);
        painter.fillRect(box, Qt::white);
        painter.translate(box.topLeft());
        pages_->paint(painter, page);
        painter.resetTransform();
    }
}

void Sheets::mouseMoveEvent(QMouseEvent* event) {
    setCursor(keyAt(event->position()).isEmpty() ? Qt::ArrowCursor : Qt::PointingHandCursor);
}

void Sheets::mousePressEvent(QMouseEvent* event) {
    if (const QString key = keyAt(event->position()); !key.isEmpty())
        emit clicked(key);
}

} // namespace galloper
