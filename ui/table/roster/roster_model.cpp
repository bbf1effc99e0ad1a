#include "ui/table/roster/roster_model.h"

#include "core/battle/game/solo_secrets.h"
#include "ui/prompts/unit_hiding.h"
#include "ui/prompts/unit_status.h"
#include "ui/widgets/controls.h"
#include "ui/words/names.h"

namespace galloper {
namespace {

std::vector<RosterLine> markerLines(const View& view, SideId side) {
    const solo::Opponent* opponent = opponentFor(view.opponents, side);
    if (!opponent || !opponent->blinds || opponent->intentions)
        return {};
    if (!opponent->deployed)
        return {{.heading = hiddenTroopsName(), .isHidden = true}};
    std::vector<RosterLine> lines;
    for (int place = 0; place < count(opponent->markers); ++place) {
        const solo::Blind& marker = opponent->markers[place];
        const QString zone = marker.zone ? qs(referenceOf(*marker.zone)) : QString();
        if (!marker.seen)
            lines.push_back({.heading = dotted({RosterModel::tr("Marker %1").arg(place + 1), zone}),
                             .isHidden = true,
                             .marker = place});
    }
    return lines;
}

QVariant hiddenDatum(const RosterLine& line, int role) {
    switch (role) {
    case Qt::DisplayRole:
        return line.heading;
    case RosterModel::HiddenDatum:
        return true;
    case RosterModel::MarkerDatum:
        return line.marker ? QVariant(*line.marker) : QVariant();
    case Qt::AccessibleDescriptionRole:
    case Qt::ToolTipRole:
        return line.marker
                   ? RosterModel::tr("It may hide troops, or nothing. Reveal it when your troops can see it.")
                   : RosterModel::tr("They will deploy under markers.");
    default:
        return {};
    }
}

} // namespace

void RosterModel::present(const View& view, SideId side) {
    const Forces& forces = *view.forces;
    std::vector<RosterLine> lines;
    const std::vector<CommandId> commands = commandsOf(forces, side);
    for (const CommandId command : commands) {
        if (isUnseen(view, command))
            continue;
        const General* general = generalAt(forces, command);
        const bool isNamed = !forces[command].name.empty();

        if (commands.size() > 1 || general || isNamed)
            lines.push_back({.command = command, .heading = commandName(forces, command)});
        for (const UnitId id : unitsOf(forces, command))
            if (!isUnseen(view, id))
                lines.push_back({.command = command,
                                 .unit = forces[id],
                                 .strength = moraleOf(view, id)
                                                 ? strengthShown(view, forces[id])
                                                 : tr("strength %1").arg(strengthText(forces[id]))});
    }
    std::ranges::move(markerLines(view, side), std::back_inserter(lines));
    updateRows(std::move(lines));
}

std::optional<UnitId> RosterModel::unitAt(const QModelIndex& index) {
    const QVariant id = index.data(UnitDatum);
    return id.isValid() ? std::optional(UnitId{id.toInt()}) : std::nullopt;
}

CommandId RosterModel::commandAt(const QModelIndex& index) {
    return CommandId{index.data(CommandDatum).toInt()};
}

bool RosterModel::isHiddenAt(const QModelIndex& index) {
    return index.data(HiddenDatum).toBool();
}

std::optional<int> RosterModel::markerAt(const QModelIndex& index) {
    const QVariant place = index.data(MarkerDatum);
    return place.isValid() ? std::optional(place.toInt()) : std::nullopt;
}

QVariant RosterModel::datum(const RosterLine& line, int role) const {
    if (line.isHidden)
        return hiddenDatum(line, role);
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
        return line.strength;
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
