#pragma once

#include "core/activation/rule_set.h"
#include "core/forces/army.h"
#include "core/lists/sheet.h"

namespace galloper {

/// Something in a list that did not become a unit, a general or a heading.
struct Skipped {
    int line = 0;
    QString text;
    QString why;
};

enum class Column {
    Ignored,
    Name,
    Type,
    Strength,
    Count,
    Command,
    General,
    Stars,
    Army,
    Commander,
    CommanderStars,
    Quality,
    Arrival,
    Notes
};

/// What was understood of a list.
struct ArmyList {
    struct Force {
        Army army;
        std::optional<SideId> side; ///< Where the list says.
    };
    std::vector<Force> forces;
    std::vector<Skipped> skipped;
    Pictures pictures;

    // Where it came from a table.
    std::optional<int> sheet;
    QStringList headers;
    std::vector<Column> columns;
    bool nameGuessed = false;
};

/// A list's file, opened: typed text, sheets, or an army builder's finished list.
using ListSource = std::variant<QString, Workbook, ArmyList>;

/// What a player has corrected about how a table is read.
struct Reading {
    std::optional<int> sheet;
    std::vector<Column> columns;
};

/// Goes by the bytes, not the file's name. These throw FileError.
ListSource openList(const QByteArray& bytes);
ArmyList readList(const ListSource& source, const Reading& reading = {});
/// Throws, with the reason, if the list has no units.
void checkHasUnits(const ArmyList& list);

/// A CSV file that reads back as the same armies.
QByteArray armiesCsv(const std::vector<Army>& armies);

} // namespace galloper
