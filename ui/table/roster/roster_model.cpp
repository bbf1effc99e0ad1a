#include "ui/table/roster/roster_model.h"

#include "ui/widgets/controls.h"
#include "ui/words/names.h"

namespace galloper {

void RosterModel::present(const Forces& forces, SideId side) {
    std::vector<RosterLine> lines;
    const std::vector<CommandId> commands = commandsOf(forces, side);
    for (const CommandId command : commands) {
        const General* general = generalAt(forces, command);
        const bool isNamed = !forces[command].name.empty();

        if (commands.size() > 1 || general || isNamed)
            lines.push_back({.command = command, .heading = commandName(forces, command)});
        for (const UnitId id : unitsOf(forces, command))
            lines.push_back({.command = command, .unit = forces[id]});
    }
    updateRows(std::move(lines));
}

std::optional<UnitId> RosterModel::unitAt(const QModelIndex& index) {
    const QVariant id = index.data(UnitDatum);
    return id.isValid() ? std::optional(UnitId{id.toInt()}) : std::nullopt;
}

CommandId RosterModel::commandAt(const QModelIndex& index) {
    return CommandId{index.data(CommandDatum).toInt()};
}

QVariant RosterModel::datum(const RosterLine& line, int role) const {
    if (role == CommandDatum)
        return static_cast<int>(line.command);
    if (!line.unit)
        return role == Qt::DisplayRole ? line.heading : QVariant();
    const Unit& unit = *line.unit;
    switch (role) {
    case UnitDatum:
        return static_cast<int>(unit.id);
    case Qt::DisplayRole:
        return qs(unit.name);
    case Qt::AccessibleDescriptionRole:
        return tr("strength %1").arg(strengthText(unit));
    case Qt::ToolTipRole:
        return plainTip(dotted({qs(unit.name), stateNames(unit), qs(unit.order), unitDetails(unit)}) + u'\n' +
                        (isWaiting(unit) ? tr("Click to bring it on now")
                                         : tr("Click its name to tick it off, a dot for a loss, or its "
                                              "symbol for states and more.")));
    default:
        return {};
    }
}

} // namespace galloper
