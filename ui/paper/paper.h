#pragma once

#include "ui/paper/pages.h"
#include "ui/paper/typeset.h"

namespace galloper {

/// A document laid out in numbered pages.
class Paper : public Pages {
public:
    explicit Paper(const Document& document, const QPageSize& size = usualPageSize());

    int pageCount() const override { return static_cast<int>(pages_.size()); }
    void paint(QPainter& painter, int page) const override;
    std::vector<Editable> editableOn(int page) const override;

private:
    struct Placed {
        const Slice* slice = nullptr;
        QRectF box;
    };

    QSizeF body() const;
    QTransform placing() const;
    qreal roomLeft() const;
    void turnPage(const Slice& next);
    /// Puts slices that belong together on one page, if they can be made to fit one.
    void place(std::span<const Slice> together);
    void put(const Slice& slice, qreal height);

    qreal scale_ = 1;
    std::vector<Slice> slices_;
    std::vector<std::vector<Placed>> pages_{1};
};

} // namespace galloper
