#include "ui/muster/list_preview.h"

#include "ui/art/drawing.h"
#include "ui/widgets/controls.h"
#include "ui/words/names.h"

#include <QComboBox>
#include <QSpinBox>
#include <QStyledItemDelegate>

namespace galloper {

namespace {

enum Place { NamePlace, KindPlace, NumberPlace, DetailPlace };

QStringList typeNames() {
    QStringList names;
    for (const UnitType type : allUnitTypes)
        names << typeName(type);
    return names;
}

bool isUnit(const QModelIndex& index) {
    return index.parent().parent().isValid();
}

/// A unit's row has its type and strength; an army's or a command's has its general and his stars.
class Corrector : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& option,
                          const QModelIndex& index) const override {
        if (index.column() == KindPlace && isUnit(index)) {
            auto* types = new QComboBox(parent);
            types->addItems(typeNames());
            return types;
        }
        if (index.column() != NumberPlace)
            return index.column() == DetailPlace ? nullptr
                                                 : QStyledItemDelegate::createEditor(parent, option, index);
        QSpinBox* number = newSpinBox(1, isUnit(index) ? mostStrength : mostStars, 1);
        number->setParent(parent);
        return number;
    }

    QSize sizeHint(const QStyleOptionViewItem&, const QModelIndex&) const override { return {60, 30}; }
};

QTreeWidgetItem* newRow(const QStringList& cells) {
    auto* item = new QTreeWidgetItem(cells);
    item->setFlags(Qt::ItemIsEnabled | Qt::ItemIsEditable | Qt::ItemIsUserCheckable | Qt::ItemIsAutoTristate);
    item->setCheckState(NamePlace, Qt::Checked);
    return item;
}

QTreeWidgetItem* leaderRow(const std::string& name, const std::optional<General>& general) {
    QTreeWidgetItem* item = newRow(
        {qs(name), general ? qs(general->name) : QString(), general ? num(general->stars) : QString()});
    item->setFont(NamePlace, theme::sans(14, QFont::Bold));
    item->setForeground(KindPlace, theme::accent);
    item->setForeground(NumberPlace, theme::accent);
    return item;
}

QTreeWidgetItem* unitRow(const Unit& unit) {
    return newRow({qs(unit.name), typeName(unit.type), unit.strength ? num(*unit.strength) : QString(),
                   unitDetails(unit).simplified()});
}

void correct(std::string& name, std::optional<General>& general, const QTreeWidgetItem& item) {
    name = item.text(NamePlace).simplified().toStdString();
    General leader = general.value_or(General{});
    leader.name = item.text(KindPlace).simplified().toStdString();
    leader.stars = item.text(NumberPlace).isEmpty() ? usualStars : item.text(NumberPlace).toInt();
    general = leader.name.empty() ? std::nullopt : std::optional(leader);
}

Army::Group corrected(Army::Group group, const QTreeWidgetItem& item) {
    correct(group.name, group.general, item);
    const std::vector<Unit> units = std::exchange(group.units, {});
    for (int row = 0; row < item.childCount(); ++row) {
        const QTreeWidgetItem& line = *item.child(row);
        Unit unit = units[row];
        if (!line.text(NamePlace).simplified().isEmpty())
            unit.name = line.text(NamePlace).simplified().toStdString();
        unit.type = allUnitTypes[typeNames().indexOf(line.text(KindPlace))];
        if (!line.text(NumberPlace).isEmpty())
            unit.strength = line.text(NumberPlace).toInt();
        if (line.checkState(NamePlace) != Qt::Unchecked)
            group.units.push_back(unit);
    }
    return group;
}

} // namespace

ListPreview::ListPreview() {
    setAccessibleName(tr("Understood"));
    setHeaderLabels({tr("Name"), tr("Type, or general"), tr("Strength, stars"), tr("Details")});
    setItemDelegate(new Corrector(this));
    setUniformRowHeights(true);
    setRootIsDecorated(false);
    setItemsExpandable(false);
    setIndentation(16);
    setColumnWidth(NamePlace, 220);
    setColumnWidth(KindPlace, 135);
    setColumnWidth(NumberPlace, 105);
}

void ListPreview::present(const ArmyList& list, const Forces& forces, SideId side) {
    clear();
    armies_.clear();
    sideNames_.clear();
    side_ = side;
    for (const SideId id : forces.sideIds())
        sideNames_ << tr("To %1").arg(sideName(forces, id));
    for (int index = 0; index < std::ssize(list.forces); ++index) {
        const auto& [army, own] = list.forces[index];
        const bool placed = own && forces.has(*own) && list.forces.size() > 1;
        addForce(army, placed ? *own
                              : allSides[(indexOf(side) + std::min<qsizetype>(index, sideNames_.size() - 1)) %
                                         sideNames_.size()]);
    }
    expandAll();
}

void ListPreview::addForce(const Army& army, SideId side) {
    armies_.push_back(army);
    QTreeWidgetItem* top = leaderRow(army.name, army.commander);
    for (const Army::Group& group : army.commands) {
        QTreeWidgetItem* command = leaderRow(group.name, group.general);
        command->setText(DetailPlace, tr("%n unit(s)", "", static_cast<int>(group.units.size())));
        for (const Unit& unit : group.units)
            command->addChild(unitRow(unit));
        top->addChild(command);
    }
    for (const General& general : army.others)
        top->addChild(leaderRow(tr("(in reserve)").toStdString(), general));
    addTopLevelItem(top);
    auto* sides = new QComboBox;
    sides->addItems(sideNames_);
    sides->setAccessibleName(tr("Side"));
    sides->setCurrentIndex(indexOf(side));
    setItemWidget(top, DetailPlace, sides);
}

void ListPreview::addUnit(const QString& name) {
    if (armies_.empty() || armies_.back().commands.empty())
        addForce({.commands = {{}}}, side_);
    std::vector<Army::Group>& groups = armies_.back().commands;
    groups.back().units.push_back({.name = name.toStdString()});
    QTreeWidgetItem* row = unitRow(groups.back().units.back());
    topLevelItem(topLevelItemCount() - 1)->child(static_cast<int>(groups.size()) - 1)->addChild(row);
    expandAll();
    scrollToItem(row);
}

std::vector<std::pair<SideId, Army>> ListPreview::armies() const {
    std::vector<std::pair<SideId, Army>> chosen;
    for (int index = 0; index < topLevelItemCount(); ++index) {
        QTreeWidgetItem* top = topLevelItem(index);
        Army army = armies_[index];
        correct(army.name, army.commander, *top);
        const std::vector<Army::Group> groups = std::exchange(army.commands, {});
        const std::vector<General> others = std::exchange(army.others, {});
        for (std::size_t row = 0; row < groups.size() + others.size(); ++row) {
            const QTreeWidgetItem& line = *top->child(static_cast<int>(row));
            const bool command = row < groups.size();
            const Army::Group group =
                corrected(command ? groups[row] : Army::Group{.general = others[row - groups.size()]}, line);
            if (line.checkState(NamePlace) != Qt::Unchecked && command)
                army.commands.push_back(group);
            else if (line.checkState(NamePlace) != Qt::Unchecked && group.general)
                army.others.push_back(*group.general);
        }
        if (top->checkState(NamePlace) != Qt::Unchecked)
            chosen.emplace_back(
                allSides[static_cast<QComboBox*>(itemWidget(top, DetailPlace))->currentIndex()], army);
    }
    return chosen;
}

} // namespace galloper
