#include "ui/report/printing.h"

#include <QPageRanges>
#include <QPrintEngine>
#include <QPrinter>

#include <algorithm>

namespace galloper {
namespace {

/// Qt's dialog also hands its ranges to CUPS, which would pick from pages that had been picked already.
QPageRanges takeRanges(QPrinter& printer) {
    constexpr auto cupsOptions = static_cast<QPrintEngine::PrintEnginePropertyKey>(0xfe00);
    QStringList options = printer.printEngine()->property(cupsOptions).toStringList();
    const qsizetype place = options.indexOf(u"page-ranges");
    if (place < 0)
        return printer.pageRanges();
    const QPageRanges ranges = QPageRanges::fromString(options.value(place + 1));
    options.remove(place, std::min<qsizetype>(2, options.size() - place));
    printer.printEngine()->setProperty(cupsOptions, options);
    return ranges;
}

} // namespace

std::vector<int> pagesToPrint(QPrinter& printer, int pageCount) {
    const QPageRanges ranges = takeRanges(printer);
    const int copies = printer.supportsMultipleCopies() ? 1 : printer.copyCount();
    const int sets = printer.collateCopies() ? copies : 1;
    std::vector<int> pages;
    for (int set = 0; set < sets; ++set)
        for (int page = 0; page < pageCount; ++page)
            if (ranges.isEmpty() || ranges.contains(page + 1))
                pages.insert(pages.end(), copies / sets, page);
    if (printer.pageOrder() == QPrinter::LastPageFirst)
        std::ranges::reverse(pages);
    return pages;
}

} // namespace galloper
