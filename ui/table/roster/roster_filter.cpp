#include "ui/table/roster/roster_filter.h"

#include "ui/table/roster/roster_model.h"
#include "ui/words/names.h"

namespace galloper {

RosterFilter::RosterFilter(RosterModel* roster, QObject* parent)
    : QSortFilterProxyModel(parent), roster_(roster) {
    setSourceModel(roster);
}

void RosterFilter::find(const QString& text) {
    wanted_ = searchKey(text.simplified());
    invalidate();
}

void RosterFilter::foldOnly(const std::vector<CommandId>& commands) {
    folded_ = {commands.begin(), commands.end()};
    invalidate();
}

void RosterFilter::setFolded(CommandId command, bool folded) {
    if (folded == isFolded(command))
        return;
    if (folded)
        folded_.insert(command);
    else
        folded_.erase(command);
    invalidate();
}

QVariant RosterFilter::data(const QModelIndex& index, int role) const {
    return role == RosterModel::FoldedDatum ? isFolded(RosterModel::commandAt(index))
                                            : QSortFilterProxyModel::data(index, role);
}

bool RosterFilter::filterAcceptsRow(int row, const QModelIndex&) const {
    const RosterLine& line = roster_->rows()[row];
    if (wanted_.isEmpty())
        return !line.unit || !isFolded(line.command);
    return line.unit && searchKey(qs(line.unit->name)).contains(wanted_);
}

} // namespace galloper
