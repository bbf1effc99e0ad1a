#pragma once

#include "ui/paper/document.h"

#include <memory>

namespace galloper {

/// A strip across the page that is never split: a line of text, a line of a table's row, or a picture.
struct Slice {
    struct Passage {
        Sentence sentence;
        QRectF box; ///< Within the slice. Null for the whole of it.
    };

    qreal gap = 0; ///< Above it, except at the top of a page.
    qreal height = 0;
    qreal give = 0; ///< How much shorter it may be made, to save it going over to the next page.
    bool keepWithNext = false;
    bool newPage = false;
    std::function<void(QPainter&, const QRectF&)> paint;
    std::vector<Passage> editable;
    /// What goes above it if it comes first on a page.
    std::shared_ptr<const std::vector<Slice>> runningHead;
};

std::vector<Slice> typeset(const Document& document, qreal width);

} // namespace galloper
