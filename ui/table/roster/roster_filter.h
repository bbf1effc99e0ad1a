#pragma once

#include "core/forces/forces.h"

#include <QSortFilterProxyModel>

#include <set>

namespace galloper {

class RosterModel;

/// The rows of a roster that show: all but the units of folded commands, or else the units that are sought.
class RosterFilter : public QSortFilterProxyModel {
public:
    RosterFilter(RosterModel* roster, QObject* parent);

    /// Shows only the units whose names hold the text, folded or not. No text ends the search.
    void find(const QString& text);
    void foldOnly(const std::vector<CommandId>& commands);
    void setFolded(CommandId command, bool folded);
    bool isFolded(CommandId command) const { return folded_.contains(command); }

    QVariant data(const QModelIndex& index, int role) const override;

protected:
    bool filterAcceptsRow(int row, const QModelIndex& parent) const override;

private:
    const RosterModel* roster_;
    std::set<CommandId> folded_;
    QString wanted_;
};

} // namespace galloper
