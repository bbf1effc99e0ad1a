#include "ui/table/choice_controls.h"

#include "ui/session/viewer.h"

#include <QKeyEvent>
#include <QMenu>

namespace galloper {

QPushButton* buttonFor(Viewer& viewer, const Choice& choice, Role role) {
    QPushButton* button = newButton(choice.label, role, [&viewer, choice] { viewer.choose(choice); });
    button->setEnabled(choice.does.has_value());
    button->setCheckable(choice.isOn.has_value());
    button->setChecked(choice.isOn.value_or(false));
    if (!choice.reason.isEmpty())
        setTip(button, choice.reason);
    return button;
}

void addToMenu(QMenu& menu, Viewer& viewer, const Choices& choices) {
    for (const Choice& choice : choices)
        menu.addAction(plainItem(choice.label), &viewer, [&viewer, choice] { viewer.choose(choice); })
            ->setEnabled(choice.does.has_value());
}

void chooseOrOffer(QWidget& button, Viewer& viewer, const Choice& choice) {
    if (choice.members.empty()) {
        viewer.choose(choice);
        return;
    }
    QMenu* menu = newMenu(button.parentWidget());
    addToMenu(*menu, viewer, choice.members);
    menu->popup(button.mapToGlobal(button.rect().bottomLeft()));
}

bool isKeyOf(const Choice& choice, const QKeyEvent& key) {
    return !key.isAutoRepeat() && choice.key.size() == 1 && choice.key.front().unicode() == key.key();
}

} // namespace galloper
