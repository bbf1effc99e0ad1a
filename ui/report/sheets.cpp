#include "ui/report/sheets.h"

#include "core/match.h"
#include "ui/art/drawing.h"
#include "ui/art/theme.h"

#include <QMouseEvent>

namespace galloper {

namespace {

constexpr int margin = 20;

} // namespace

Sheets::Sheets() {
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
}

void Sheets::present(std::unique_ptr<Pages> pages) {
    pages_ = std::move(pages);
    if (cursor_.page >= pageCount())
        cursor_ = {};
    setMinimumSize(
        pages_ ? QSize(qRound(pages_->pageSize().width()) + (2 * margin), qRound(sheet(pageCount()).top()))
               : QSize());
    update();
}

QRectF Sheets::sheet(int page) const {
    const QSize size = pages_->pageSize().toSize();
    return QRect({(width() - size.width()) / 2, margin + (page * (size.height() + margin))}, size);
}

int Sheets::pageAt(qreal y) const {
    return std::clamp(static_cast<int>(y / (sheet(1).top() - sheet(0).top())), 0, pageCount() - 1);
}

std::optional<Sentence> Sheets::sentenceAt(QPointF point) const {
    if (!pages_)
        return std::nullopt;
    const int page = pageAt(point.y());
    for (const auto& [sentence, boxes] : pages_->editableOn(page))
        for (const QRectF& box : boxes)
            if (box.contains(point - sheet(page).topLeft()))
                return sentence;
    return std::nullopt;
}

std::optional<Pages::Editable> Sheets::current() const {
    const std::vector<Pages::Editable> all =
        pages_ ? pages_->editableOn(cursor_.page) : std::vector<Pages::Editable>{};
    return cursor_.place >= 0 && cursor_.place < count(all) ? std::optional(all[cursor_.place])
                                                            : std::nullopt;
}

bool Sheets::step(int direction) {
    const QRect seen = visibleRegion().boundingRect();
    // After scrolling away, it starts again from what is in sight.
    if (pages_ && !seen.isEmpty() && !sheet(cursor_.page).intersects(seen))
        cursor_ = {pageAt(seen.center().y())};
    for (int page = cursor_.page; page >= 0 && page < pageCount(); page += direction) {
        const int all = count(pages_->editableOn(page));
        const int fromEdge = direction > 0 ? 0 : all - 1;
        const int place = page == cursor_.page ? std::min(cursor_.place, all) + direction : fromEdge;
        if (place >= 0 && place < all) {
            cursor_ = {page, place};
            return true;
        }
    }
    return false;
}

void Sheets::paintEvent(QPaintEvent* event) {
    if (!pages_)
        return;
    Brush painter(this);
    for (int page = pageAt(event->rect().top() - margin); page <= pageAt(event->rect().bottom()); ++page) {
        const QRectF box = sheet(page);
        fillRounded(painter, box.adjusted(-2, 0, 2, 5), 4, theme::shade);
        painter.fillRect(box, Qt::white);
        painter.translate(box.topLeft());
        pages_->paint(painter, page);
        if (const auto lit = current(); lit && page == cursor_.page && hasFocus()) {
            for (const QRectF& part : lit->boxes) {
                fillRounded(painter, part, 2, theme::glow);
                outlineRounded(painter, part, 2, QPen(theme::darkBrass, 1));
            }
        }
        painter.resetTransform();
    }
}

void Sheets::mouseMoveEvent(QMouseEvent* event) {
    setCursor(sentenceAt(event->position()) ? Qt::PointingHandCursor : Qt::ArrowCursor);
}

void Sheets::mousePressEvent(QMouseEvent* event) {
    if (const std::optional<Sentence> sentence = sentenceAt(event->position()))
        emit picked(*sentence);
}

void Sheets::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const bool onward = key == Qt::Key_Down || key == Qt::Key_Right;
    if ((onward || key == Qt::Key_Up || key == Qt::Key_Left) && step(onward ? 1 : -1)) {
        const Pages::Editable lit = *current();
        setAccessibleDescription(lit.sentence.text);
        emit reached((sheet(cursor_.page).topLeft() + lit.boxes.front().center()).toPoint());
        update();
    } else if (const auto lit = current(); lit && (key == Qt::Key_Return || key == Qt::Key_Enter)) {
        emit picked(lit->sentence);
    } else {
        event->ignore();
    }
}

} // namespace galloper
