#include "core/lists/workbook.h"

#include "core/files/disk.h"
#include "core/lists/limits.h"
#include "core/lists/tree.h"
#include "core/match.h"

#include <QRegularExpression>

namespace galloper {

namespace {

/// An .xlsx string: its runs, without the phonetic guides.
QString richText(const Node& node) {
    QString text;
    for (const char* path : {"t", "r/t"})
        for (const Node* run : node.all(path))
            text += run->words();
    return text.replace("_x000D_", "");
}

int columnOf(const QString& reference, int otherwise) {
    int column = 0;
    for (const QChar letter : reference.left(3).toUpper())
        if (letter >= u'A' && letter <= u'Z')
            column = (column * 26) + (letter.unicode() - u'A' + 1);
    return column > 0 ? column - 1 : otherwise;
}

Sheet xlsxSheet(const Node& root, const QStringList& strings) {
    Sheet sheet;
    int line = 0;
    for (const Node* row : root.all("sheetData/row")) {
        line = std::max(std::min((*row)["r"].toInt(), 10'000'000), line + 1);
        QStringList cells;
        for (const Node* cell : row->all("c")) {
            const int column = columnOf((*cell)["r"], count(cells));
            if (column >= mostColumns)
                continue;
            cells.resize(std::max(count(cells), column + 1));
            for (const Node* value : cell->all("v"))
                cells[column] = (*cell)["t"] == u"s" ? strings.value(value->words().toInt()) : value->words();
            for (const Node* inlined : cell->all("is"))
                cells[column] = richText(*inlined);
        }
        sheet.add(line, cells);
    }
    return sheet;
}

Workbook readXlsx(Archive& archive) {
    QStringList strings;
    if (archive.has("xl/sharedStrings.xml"))
        for (const Node root = readXml(archive.read("xl/sharedStrings.xml"));
             const Node* item : root.all("si"))
            strings << richText(*item);
    QHash<QString, QString> paths;
    for (const Node& link : readXml(archive.read("xl/_rels/workbook.xml.rels")).children)
        paths[link["Id"]] = link["Target"].startsWith(u'/') ? link["Target"].mid(1) : "xl/" + link["Target"];
    const Node root = readXml(archive.read("xl/workbook.xml"));
    Workbook book;
    for (const Node* entry : root.all("sheets/sheet")) {
        book.sheets.push_back(xlsxSheet(readXml(archive.read(paths[(*entry)["id"]])), strings));
        book.sheets.back().name = (*entry)["name"];
    }
    for (const Node* view : root.all("bookViews/workbookView"))
        book.active = (*view)["activeTab"].toInt();
    return book;
}

QString odsText(const Node& node) {
    QString text = node.name == u"s" || node.name == u"tab" ? " "
                   : node.name == u"line-break"             ? "\n"
                                                            : node.text;
    for (const Node& child : node.children)
        text += odsText(child);
    return text;
}

QStringList odsCells(const Node& row) {
    QStringList cells;
    for (const Node& cell : row.children) {
        QStringList lines;
        for (const Node* paragraph : cell.all("p"))
            lines << odsText(*paragraph);
        const int repeats = cell.name.isEmpty() ? 0 : std::max(1, cell["number-columns-repeated"].toInt());
        cells.insert(cells.size(), std::min(repeats, mostColumns - count(cells)), lines.join(u'\n'));
    }
    while (!cells.isEmpty() && cells.back().isEmpty())
        cells.pop_back();
    return cells;
}

Workbook readOds(Archive& archive) {
    Workbook book;
    const Node root = readXml(archive.read("content.xml"));
    for (const Node* table : root.all("body/spreadsheet/table")) {
        Sheet sheet{(*table)["name"]};
        int line = 1;
        for (const Node* row : table->below("table-row")) {
            const QStringList cells = odsCells(*row);
            const int repeats = std::clamp((*row)["number-rows-repeated"].toInt(), 1, mostRows + 1);
            for (int copy = 0; copy < repeats && !cells.isEmpty(); ++copy)
                sheet.add(line + copy, cells);
            line = std::min(line + repeats, 10'000'000);
        }
        book.sheets.push_back(std::move(sheet));
    }
    if (!archive.has("settings.xml"))
        return book;
    for (const Node settings = readXml(archive.read("settings.xml"));
         const Node* item : settings.below("config-item"))
        if ((*item)["name"] == u"ActiveTable")
            book.active = static_cast<int>(std::ranges::find(book.sheets, item->words(), &Sheet::name) -
                                           book.sheets.begin());
    return book;
}

} // namespace

std::optional<Workbook> readWorkbook(Archive& archive) {
    const bool xlsx = archive.has("xl/workbook.xml");
    if (!xlsx && !archive.has("content.xml"))
        return std::nullopt;
    Workbook book = xlsx ? readXlsx(archive) : readOds(archive);
    if (book.sheets.empty())
        throw FileError({}, Lists::tr("this document has no sheets. Copy its text, and paste that"));
    if (book.active < 0 || book.active >= count(book.sheets))
        book.active = 0;
    return book;
}

void checkReadable(const QByteArray& bytes) {
    if (bytes.size() > largestList)
        throw FileError({}, Lists::tr("larger than the limit of %1 MB").arg(largestList >> 20));
    if (bytes.startsWith("\xd0\xcf\x11\xe0"))
        throw FileError(
            {}, Lists::tr("this is an old or password-protected Office file. Save it as .xlsx or CSV"));
    static const QRegularExpression binary(R"(^%PDF|^\{\\rtf|[\x00-\x08\x0e-\x19])");
    if (!isZip(bytes) && decodeText(bytes.left(2048)).contains(binary))
        throw FileError(
            {}, Lists::tr("this is neither plain text nor a spreadsheet. Copy its text, and paste that"));
}

Sheet readSheet(const QByteArray& bytes, HeaderScore score) {
    checkReadable(bytes);
    if (!isZip(bytes)) {
        const QString text = decodeText(bytes);
        const std::optional<Sheet> table = readTable(text, score);
        return table ? *table
                     : readDelimited(text, text.contains(u'\t')  ? '\t'
                                           : text.contains(u';') ? ';'
                                                                 : ',');
    }
    Archive archive(bytes);
    const std::optional<Workbook> book = readWorkbook(archive);
    if (!book)
        throw FileError({}, Lists::tr("this archive is not an .xlsx or .ods spreadsheet"));
    const auto headed = [score](const Sheet& sheet) { return headerOf(sheet, score).has_value(); };
    const auto first = std::ranges::find_if(book->sheets, headed);
    return headed(book->sheets[book->active]) || first == book->sheets.end() ? book->sheets[book->active]
                                                                             : *first;
}

} // namespace galloper
