#include "ui/widgets/figure_table.h"

#include "core/lists/sheet.h"
#include "core/match.h"
#include "ui/widgets/controls.h"

#include <QApplication>
#include <QClipboard>
#include <QHeaderView>

namespace galloper {

FigureTable::FigureTable() {
    setEditTriggers(NoEditTriggers);
    setSelectionMode(NoSelection);
    setTabKeyNavigation(false);
    setWordWrap(false);
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(26);
    horizontalHeader()->setTextElideMode(Qt::ElideRight);
}

void FigureTable::present(const QList<QStringList>& rows) {
    clear();
    setRowCount(std::max(0, count(rows) - 1));
    setColumnCount(count(rows.value(0)));
    setHorizontalHeaderLabels(rows.value(0));
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    if (columnCount() > 0)
        horizontalHeader()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    for (int row = 1; row < rows.size(); ++row) {
        for (int column = 0; column < rows[row].size(); ++column) {
            auto* cell = new QTableWidgetItem(rows[row][column]);
            cell->setToolTip(plainTip(cell->text()));
            cell->setTextAlignment(column == 0 || columnCount() == 2 ? Qt::AlignLeft | Qt::AlignVCenter
                                                                     : Qt::AlignCenter);
            setItem(row - 1, column, cell);
        }
    }
}

void copyRows(const QList<QStringList>& rows) {
    QApplication::clipboard()->setText(QString::fromUtf8(csvOf(rows, '\t').mid(3)));
}

} // namespace galloper
