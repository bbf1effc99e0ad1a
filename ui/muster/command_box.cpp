#include "ui/muster/command_box.h"

#include "core/battle/game/solo_secrets.h"
#include "core/match.h"
#include "ui/art/album.h"
#include "ui/art/drawing.h"
#include "ui/muster/general_card.h"
#include "ui/muster/player_field.h"
#include "ui/muster/unit_list.h"
#include "ui/session/viewer.h"
#include "ui/words/rules/forms.h"

#include <QDragEnterEvent>

namespace galloper {

CommandBox::CommandBox(Viewer& viewer, const Library& library)
    : viewer_(viewer), general_(new GeneralCard(viewer)), units_(new UnitList(viewer, library)) {
    setAcceptDrops(true);
    name_ = new InlineText(theme::sans(12, QFont::DemiBold), [this](const QString& name) {
        Command command = viewer_.forces()[command_];
        command.name = name.toStdString();
        viewer_.muster({command});
    });
    name_->setAccessibleName(tr("The command's name"));
    player_ = newPlayerField([this](const std::string& player) {
        Command command = viewer_.forces()[command_];
        command.player = player;
        viewer_.muster({command});
    });
    player_->setAccessibleName(tr("The command's player"));
    player_->setFixedWidth(64);
    player_->setPlaceholderText(tr("Player"));
    general_->setMinimumWidth(160);
    disband_ = newButton("×", Role::Plain, [this] { viewer_.muster(disband(viewer_.forces(), command_)); });
    disband_->setToolTip(tr("Remove this command. Its units join another."));
    disband_->setFixedHeight(22);
    disband_->setAccessibleName(disband_->toolTip());

    QVBoxLayout* column = columnIn(this, 4, 2);
    column->addLayout(rowOf({name_, player_, disband_}, 0));
    column->addWidget(general_);
    column->addSpacing(6);
    column->addWidget(units_);
    column->addWidget(newButton(tr("+ Add a unit"), Role::Plain, [this] { addUnit(); }));
    column->addStretch();
}

void CommandBox::present(CommandId command) {
    const Forces& forces = viewer_.forces();
    command_ = command;
    name_->setPlaceholderText(commandName(forces, command));
    name_->present(qs(forces[command].name));
    const bool isOneOfSeveral = commandsOf(forces, forces[command].side).size() > 1;
    player_->present(qs(forces[command].player));
    player_->setVisible((isOneOfSeveral && isPlayedByCommands(viewer_.rules())) ||
                        !forces[command].player.empty());
    disband_->setVisible(isOneOfSeveral);
    general_->showPost(command);
    std::vector<UnitId> units = unitsOf(forces, command);
    if (!viewer_.showsUnseen())
        std::erase_if(units, [this](UnitId unit) { return isUnseen(viewer_.view(), unit); });
    units_->present(units);
}

void CommandBox::addUnit() {
    // Finishes any name that is being typed.
    units_->setFocus();
    const Forces& forces = viewer_.forces();
    const SideId side = forces[command_].side;
    int number = count(unitsOf(forces, side)) + 1;
    while (std::ranges::any_of(forces.units, [&](const Unit& unit) {
        return !unit.struckOff && unit.name == defaultUnitName(side, number);
    }))
        ++number;
    const Unit unit{nextUnitId(forces), command_, defaultUnitName(side, number)};
    if (viewer_.muster({unit}))
        units_->editLastName();
}

void CommandBox::invite(const DragPayload::Load* load) {
    const auto* units = load ? std::get_if<std::vector<UnitId>>(load) : nullptr;
    inviting_ = units && isVisible() && !transfer(viewer_.forces(), *units, command_).empty();
    hovered_ = false;
    update();
}

void CommandBox::paintEvent(QPaintEvent*) {
    Brush painter(this);
    if (inviting_ && hovered_)
        fillRounded(painter, rect(), 8, theme::glow);
    if (inviting_)
        outlineRounded(painter, rect(), 8, invitingPen());
}

void CommandBox::dragEnterEvent(QDragEnterEvent* event) {
    hovered_ = DragPayload::in<std::vector<UnitId>>(event->mimeData()) || offersPicture(event->mimeData());
    event->setAccepted(hovered_);
    update();
}

void CommandBox::dragMoveEvent(QDragMoveEvent* event) {
    scrollToward(this, event->position().toPoint());
}

void CommandBox::dragLeaveEvent(QDragLeaveEvent*) {
    hovered_ = false;
    update();
}

void CommandBox::dropEvent(QDropEvent* event) {
    if (const auto* units = DragPayload::in<std::vector<UnitId>>(event->mimeData())) {
        viewer_.muster(transfer(viewer_.forces(), *units, command_));
    } else if (const std::optional<UnitId> id =
                   units_->unitAt(units_->mapFrom(this, event->position().toPoint()))) {
        viewer_.file().attempt([&] {
            Unit unit = viewer_.forces()[*id];
            unit.picture = addPicture(pictureIn(event->mimeData()));
            viewer_.muster({unit});
        });
    }
}

} // namespace galloper
