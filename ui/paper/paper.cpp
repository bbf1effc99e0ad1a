#include "ui/paper/paper.h"

#include "ui/art/drawing.h"
#include "ui/art/theme.h"
#include "ui/words/names.h"

#include <QTextBlock>
#include <QTextBlockFormat>
#include <QTextCursor>

namespace galloper {

namespace {

constexpr qreal margin = 62;

} // namespace

QString PictureHandler::add(const Document::Picture& picture) {
    pictures_.push_back(picture);
    return QString::number(pictures_.size() - 1);
}

QSizeF PictureHandler::intrinsicSize(QTextDocument*, int, const QTextFormat& format) {
    return pictures_[format.toImageFormat().name().toInt()].size;
}

void PictureHandler::drawObject(QPainter* painter, const QRectF& box, QTextDocument*, int,
                                const QTextFormat& format) {
    painter->save();
    painter->setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    pictures_[format.toImageFormat().name().toInt()].draw(*painter, box);
    painter->restore();
}

Paper::Paper(const Document& document, const QPageSize& size, Links links, Fit fit)
    : Pages(document.title, size) {
    QFont font = theme::sans(13);
    font.setHintingPreference(QFont::PreferNoHinting);
    text_.setDefaultFont(font);
    text_.setUseDesignMetrics(true);
    text_.setDocumentMargin(0);
    text_.setDefaultStyleSheet(paperStyle());
    text_.documentLayout()->registerHandler(QTextFormat::ImageObject, &handler_);
    text_.setLayoutEnabled(false);
    text_.setHtml(bodyHtml(
        document, [this](const Document::Picture& picture) { return handler_.add(picture); }, links));
    text_.setLayoutEnabled(true);
    const QSizeF body = pageSize() - QSizeF(2 * margin, 2 * margin);
    text_.setPageSize(body);
    // Smaller than this could not be read, so a second page is better.
    while (fit == Fit::OnePage && text_.pageCount() > 1 && scale_ > 0.62) {
        scale_ -= 0.05;
        text_.setPageSize(body / scale_);
    }
    keepHeadingsWithText();
}

void Paper::keepHeadingsWithText() {
    constexpr qreal leastRoom = 90;
    // Each break lays out all that follows afresh, which a very long report cannot afford.
    constexpr int mostPages = 60;
    const qreal height = text_.pageSize().height();
    for (QTextBlock block = text_.begin(); block.isValid() && text_.pageCount() < mostPages;
         block = block.next()) {
        if (block.blockFormat().headingLevel() < 2 ||
            std::fmod(text_.documentLayout()->blockBoundingRect(block).top(), height) < height - leastRoom)
            continue;
        QTextBlockFormat format;
        format.setPageBreakPolicy(QTextFormat::PageBreak_AlwaysBefore);
        QTextCursor(block).mergeBlockFormat(format);
    }
}

QTransform Paper::placing(int page) const {
    return QTransform::fromTranslate(margin, margin)
        .scale(scale_, scale_)
        .translate(0, -page * text_.pageSize().height());
}

void Paper::paint(QPainter& painter, int page) const {
    QAbstractTextDocumentLayout::PaintContext context;
    context.clip = QRectF(QPointF(0, page * text_.pageSize().height()), text_.pageSize());
    context.palette.setColor(QPalette::Text, Qt::black);
    painter.save();
    painter.setTransform(placing(page), true);
    painter.setClipRect(context.clip, Qt::IntersectClip);
    text_.documentLayout()->draw(&painter, context);
    painter.restore();

    const QRectF footer(margin, pageSize().height() - margin + 14, pageSize().width() - (2 * margin), 20);
    drawLine(painter, footer.adjusted(0, 0, -140, 0), title(), {theme::sans(11), theme::softInk});
    drawLine(painter, footer, Words::tr("Page %1 of %2").arg(page + 1).arg(pageCount()),
             {theme::sans(11), theme::softInk, Qt::AlignRight});
}

QString Paper::keyAt(int page, QPointF point) const {
    return text_.documentLayout()->anchorAt(placing(page).inverted().map(point));
}

} // namespace galloper
