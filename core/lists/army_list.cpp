#include "core/files/army_file.h"
#include "core/files/disk.h"
#include "core/lists/limits.h"
#include "core/lists/readers.h"
#include "core/lists/workbook.h"
#include "core/match.h"

#include <QRegularExpression>

namespace galloper {

namespace {

ListSource openText(const QByteArray& bytes) {
    static const QRegularExpression json(R"(^\s*((```|//|#)[^\n]*\s*)*\{\s*")");
    static const QRegularExpression xml(R"(^\s*<(\?xml|!doctype|html|roster\b))",
                                        QRegularExpression::CaseInsensitiveOption);
    checkReadable(bytes);
    QString text = decodeText(bytes);
    if (text.left(200).contains(xml))
        return readBuilder(readXml(bytes));
    if (text.left(200).contains(json)) {
        const Node tree = readJsonTree(text);
        if (tree["format"].isEmpty())
            return readBuilder(tree);
        SavedArmy saved = parseArmy(bytes);
        if (unitCount(saved.army) > mostUnits)
            throw FileError({}, Lists::tr("more than the limit of %1 units a side").arg(mostUnits));
        return ArmyList{.forces = {{std::move(saved.army)}}, .pictures = std::move(saved.pictures)};
    }
    if (std::optional<Sheet> table = readTable(text, armyHeaderScore))
        return Workbook{{std::move(*table)}};
    return text;
}

/// A sheet with one entry to a row is a typed list, indented by its columns.
std::optional<QString> asTyped(const Sheet& sheet) {
    QStringList lines;
    for (const Row& row : sheet.rows) {
        if (row.filled() > 1 || row.line > mostRows)
            return std::nullopt;
        lines.resize(row.line);
        lines.back() = row.cells.join(u'\t').replace(u'\n', u' ');
    }
    return lines.join(u'\n');
}

ArmyList readBook(const Workbook& book, const Reading& reading) {
    const auto headed = [](const Sheet& sheet) { return headerOf(sheet, armyHeaderScore).has_value(); };
    int chosen = book.active;
    auto better = std::ranges::find_if(book.sheets, headed);
    if (better == book.sheets.end() && book.sheets[chosen].rows.empty())
        better = std::ranges::find_if(book.sheets, [](const Sheet& sheet) { return !sheet.rows.empty(); });
    if (!headed(book.sheets[chosen]) && better != book.sheets.end())
        chosen = static_cast<int>(better - book.sheets.begin());
    chosen = reading.sheet.value_or(chosen);

    const std::optional<QString> typed = asTyped(book.sheets[chosen]);
    ArmyList list = typed ? readTyped(*typed) : readArmySheet(book.sheets[chosen], reading.columns);
    list.sheet = chosen;
    for (const Sheet& other : book.sheets)
        if (&other != &book.sheets[chosen] && !other.rows.empty())
            list.skipped.push_back({0, other.name, Lists::tr("another sheet of the workbook")});
    return list;
}

} // namespace

ListSource openList(const QByteArray& bytes) {
    if (!isZip(bytes))
        return openText(bytes);
    checkReadable(bytes);
    Archive archive(bytes);
    if (std::optional<Workbook> book = readWorkbook(archive))
        return std::move(*book);
    QStringList files = archive.names().filter(QRegularExpression(R"(^(?!__MACOSX|(.*/)?\.).*[^/]$)"));
    if (const QStringList rosters = files.filter(QRegularExpression(R"((?i)\.ros$)")); rosters.size() == 1)
        files = rosters;
    if (files.size() != 1)
        throw FileError(
            {},
            Lists::tr("this archive is not a spreadsheet, and holds %n file(s) where one list was expected",
                      "", count(files)));
    return openText(archive.read(files.front()));
}

ArmyList readList(const ListSource& source, const Reading& reading) {
    ArmyList list = match(
        source, [](const QString& text) { return readTyped(text); },
        [&](const Workbook& book) { return readBook(book, reading); },
        [](const ArmyList& read) { return read; });
    std::ranges::stable_sort(list.skipped, {}, &Skipped::line);
    return list;
}

void checkHasUnits(const ArmyList& list) {
    if (std::ranges::any_of(list.forces,
                            [](const ArmyList::Force& force) { return unitCount(force.army) > 0; }))
        return;
    if (!list.skipped.empty()) {
        const Skipped& first = list.skipped.front();
        throw FileError(
            first.line > 0 ? linePlace(first.line) : QString(),
            Lists::tr("no units were found. \"%1\" was skipped: %2").arg(first.text.left(60), first.why));
    }
    throw FileError({}, !list.forces.empty() ? Lists::tr("no units were found, only generals or headings")
                        : list.headers.isEmpty()
                            ? Lists::tr("no units were found: the list is empty")
                            : Lists::tr("no units were found: there are no rows under the header"));
}

void addUnits(Army& army, std::size_t command, const Unit& unit, int copies, int line) {
    if (copies > mostUnits - unitCount(army))
        throw FileError(line > 0 ? linePlace(line) : QString(),
                        Lists::tr("more than the limit of %1 units a side").arg(mostUnits));
    for (int copy = 1; copy <= copies; ++copy) {
        army.commands[command].units.push_back(unit);
        if (copies > 1)
            army.commands[command].units.back().name += ' ' + std::to_string(copy);
    }
}

} // namespace galloper
