#include "ui/paper/paper.h"

#include "ui/art/drawing.h"
#include "ui/art/theme.h"
#include "ui/words/names.h"

namespace galloper {

namespace {

constexpr qreal pageMargin = 62;
constexpr qreal leastLegibleScale = 0.62;

struct Extent {
    qreal height = 0;
    qreal give = 0;
    qreal least() const { return height - give; }
};

Extent extentOf(std::span<const Slice> slices) {
    Extent extent;
    for (const Slice& slice : slices) {
        extent.height += slice.gap + slice.height;
        extent.give += slice.give;
    }
    return extent;
}

} // namespace

Paper::Paper(const Document& document, const QPageSize& size)
    : Pages(document.title, size), slices_(typeset(document, body().width())) {
    const auto fits = [this] { return extentOf(slices_).least() <= body().height(); };
    while (document.fit != Document::Fit::Flow && !fits() &&
           (document.fit == Document::Fit::OnePage || scale_ > leastLegibleScale)) {
        scale_ *= 0.96;
        slices_ = typeset(document, body().width());
    }
    if (document.fit != Document::Fit::Flow && fits()) {
        place(slices_);
        return;
    }
    for (auto first = slices_.begin(), end = first; first != slices_.end(); first = end) {
        ++end;
        while (end != slices_.end() && std::prev(end)->keepWithNext && !end->newPage)
            ++end;
        place({first, end});
    }
}

QSizeF Paper::body() const {
    return (pageSize() - QSizeF(2 * pageMargin, 2 * pageMargin)) / scale_;
}

QTransform Paper::placing() const {
    return QTransform::fromTranslate(pageMargin, pageMargin).scale(scale_, scale_);
}

qreal Paper::roomLeft() const {
    return body().height() - (pages_.back().empty() ? 0 : pages_.back().back().box.bottom());
}

void Paper::turnPage(const Slice& next) {
    if (pages_.back().empty())
        return;
    pages_.emplace_back();
    if (next.runningHead)
        for (const Slice& slice : *next.runningHead)
            put(slice, slice.height);
}

void Paper::place(std::span<const Slice> together) {
    if (together.empty())
        return;
    const Extent extent = extentOf(together);
    if (together.front().newPage || (extent.least() > roomLeft() && extent.least() <= body().height()))
        turnPage(together.front());
    const qreal excess = extent.least() <= roomLeft() ? std::max(0.0, extent.height - roomLeft()) : 0;
    for (const Slice& slice : together) {
        const qreal height = slice.height - (excess > 0 ? excess * slice.give / extent.give : 0);
        if (slice.gap + height > roomLeft() + 0.01)
            turnPage(slice);
        put(slice, height);
    }
}

void Paper::put(const Slice& slice, qreal height) {
    const qreal top = pages_.back().empty() ? 0 : pages_.back().back().box.bottom() + slice.gap;
    pages_.back().push_back({&slice, {0, top, body().width(), height}});
}

void Paper::paint(QPainter& painter, int page) const {
    painter.save();
    painter.setTransform(placing(), true);
    for (const auto& [slice, box] : pages_[page])
        slice->paint(painter, box);
    painter.restore();
    if (pageCount() == 1)
        return;
    const QRectF footer(pageMargin, pageSize().height() - pageMargin + 14,
                        pageSize().width() - (2 * pageMargin), 20);
    drawLine(painter, footer.adjusted(0, 0, -140, 0), title(), {theme::sans(11), theme::softInk});
    drawLine(painter, footer, Words::tr("Page %1 of %2").arg(page + 1).arg(pageCount()),
             {theme::sans(11), theme::softInk, Qt::AlignRight});
}

std::vector<Pages::Editable> Paper::editableOn(int page) const {
    std::vector<Editable> all;
    for (const auto& [slice, box] : pages_[page]) {
        for (const auto& [sentence, within] : slice->editable) {
            if (all.empty() || all.back().sentence.key != sentence.key)
                all.push_back({sentence});
            all.back().boxes.push_back(
                placing().mapRect(within.isNull() ? box : within.translated(box.topLeft())));
        }
    }
    return all;
}

} // namespace galloper
