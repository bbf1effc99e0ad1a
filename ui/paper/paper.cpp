#include "ui/paper/paper.h"

#include "core/files/disk.h"
#include "ui/art/theme.h"
#include "ui/paper/summary_html.h"

#include <QAbstractTextDocumentLayout>
#include <QBuffer>
#include <QLocale>
#include <QPainter>
#include <QPdfWriter>

namespace galloper {
namespace {

constexpr qreal margin = 64;
constexpr qreal unitsPerInch = 96;

} // namespace

QPageSize usualPageSize() {
    const QLocale::Territory country = QLocale::system().territory();
    const bool letter =
        country == QLocale::UnitedStates || country == QLocale::Canada || country == QLocale::Mexico;
    return {letter ? QPageSize::Letter : QPageSize::A4};
}

Paper::Paper(const Summary& summary, const QPageSize& size) : title_(summary.title), size_(size) {
    QFont font = theme::sans(13);
    font.setHintingPreference(QFont::PreferNoHinting);
    document_.setDefaultFont(font);
    document_.setUseDesignMetrics(true);
    document_.setDocumentMargin(0);
    document_.setHtml(summaryHtml(summary));
    document_.setPageSize(pageSize() - QSizeF(2 * margin, 2 * margin));
}

QSizeF Paper::pageSize() const {
    return size_.size(QPageSize::Inch) * unitsPerInch;
}

void Paper::paint(QPainter& painter, int page) const {
    const QSizeF body = document_.pageSize();
    QAbstractTextDocumentLayout::PaintContext context;
    context.clip = QRectF(QPointF(0, page * body.height()), body);
    context.palette.setColor(QPalette::Text, Qt::black);
    painter.save();
    painter.translate(margin, margin - context.clip.top());
    painter.setClipRect(context.clip, Qt::IntersectClip);
    document_.documentLayout()->draw(&painter, context);
    painter.restore();

    const QRectF footer(margin, margin + body.height() + 14, body.width(), 20);
    painter.setPen(theme::softInk);
    painter.setFont(theme::sans(11));
    painter.drawText(footer, Qt::AlignLeft,
                     painter.fontMetrics().elidedText(title_, Qt::ElideRight, qRound(body.width()) - 140));
    painter.drawText(footer, Qt::AlignRight, Words::tr("Page %1 of %2").arg(page + 1).arg(pageCount()));
}

bool Paper::print(QPagedPaintDevice& device, int first, int last) const {
    QPainter painter;
    if (!painter.begin(&device))
        return false;
    const qreal scale = std::min(device.width() / pageSize().width(), device.height() / pageSize().height());
    painter.scale(scale, scale);
    for (int page = first; page <= last; ++page) {
        if (page > first && !device.newPage())
            return false;
        paint(painter, page);
    }
    return painter.end();
}

void Paper::writePdf(const QString& path) const {
    QBuffer bytes;
    bytes.open(QIODevice::WriteOnly);
    QPdfWriter writer(&bytes);
    writer.setTitle(title_);
    writer.setCreator("Galloper");
    writer.setPageLayout({size_, QPageLayout::Portrait, {}});
    if (!print(writer, 0, pageCount() - 1))
        throw FileError(path, Words::tr("the PDF could not be made"));
    writeFile(path, bytes.data());
}

} // namespace galloper
