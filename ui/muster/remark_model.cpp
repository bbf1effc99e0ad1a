#include "ui/muster/remark_model.h"

#include "ui/widgets/controls.h"
#include "ui/words/play/objections.h"

namespace galloper {

QString RemarkModel::take(int row) {
    QString text = rows()[row].text.simplified();
    eraseRows(row, row);
    return text;
}

QVariant RemarkModel::datum(const LineRemark& line, int role) const {
    return role == Qt::DisplayRole   ? remarkOnLine(line)
           : role == Qt::ToolTipRole ? plainTip(remarkOnLine(line))
                                     : QVariant();
}

} // namespace galloper
