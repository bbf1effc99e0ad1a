#pragma once

#include "core/forces/forces.h"
#include "ui/widgets/list_model.h"

namespace galloper {

/// A command's heading, or one of its units.
struct RosterLine {
    CommandId command{};
    QString heading;
    std::optional<Unit> unit;
    bool operator==(const RosterLine&) const = default;
};

/// A side's units, command by command. A lone command with no name or general has no heading.
class RosterModel : public ListModel<RosterLine> {
    Q_OBJECT
public:
    /// It is RosterFilter that gives FoldedDatum.
    enum Datum { UnitDatum = Qt::UserRole, CommandDatum, FoldedDatum };
    using ListModel::ListModel;

    void present(const Forces& forces, SideId side);

    // These also take an index of a filter over the model.
    /// Nothing, for a heading.
    static std::optional<UnitId> unitAt(const QModelIndex& index);
    static CommandId commandAt(const QModelIndex& index);

protected:
    QVariant datum(const RosterLine& line, int role) const override;
};

} // namespace galloper
