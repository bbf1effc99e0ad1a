#pragma once

#include "ui/words/report/chronicle.h"

#include <QPageSize>
#include <QRectF>
#include <QSizeF>

class QPagedPaintDevice;
class QPainter;

namespace galloper {

/// Letter where the system's paper, or else its country, is American, and A4 elsewhere.
QPageSize usualPageSize();

inline constexpr qreal unitsPerInch = 96;
inline constexpr qreal unitsPerMillimetre = unitsPerInch / 25.4;

/// Pages that the preview, the printer and the PDF all paint alike.
class Pages {
public:
    Pages(QString title, const QPageSize& size) : title_(std::move(title)), size_(size) {}
    virtual ~Pages() = default;
    Q_DISABLE_COPY_MOVE(Pages)

    virtual int pageCount() const = 0;
    virtual void paint(QPainter& painter, int page) const = 0;
    /// A sentence, note or photo that the player can change, and where it is on its page.
    struct Editable {
        Sentence sentence;
        std::vector<QRectF> boxes;
    };
    virtual std::vector<Editable> editableOn(int /*page*/) const { return {}; }

    const QString& title() const { return title_; }
    QSizeF pageSize() const { return size_.size(QPageSize::Millimeter) * unitsPerMillimetre; }
    /// At true size. Pages are counted from 0.
    bool print(QPagedPaintDevice& device, const std::vector<int>& pages) const;
    /// Throws FileError if it cannot.
    /// With no pages named, it has them all.
    void writePdf(const QString& path, std::vector<int> pages = {}) const;

private:
    QString title_;
    QPageSize size_;
};

} // namespace galloper
