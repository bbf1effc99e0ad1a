#pragma once

#include "core/battle/game/view.h"
#include "ui/widgets/list_model.h"

namespace galloper {

/// A command's heading, one of its units, or what stands for hidden troops.
struct RosterLine {
    CommandId command{};
    QString heading;
    std::optional<Unit> unit;
    QString strength;
    bool isHidden = false;
    std::optional<int> marker; ///< Hidden troops have none before they have deployed.
    bool operator==(const RosterLine&) const = default;
};

/// A side's units, command by command. A lone command with no name or general has no heading. Units that the
/// seat has not seen are left out, and their markers come last.
class RosterModel : public ListModel<RosterLine> {
    Q_OBJECT
public:
    /// It is RosterFilter that gives FoldedDatum.
    enum Datum { UnitDatum = Qt::UserRole, CommandDatum, FoldedDatum, HiddenDatum, MarkerDatum };
    using ListModel::ListModel;

    void present(const View& view, SideId side);

    // These also take an index of a filter over the model.
    /// Nothing, for a heading or hidden troops.
    static std::optional<UnitId> unitAt(const QModelIndex& index);
    static CommandId commandAt(const QModelIndex& index);
    static bool isHiddenAt(const QModelIndex& index);
    static std::optional<int> markerAt(const QModelIndex& index);

protected:
    QVariant datum(const RosterLine& line, int role) const override;
};

} // namespace galloper
