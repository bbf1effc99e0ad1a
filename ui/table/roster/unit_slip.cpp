#include "ui/table/roster/unit_slip.h"

#include "core/battle/state/readings.h"
#include "core/match.h"
#include "ui/art/theme.h"
#include "ui/muster/forms.h"
#include "ui/session/session.h"
#include "ui/table/roster/roster_row.h"
#include "ui/table/roster/unit_forms.h"
#include "ui/words/names.h"

#include <QGridLayout>
#include <QKeyEvent>
#include <QScreen>

namespace galloper {

UnitSlip::UnitSlip(QWidget* roster, Session& session, UnitId unit)
    : QWidget(roster, Qt::Popup), session_(session), unit_(unit) {
    setAttribute(Qt::WA_DeleteOnClose);
    setAttribute(Qt::WA_NoMouseReplay);
    setRole(this, Role::Popup);
    const Unit& own = session.forces()[unit];
    QLabel* name = newParagraph(qs(own.name));
    name->setFont(theme::serif(17));
    QVBoxLayout* column = columnIn(this, 14, 7);
    column->addWidget(name);
    if (const QString details = unitDetails(own); !details.isEmpty())
        column->addWidget(newParagraph(shortened(details, 160), Role::Quiet));
    column->addWidget(newLabel(
        tr("Strength %1 of %2. Points lost:").arg(strengthLeft(own)).arg(strengthOf(own)), Role::Caption));
    column->addLayout(lossKeys());
    if (!isLost(own)) {
        column->addWidget(newLabel(tr("States"), Role::Caption));
        column->addLayout(stateKeys());
    }
    for (int place = 0; place < count(session.rules().counters); ++place)
        if (const MeterId id = meterOver(session.view(), place, unit); id.unit || id.command)
            column->addLayout(meterKeys(id));
    column->addSpacing(8);
    column->addLayout(otherKeys());
    setFixedWidth(420);
}

QPushButton* UnitSlip::keyFor(const QString& text, Role role, const std::function<void()>& run) {
    return newButton(text, role, [this, run] {
        close();
        run();
    });
}

QPushButton* UnitSlip::keyGiving(const QString& text, Role role, const Input& input) {
    return keyFor(text, role, [this, input] { session_.act(input); });
}

QLayout* UnitSlip::lossKeys() {
    constexpr int mostKeys = 6;
    const Unit& unit = session_.forces()[unit_];
    QHBoxLayout* row = rowOf({}, 5);
    for (int points = 1; points <= std::min(mostKeys, strengthLeft(unit)); ++points) {
        QPushButton* key = keyGiving(u'−' + num(points), Role::Key, TakeLoss{unit_, points});
        key->setFixedSize(46, 44);
        row->addWidget(key);
    }
    row->addStretch();
    if (strengthLeft(unit) < strengthOf(unit)) {
        QPushButton* back = keyGiving("+1", Role::Ordinary, TakeLoss{unit_, -1});
        back->setToolTip(tr("Restore a strength point"));
        back->setFixedSize(52, 44);
        row->addWidget(back);
    }
    return row;
}

QLayout* UnitSlip::meterKeys(const MeterId& id) {
    const QString name = meterName(session_.rules(), session_.forces(), id.unit ? counterAt(id.place) : id);
    QHBoxLayout* row = rowOf({newLabel(labelled(name, num(valueOf(session_.view(), id)))), stretch}, 5);
    for (const int by : {-1, 1, 2}) {
        QPushButton* key = keyGiving((by < 0 ? u'−' : u'+') + num(std::abs(by)), Role::Ordinary,
                                     StepCounter{id.place, by, id.side, id.command, id.unit});
        key->setAccessibleName(name + u' ' + key->text());
        key->setFixedSize(52, 40);
        row->addWidget(key);
    }
    return row;
}

QLayout* UnitSlip::stateKeys() {
    constexpr int columns = 2;
    auto* grid = new QGridLayout;
    grid->setSpacing(5);
    const auto add = [grid](QPushButton* key) {
        key->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        grid->addWidget(key, grid->count() / columns, grid->count() % columns);
    };
    for (const UnitState& state : statesOnOffer(session_.view())) {
        const QString name = ruleText(state.name);
        QPushButton* key =
            keyGiving(state.cleared == UnitState::Cleared::ByHand ? name : tr("%1, this turn").arg(name),
                      Role::Ordinary, ToggleState{unit_, state});
        key->setCheckable(true);
        key->setChecked(hasState(session_.forces()[unit_], state.name));
        add(key);
    }
    for (const Badge& badge : badgesIn(session_.rules(), {})) {
        QPushButton* key = keyGiving(badge.name, Role::Ordinary, toggling(session_.forces()[unit_], badge));
        key->setCheckable(true);
        key->setChecked(session_.forces()[unit_].*badge.mark);
        add(key);
    }
    add(keyFor(tr("Another state…"), Role::Link, [this] { askForState(parentWidget(), session_, unit_); }));
    return grid;
}

QLayout* UnitSlip::otherKeys() {
    const Unit& unit = session_.forces()[unit_];
    const auto form = [this](const QString& text, void (*ask)(QWidget*, Session&, UnitId)) {
        return keyFor(text, Role::Link, [this, ask] { ask(parentWidget(), session_, unit_); });
    };
    auto* lines = new QVBoxLayout;
    lines->setSpacing(0);
    if (session_.rules().orders != Orders::None && inPlay(unit))
        lines->addWidget(form(tr("Give an order…"), askForOrder));
    if (!isLost(unit))
        lines->addWidget(form(tr("A bigger loss, or one in an earlier turn…"), askForLoss));
    lines->addLayout(
        rowOf({form(tr("Change the unit…"), editUnit), stretch,
               keyGiving(isLost(unit) ? tr("Put back on the table") : tr("Remove from the table"),
                         Role::Ordinary, RemoveUnit{unit_})}));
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
    if (event->key() < Qt::Key_1 || event->key() > Qt::Key_9) {
        QWidget::keyPressEvent(event);
        return;
    }
    close();
    session_.act(TakeLoss{unit_, event->key() - Qt::Key_0});
}

} // namespace galloper
