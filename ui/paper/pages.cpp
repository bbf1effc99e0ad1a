#include "ui/paper/pages.h"

#include "core/files/keeping.h"
#include "ui/words/names.h"

#include <QBuffer>
#include <QLocale>
#include <QPageLayout>
#include <QPagedPaintDevice>
#include <QPainter>
#include <QPdfWriter>

#include <numeric>

namespace galloper {

QPageSize usualPageSize() {
    using enum QLocale::Country;
    constexpr std::array usingLetter{UnitedStates, Canada,     Mexico,    Chile,     Colombia,
                                     CostaRica,    ElSalvador, Guatemala, Nicaragua, Panama,
                                     Philippines,  PuertoRico, Venezuela};
    const QString ownPaper =
        qEnvironmentVariable(qEnvironmentVariableIsEmpty("LC_ALL") ? "LC_PAPER" : "LC_ALL");
    const QLocale locale = ownPaper.isEmpty() ? QLocale::system() : QLocale(ownPaper);
    return {std::ranges::count(usingLetter, locale.territory()) > 0 ? QPageSize::Letter : QPageSize::A4};
}

bool Pages::print(QPagedPaintDevice& device, const std::vector<int>& pages) const {
    QPainter painter;
    if (!painter.begin(&device))
        return false;
    painter.scale(device.logicalDpiX() / unitsPerInch, device.logicalDpiY() / unitsPerInch);
    for (const int& page : pages) {
        if (&page != pages.data() && !device.newPage())
            return false;
        paint(painter, page);
    }
    return painter.end();
}

void Pages::writePdf(const QString& path, std::vector<int> pages) const {
    QBuffer bytes;
    bytes.open(QIODevice::WriteOnly);
    QPdfWriter writer(&bytes);
    writer.setTitle(title_);
    writer.setCreator("Galloper");
    writer.setPageLayout({size_, QPageLayout::Portrait, {}});
    if (pages.empty()) {
        pages.resize(pageCount());
        std::iota(pages.begin(), pages.end(), 0);
    }
    if (!print(writer, pages))
        throw FileError(path, Words::tr("the PDF could not be made"));
    exportFile(path, bytes.data());
}

} // namespace galloper
