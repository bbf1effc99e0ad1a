#include "ui/table/roster/unit_slip.h"

#include "core/match.h"
#include "ui/art/theme.h"
#include "ui/muster/forms.h"
#include "ui/session/viewer.h"
#include "ui/table/roster/unit_forms.h"
#include "ui/words/names.h"

#include <QGridLayout>
#include <QKeyEvent>
#include <QScreen>

namespace galloper {

UnitSlip::UnitSlip(QWidget* roster, Viewer& viewer, const Library& library, UnitId unit)
    : QWidget(roster, Qt::Popup), viewer_(viewer), library_(library), unit_(unit) {
    setAttribute(Qt::WA_DeleteOnClose);
    setAttribute(Qt::WA_NoMouseReplay);
    setRole(this, Role::Popup);
    const Unit& own = viewer.forces()[unit];
    QLabel* name = newParagraph(qs(own.name));
    name->setFont(theme::serif(17));
    QVBoxLayout* column = columnIn(this, 14, 7);
    column->addWidget(name);
    if (const QString details = unitDetails(own); !details.isEmpty())
        column->addWidget(newParagraph(shortened(details, 160), Role::Quiet));
    const UnitActions actions = actionsFor(viewer.audience(), unit);
    column->addWidget(newLabel(actions.strength, Role::Caption));
    column->addLayout(lossKeys(actions));
    if (!actions.states.empty()) {
        column->addWidget(newLabel(tr("States"), Role::Caption));
        column->addLayout(stateKeys(actions.states));
    }
    if (!actions.sections.empty()) {
        QHBoxLayout* sections = rowOf({newLabel(tr("Section of the table"), Role::Caption), stretch}, 5);
        for (const Choice& section : actions.sections)
            sections->addWidget(keyFor(section, Role::Ordinary));
        column->addLayout(sections);
    }
    if (std::optional<Choice> cause = causeFor(viewer.audience(), unit)) {
        cause->label = plainItem(shortened(cause->label, 50));
        column->addWidget(keyFor(*cause, Role::Link));
    }
    for (const MeterKeys& meter : actions.meters)
        column->addLayout(meterKeys(meter));
    column->addSpacing(8);
    column->addLayout(otherKeys(actions));
    setFixedWidth(420);
}

QPushButton* UnitSlip::keyFor(const QString& text, Role role, const std::function<void()>& run) {
    return newButton(text, role, [this, run] {
        close();
        run();
    });
}

QPushButton* UnitSlip::keyFor(const Choice& choice, Role role) {
    QPushButton* key = keyFor(choice.label, role, [this, choice] { viewer_.choose(choice); });
    key->setCheckable(choice.isOn.has_value());
    key->setChecked(choice.isOn.value_or(false));
    key->setToolTip(choice.reason);
    return key;
}

QLayout* UnitSlip::lossKeys(const UnitActions& actions) {
    QHBoxLayout* row = rowOf({}, 5);
    for (const Choice& loss : actions.losses) {
        QPushButton* key = keyFor(loss, Role::Key);
        key->setFixedSize(46, 44);
        row->addWidget(key);
    }
    row->addStretch();
    if (actions.restore) {
        QPushButton* back = keyFor(*actions.restore, Role::Ordinary);
        back->setFixedSize(52, 44);
        row->addWidget(back);
    }
    return row;
}

QLayout* UnitSlip::meterKeys(const MeterKeys& meter) {
    QHBoxLayout* row = rowOf({newLabel(meter.text), stretch}, 5);
    for (const Choice& step : meter.steps) {
        QPushButton* key = keyFor(step, Role::Ordinary);
        key->setAccessibleName(meter.name + u' ' + step.label);
        key->setFixedSize(52, 40);
        row->addWidget(key);
    }
    return row;
}

QLayout* UnitSlip::stateKeys(const Choices& states) {
    constexpr int columns = 2;
    auto* grid = new QGridLayout;
    grid->setSpacing(5);
    const auto add = [grid](QPushButton* key) {
        key->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        grid->addWidget(key, grid->count() / columns, grid->count() % columns);
    };
    for (const Choice& state : states)
        add(keyFor(state, Role::Ordinary));
    add(keyFor(tr("Another state…"), Role::Link, [this] { askForState(parentWidget(), viewer_, unit_); }));
    return grid;
}

QLayout* UnitSlip::otherKeys(const UnitActions& actions) {
    const Unit& unit = viewer_.forces()[unit_];
    const auto form = [this](const QString& text, void (*ask)(QWidget*, Viewer&, UnitId)) {
        return keyFor(text, Role::Link, [this, ask] { ask(parentWidget(), viewer_, unit_); });
    };
    auto* lines = new QVBoxLayout;
    lines->setSpacing(0);
    if (actions.takesOrders)
        lines->addWidget(form(tr("Give an order…"), askForOrder));
    if (!isLost(unit))
        lines->addWidget(form(tr("A bigger loss, or one in an earlier turn…"), askForLoss));
    const auto change = [this] { editUnit(parentWidget(), viewer_, library_, unit_); };
    lines->addLayout(rowOf({keyFor(tr("Change the unit…"), Role::Link, change), stretch,
                            keyFor(actions.remove, Role::Ordinary)}));
    return lines;
}

void UnitSlip::popUp(const QRect& rowOnScreen) {
    adjustSize();
    const QRect room = parentWidget()->window()->geometry();
    const bool below = rowOnScreen.bottom() + height() <= room.bottom();
    move(std::clamp(rowOnScreen.left(), room.left(), std::max(room.left(), room.right() - width() - 8)),
         below ? rowOnScreen.bottom() + 1 : std::max(room.top(), rowOnScreen.top() - height()));
    show();
}

void UnitSlip::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Space || event->matches(QKeySequence::Undo)) {
        close();
        event->key() == Qt::Key_Space ? viewer_.pressOn() : viewer_.undo();
        return;
    }
    if (event->key() < Qt::Key_1 || event->key() > Qt::Key_9) {
        QWidget::keyPressEvent(event);
        return;
    }
    close();
    viewer_.submit(TakeLoss{unit_, event->key() - Qt::Key_0});
}

} // namespace galloper
