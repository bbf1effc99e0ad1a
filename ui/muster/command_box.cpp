#include "ui/muster/command_box.h"

#include "core/match.h"
#include "ui/muster/general_card.h"
#include "ui/widgets/form.h"
#include "ui/widgets/unit_row.h"
#include "ui/window/session.h"
#include "ui/words/names.h"

#include <QComboBox>
#include <QListWidget>
#include <QMenu>
#include <QSpinBox>
#include <QStyledItemDelegate>

#include <algorithm>

namespace galloper {
namespace {

UnitId unitOf(const QModelIndex& index) {
    return UnitId{index.data(Qt::UserRole).toInt()};
}

class MusterRow : public QStyledItemDelegate {
public:
    MusterRow(Session& session, QObject* parent) : QStyledItemDelegate(parent), session_(session) {}

    QSize sizeHint(const QStyleOptionViewItem&, const QModelIndex&) const override {
        return {100, unitRowHeight};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        painter->setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        const Unit& unit = session_.forces()[unitOf(index)];
        const bool lit = option.state & (QStyle::State_MouseOver | QStyle::State_HasFocus);
        drawUnitName(*painter, drawUnitRow(*painter, option.rect.adjusted(0, 0, 0, -3), unit, lit), unit);
    }

    void updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                              const QModelIndex&) const override {
        editor->setGeometry(option.rect.adjusted(36, 0, 0, -3));
    }

    void setModelData(QWidget* editor, QAbstractItemModel*, const QModelIndex& index) const override {
        const std::string name = static_cast<QLineEdit*>(editor)->text().simplified().toStdString();
        if (name.empty() || !session_.forces().has(unitOf(index)))
            return;
        Unit unit = session_.forces()[unitOf(index)];
        if (std::exchange(unit.name, name) != name)
            session_.muster({unit});
    }

private:
    Session& session_;
};

} // namespace

CommandBox::CommandBox(Session& session)
    : session_(session), general_(new GeneralCard(session)), units_(new QListWidget) {
    name_ = new InlineText(theme::sans(12, QFont::DemiBold), [this](const QString& name) {
        Command command = session_.forces()[command_];
        command.name = name.toStdString();
        session_.muster({command});
    });
    name_->setAccessibleName(tr("The command's name"));
    disband_ = newButton("×", Role::Plain, [this] { session_.muster(disband(session_.forces(), command_)); });
    disband_->setToolTip(tr("Remove this command. Its units join another."));
    disband_->setFixedHeight(22);

    units_->setItemDelegate(new MusterRow(session, units_));
    units_->setAccessibleName(tr("Units"));
    units_->setMouseTracking(true);
    units_->setUniformItemSizes(true);
    units_->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    units_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    units_->setContextMenuPolicy(Qt::CustomContextMenu);
    units_->setToolTip(tr("Click a name to change it, or a symbol for its type and strength"));
    connect(units_, &QListWidget::customContextMenuRequested, this, &CommandBox::showUnitMenu);
    connect(units_, &QListWidget::clicked, this, [this](const QModelIndex& index) {
        if (units_->mapFromGlobal(QCursor::pos()).x() < unitRowHeight)
            editUnit(unitOf(index));
        else if (!units_->isPersistentEditorOpen(units_->item(index.row())))
            units_->edit(index);
    });

    QVBoxLayout* column = columnIn(this, 0, 2);
    column->addLayout(rowOf({name_, disband_}, 0));
    column->addWidget(general_);
    column->addSpacing(6);
    column->addWidget(units_);
    column->addWidget(newButton(tr("+ Add a unit"), Role::Plain, [this] { addUnit(); }));
    column->addStretch();
}

void CommandBox::present(CommandId command) {
    const Forces& forces = session_.forces();
    command_ = command;
    name_->setPlaceholderText(commandName(forces, command));
    name_->present(qs(forces[command].name));
    disband_->setVisible(commandsOf(forces, forces[command].side).size() > 1);
    general_->showPost(command);
    // Rows are reused, so that a name being typed is not pulled from under the player.
    const std::vector<UnitId> units = unitsOf(forces, command);
    while (units_->count() > count(units))
        delete units_->takeItem(units_->count() - 1);
    for (int row = 0; row < count(units); ++row) {
        QListWidgetItem* item = row < units_->count() ? units_->item(row) : new QListWidgetItem(units_);
        item->setData(Qt::UserRole, static_cast<int>(units[row]));
        item->setText(qs(forces[units[row]].name));
        item->setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsEditable);
    }
    units_->setFixedHeight(count(units) * unitRowHeight);
    units_->viewport()->update();
}

void CommandBox::addUnit() {
    // Finishes any name that is being typed.
    units_->setFocus();
    const Forces& forces = session_.forces();
    const SideId side = forces[command_].side;
    int number = count(unitsOf(forces, side)) + 1;
    while (std::ranges::any_of(forces.units, [&](const Unit& unit) {
        return !unit.struckOff && unit.name == defaultUnitName(side, number);
    }))
        ++number;
    Unit unit{nextUnitId(forces), command_, defaultUnitName(side, number)};
    if (std::ranges::any_of(forces.units, [](const Unit& other) { return other.strength.has_value(); }))
        unit.strength = usualStrength(unit.type);
    if (!session_.muster({unit}))
        return;
    units_->setCurrentRow(units_->count() - 1);
    units_->editItem(units_->currentItem());
}

template <class Edit>
void CommandBox::changeUnit(UnitId id, Edit edit) {
    Unit unit = session_.forces()[id];
    edit(unit);
    if (unit != session_.forces()[id])
        session_.muster({unit});
}

void CommandBox::editUnit(UnitId id) {
    const Unit& unit = session_.forces()[id];
    auto* form = new Form(this, tr("The unit"));
    QLineEdit* name = form->add(tr("Name"), new QLineEdit(qs(unit.name)));
    QComboBox* type = form->add(tr("Type"), new QComboBox);
    for (const UnitType kind : allUnitTypes)
        type->addItem(typeName(kind));
    type->setCurrentIndex(static_cast<int>(unit.type));
    QSpinBox* strength = form->add(tr("Strength"), newSpinBox(0, mostStrength, unit.strength.value_or(0)));
    strength->setSpecialValueText(tr("Not used"));
    form->ask(tr("Keep"), [this, id, name, type, strength] {
        strength->interpretText();
        changeUnit(id, [&](Unit& edited) {
            if (!name->text().simplified().isEmpty())
                edited.name = name->text().simplified().toStdString();
            edited.type = allUnitTypes[type->currentIndex()];
            edited.strength = strength->value() > 0 ? std::optional(strength->value()) : std::nullopt;
        });
    });
}

void CommandBox::showUnitMenu(QPoint where) {
    const QModelIndex index = units_->indexAt(where);
    if (!index.isValid())
        return;
    const UnitId id = unitOf(index);
    const Forces& forces = session_.forces();
    QMenu* menu = newMenu(this);
    menu->addAction(tr("Name, type and strength…"), this, [this, id] { editUnit(id); });
    for (const CommandId other : commandsOf(forces, forces[command_].side))
        if (other != command_)
            menu->addAction(
                plainItem(tr("Move to %1").arg(commandName(forces, other))), this,
                [this, id, other] { changeUnit(id, [other](Unit& unit) { unit.command = other; }); });
    menu->addSeparator();
    menu->addAction(tr("Remove from the muster"), this,
                    [this, id] { changeUnit(id, [](Unit& unit) { unit.struckOff = true; }); });
    menu->popup(units_->viewport()->mapToGlobal(where));
}

} // namespace galloper
