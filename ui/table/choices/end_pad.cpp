#include "ui/table/choices/end_pad.h"

#include "ui/art/theme.h"
#include "ui/report/notes.h"
#include "ui/session/viewer.h"
#include "ui/table/field/field_picture.h"
#include "ui/widgets/controls.h"
#include "ui/words/names.h"
#include "ui/words/report/aftermath.h"

#include <QGridLayout>
#include <QScrollArea>

namespace galloper {

EndPad::EndPad(Viewer& viewer) : viewer_(viewer), sides_(new QGridLayout) {
    auto* losses = new QWidget;
    losses->setLayout(sides_);
    sides_->setContentsMargins(0, 6, 0, 0);
    sides_->setSpacing(theme::gap);
    sides_->setAlignment(Qt::AlignTop);

    const auto big = [this](const QString& text, Role role, void (EndPad::*signal)()) {
        QPushButton* button = newButton(text, role, [this, signal] { emit(this->*signal)(); });
        button->setMinimumHeight(48);
        return button;
    };
    sequels_ = {big(tr("A rematch"), Role::Ordinary, &EndPad::rematchWanted),
                big(tr("The next battle, with the survivors…"), Role::Primary, &EndPad::sequelWanted)};
    sequels_.front()->setToolTip(tr("The same armies again, as they were mustered"));
    toMap_ = big(tr("Take the result to the map"), Role::Primary, &EndPad::mapWanted);
    toMap_->hide();
    QVBoxLayout* column = columnIn(this, 0, 8);
    auto* field = new FieldPicture(viewer);
    field->hide();
    connect(&viewer, &Viewer::changed, field,
            [&viewer, field] { field->setVisible(viewer.view().sketch.has_value()); });
    QHBoxLayout* above = rowOf({field, newScrollArea(losses)}, theme::gap);
    above->setStretch(0, 7);
    above->setStretch(1, 3);
    column->addLayout(above, 1);
    column->addLayout(rowOf(
        {big(tr("The report"), Role::Ordinary, &EndPad::reportWanted), sequels_[0], sequels_[1], toMap_}));
    column->addLayout(rowOf(
        {stretch, newButton(tr("Change the result…"), Role::Link, [this] { askToEndBattle(this, viewer_); }),
         newButton(tr("Open it again, and play on"), Role::Link, [this] { viewer_.submit(Result{}); }),
         stretch}));
    connect(&viewer, &Viewer::changed, this, &EndPad::refresh);
}

void EndPad::offerSequels(bool offered) {
    for (QWidget* button : sequels_)
        button->setVisible(offered);
    toMap_->setVisible(!offered);
}

void EndPad::refresh() {
    if (!viewer_.view().result.ended)
        return;
    const Forces& forces = viewer_.forces();
    clear(sides_);
    const int columns = viewer_.view().sketch ? 1 : 2;
    for (const SideId side : forces.sideIds()) {
        const Figures& total = viewer_.view().log.totals[side];
        QWidget* box = newFrame(Role::Box);
        QLabel* name = newParagraph(sideTitle(forces, side));
        name->setFont(theme::serif(20));
        QVBoxLayout* column = columnIn(box, 16, 7);
        column->addWidget(name);
        for (const QString& line : casualtiesText(forces, side)) {
            QLabel* label = newParagraph(line);
            label->setFont(theme::legible(theme::sans(16)));
            column->addWidget(label);
        }
        column->addWidget(
            newParagraph(dotted({tr("%n activation(s)", "", total.activations),
                                 forces[side].record.empty()
                                     ? QString()
                                     : tr("Before this battle: %1").arg(recordText(forces[side].record))}),
                         Role::Quiet));
        column->addStretch();
        sides_->addWidget(box, indexOf(side) / columns, indexOf(side) % columns);
    }
    sides_->setColumnStretch(0, 1);
    sides_->setColumnStretch(1, columns - 1);
}

} // namespace galloper
