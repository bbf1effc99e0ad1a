#pragma once

#include <QTableWidget>

namespace galloper {

/// A header and rows of text, to be read and copied.
class FigureTable : public QTableWidget {
public:
    FigureTable();
    void present(const QList<QStringList>& rows);
};

/// Puts rows on the clipboard as a spreadsheet would.
void copyRows(const QList<QStringList>& rows);

} // namespace galloper
