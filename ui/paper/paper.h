#pragma once

#include "ui/paper/markup.h"
#include "ui/paper/pages.h"

#include <QAbstractTextDocumentLayout>
#include <QTextDocument>
#include <QTextFormat>
#include <QTextObjectInterface>

namespace galloper {

/// Paints a document's pictures straight onto the page, so that they stay vector art.
class PictureHandler : public QObject, public QTextObjectInterface {
    Q_OBJECT
    Q_INTERFACES(QTextObjectInterface)
public:
    QString add(const Document::Picture& picture);
    QSizeF intrinsicSize(QTextDocument* document, int position, const QTextFormat& format) override;
    void drawObject(QPainter* painter, const QRectF& box, QTextDocument* document, int position,
                    const QTextFormat& format) override;

private:
    std::vector<Document::Picture> pictures_;
};

enum class Fit { Flow, OnePage };

/// A document laid out in numbered pages.
class Paper : public Pages {
public:
    explicit Paper(const Document& document, const QPageSize& size = usualPageSize(),
                   Links links = Links::None, Fit fit = Fit::Flow);

    int pageCount() const override { return text_.pageCount(); }
    void paint(QPainter& painter, int page) const override;
    QString keyAt(int page, QPointF point) const override;

private:
    void keepHeadingsWithText();
    QTransform placing(int page) const;

    PictureHandler handler_;
    QTextDocument text_;
    qreal scale_ = 1;
};

} // namespace galloper
