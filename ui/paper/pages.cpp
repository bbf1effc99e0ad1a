#include "ui/paper/pages.h"

#include "core/files/disk.h"
#include "ui/words/names.h"

#include <QBuffer>
#include <QLocale>
#include <QPageLayout>
#include <QPagedPaintDevice>
#include <QPainter>
#include <QPdfWriter>

namespace galloper {

QPageSize usualPageSize() {
    const QLocale::Territory country = QLocale::system().territory();
    const bool letter =
        country == QLocale::UnitedStates || country == QLocale::Canada || country == QLocale::Mexico;
    return {letter ? QPageSize::Letter : QPageSize::A4};
}

bool Pages::print(QPagedPaintDevice& device, int first, int last) const {
    QPainter painter;
    if (!painter.begin(&device))
        return false;
    painter.scale(device.logicalDpiX() / unitsPerInch, device.logicalDpiY() / unitsPerInch);
    for (int page = first; page <= last; ++page) {
        if (page > first && !device.newPage())
            return false;
        paint(painter, page);
    }
    return painter.end();
}

void Pages::writePdf(const QString& path) const {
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
