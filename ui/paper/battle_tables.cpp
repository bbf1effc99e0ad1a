#include "ui/paper/battle_tables.h"

#include "core/match.h"
#include "ui/words/names.h"
#include "ui/words/report/narrative.h"

namespace galloper {
namespace {

QStringList lossesRow(const Forces& forces, const QString& name, const std::vector<UnitId>& units) {
    int whole = 0;
    int left = 0;
    int gone = 0;
    for (const UnitId unit : units) {
        whole += strengthOf(forces[unit]);
        left += strengthLeft(forces[unit]);
        gone += isLost(forces[unit]) ? 1 : 0;
    }
    const auto outOf = [](int part, int all) { return Words::tr("%1 of %2").arg(part).arg(all); };
    return {name, outOf(gone, count(units)), outOf(whole - left, whole),
            Words::tr("%1%").arg(qRound(100.0 * (whole - left) / std::max(1, whole)))};
}

/// Fills two columns of a table, from this one.
void addSide(Document::Table& table, int column, const Account& account, SideId side) {
    const Forces& forces = *account.view.forces;
    const bool strengths = usesStrength(forces);
    int row = 0;
    const auto add = [&](const QString& name, const QString& strength) {
        table.rows.resize(std::max(count(table.rows), row + 1), QStringList(5));
        table.rows[row][column] = name;
        table.rows[row++][column + 1] = strengths ? strength : QString();
    };
    add(dotted({sideTitle(forces, side), playedBy(forces[side].player)}),
        num(strengthLeft(forces, side)) + u'/' + num(strengthOf(forces, side)));
    for (const Spell<General>& spell : commandersOf(account, side))
        add(spell.first == 1 && spell.last >= account.view.turn
                ? Words::tr("In command: %1").arg(named(spell.thing.name))
                : Words::tr("In command: %1 (%2)")
                      .arg(named(spell.thing.name), turnsName(spell.first, spell.last)),
            {});
    const std::vector<CommandId> commands = commandsOf(forces, side);
    for (const CommandId command : commands) {
        const General* general = generalAt(forces, command);
        const QString player = playedBy(forces[command].player);
        if (commands.size() > 1 || general || !forces[command].name.empty() || !player.isEmpty()) {
            table.bold.emplace(row, column);
            add(dotted({commandName(forces, command),
                        general && !forces[command].name.empty() ? named(general->name) : QString(), player}),
                {});
        }
        for (const UnitId unit : unitsOf(forces, command))
            add(isLost(forces[unit]) ? Words::tr("%1 (lost)").arg(named(forces[unit].name))
                                     : named(forces[unit].name),
                strengthText(forces[unit]));
    }
}

} // namespace

Document::Table lossesTable(const Forces& forces, LossesBy by) {
    Document::Table table{
        {{Words::tr("Losses"), Words::tr("Units"), Words::tr("Strength"), Words::tr("Share")}},
        Document::Table::Style::Figures,
        {49, 17, 21, 13}};
    for (const SideId side : forces.sideIds()) {
        table.bold.emplace(count(table.rows), 0);
        table.rows << lossesRow(forces, sideName(forces, side), unitsOf(forces, side));
        if (const std::vector<CommandId> commands = commandsOf(forces, side);
            by == LossesBy::Command && commands.size() > 1)
            for (const CommandId command : commands)
                table.rows << lossesRow(forces, u'\u2003' + commandName(forces, command),
                                        unitsOf(forces, command));
    }
    return table;
}

std::vector<Document::Table> ordersOfBattle(const Account& account) {
    std::vector<Document::Table> tables;
    for (const SideId side : account.view.forces->sideIds()) {
        if (indexOf(side) % 2 == 0)
            tables.push_back({.style = Document::Table::Style::Pairs, .widths = {38, 10, 4, 38, 10}});
        addSide(tables.back(), indexOf(side) % 2 * 3, account, side);
    }
    return tables;
}

} // namespace galloper
