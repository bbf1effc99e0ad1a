#pragma once

#include "ui/words/summary.h"

#include <QPageSize>
#include <QTextDocument>

class QPagedPaintDevice;
class QPainter;

namespace galloper {

/// Letter where the system's country uses it, and A4 elsewhere.
QPageSize usualPageSize();

/// A summary laid out in pages. The preview, the printer and the PDF all paint these same pages.
class Paper {
public:
    explicit Paper(const Summary& summary, const QPageSize& size = usualPageSize());

    int pageCount() const { return document_.pageCount(); }
    /// In the units that paint() uses: 96 to the inch.
    QSizeF pageSize() const;
    void paint(QPainter& painter, int page) const;
    /// Pages are counted from 0, and `last` is included.
    bool print(QPagedPaintDevice& device, int first, int last) const;
    /// Throws FileError if it cannot.
    void writePdf(const QString& path) const;

private:
    QString title_;
    QPageSize size_;
    QTextDocument document_;
};

} // namespace galloper
