#include "ui/table/solo/wings_box.h"

#include "ui/session/viewer.h"
#include "ui/table/choice_controls.h"
#include "ui/words/play/solo.h"

#include <QGridLayout>

namespace galloper {

namespace {

QPushButton* smallButton(Viewer& viewer, const Choice& choice) {
    QPushButton* button = buttonFor(viewer, choice, Role::Ordinary);
    button->setStyleSheet("padding: 2px 5px; font-size: 12px");
    return button;
}

/// While it stays the same, the buttons need not be made again.
QStringList textOf(const WingsPrompt& prompt) {
    QStringList text{prompt.caption};
    for (const WingLine& wing : prompt.wings)
        text << wing.label << wing.units << std::ranges::find(wing.contacts, true, &Choice::isOn)->label;
    for (const Choice& marker : prompt.markers)
        text << marker.label;
    return text;
}

} // namespace

WingsBox::WingsBox(Viewer& viewer, SideId side)
    : viewer_(viewer), side_(side), column_(columnIn(this, 0, 2)) {
    hide();
    connect(&viewer, &Viewer::changed, this, &WingsBox::refresh);
}

void WingsBox::refresh() {
    const std::optional<WingsPrompt>& prompt = viewer_.prompt().sides[side_].wings;
    const QStringList text = prompt ? textOf(*prompt) : QStringList();
    setVisible(prompt.has_value());
    if (std::exchange(shown_, text) == text || !prompt)
        return;
    const KeptFocus focus(this);
    clear(column_);
    column_->addWidget(newLabel(prompt->caption, Role::Caption));
    for (const WingLine& wing : prompt->wings)
        column_->addLayout(rowFor(wing));
    column_->addLayout(gridOf(prompt->markers));
}

QLayout* WingsBox::rowFor(const WingLine& wing) {
    QLabel* label = newLabel(wing.label);
    label->setFont(theme::legible(theme::sans(13)));
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    setTip(label, labelled(wing.name, wing.units));
    if (!wing.isACommand) {
        label->setFont(theme::legible(theme::sans(11)));
        label->setText(label->text() + u'\n' +
                       label->fontMetrics().elidedText(wing.units, Qt::ElideRight, 125));
    }
    QHBoxLayout* row = rowOf({label}, 2);
    row->setStretch(0, 1);
    for (const Choice& contact : wing.contacts) {
        QPushButton* button = smallButton(viewer_, contact);
        // A click has ticked the button, even if it was refused.
        connect(button, &QPushButton::clicked, this, [this] {
            shown_.clear();
            refresh();
        });
        button->setAttribute(Qt::WA_TransparentForMouseEvents, button->isChecked());
        button->setAccessibleName(labelled(wing.name, contact.label));
        row->addWidget(button);
    }
    return row;
}

QLayout* WingsBox::gridOf(const Choices& markers) {
    constexpr int columns = 3;
    auto* grid = new QGridLayout;
    grid->setSpacing(2);
    for (const Choice& marker : markers) {
        QPushButton* button = smallButton(viewer_, marker);
        button->setAccessibleName(marker.reason);
        grid->addWidget(button, grid->count() / columns, grid->count() % columns);
    }
    return grid;
}

} // namespace galloper
