#include "ui/table/solo/wings_box.h"

#include "ui/session/session.h"
#include "ui/words/play/solo.h"

#include <QGridLayout>

namespace galloper {

namespace {

bool isOnTheTable(const Forces& forces, const solo::Wing& wing) {
    return std::ranges::any_of(wing.units, [&](UnitId unit) { return inPlay(forces[unit]); });
}

QString survivorsOf(const Forces& forces, const solo::Wing& wing) {
    std::vector<UnitId> units = wing.units;
    std::erase_if(units, [&](UnitId unit) { return !inPlay(forces[unit]); });
    return unitsText(forces, units, 30);
}

QString markerText(const solo::Blind& marker, int place) {
    return num(place + 1) + u' ' +
           (marker.seen       ? WingsBox::tr("dummy")
            : marker.advances ? WingsBox::tr("↓ advances")
                              : WingsBox::tr("stays"));
}

QPushButton* smallButton(const QString& text, std::function<void()> clicked) {
    QPushButton* button = newButton(text, Role::Ordinary, std::move(clicked));
    button->setStyleSheet("padding: 2px 5px; font-size: 12px");
    return button;
}

} // namespace

WingsBox::WingsBox(Session& session, SideId side)
    : session_(session), side_(side), column_(columnIn(this, 0, 2)) {
    hide();
    connect(&session, &Session::changed, this, &WingsBox::refresh);
}

void WingsBox::refresh() {
    const solo::Opponent* opponent = opponentFor(session_.view().opponents, side_);
    const bool wanted = opponent && opponent->deployed && !session_.view().result.ended;
    QStringList state;
    for (int place = 0; wanted && place < count(opponent->wings); ++place)
        if (const solo::Wing& wing = opponent->wings[place]; isOnTheTable(session_.forces(), wing))
            state << dotted({num(place), wingName(session_.forces(), wing), contactName(wing.contact),
                             survivorsOf(session_.forces(), wing)});
    for (int place = 0; wanted && place < count(opponent->markers); ++place)
        state << markerText(opponent->markers[place], place);
    setVisible(wanted);
    if (std::exchange(shown_, state) == state || !wanted)
        return;
    const KeptFocus focus(this);
    clear(column_);
    column_->addWidget(newLabel(opponent->markers.empty() ? tr("Contact: near is within two moves")
                                                          : tr("Click a marker when it is seen"),
                                Role::Caption));
    for (int place = 0; place < count(opponent->wings); ++place)
        if (isOnTheTable(session_.forces(), opponent->wings[place]))
            column_->addLayout(rowFor(opponent->wings[place], place));
    column_->addLayout(markersOf(*opponent));
}

QLayout* WingsBox::rowFor(const solo::Wing& wing, int place) {
    const QString name = wingName(session_.forces(), wing);
    const std::vector<solo::Blind>& markers = opponentFor(session_.view().opponents, side_)->markers;
    const auto marker = std::ranges::find(markers, place, &solo::Blind::wing);
    QLabel* label = newLabel(
        marker == markers.end() ? name : labelled(num(static_cast<int>(marker - markers.begin()) + 1), name));
    label->setFont(theme::legible(theme::sans(13)));
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    setTip(label, labelled(name, survivorsOf(session_.forces(), wing)));
    // The roster goes by commands, and does not show who is in any other wing.
    if (!wing.command) {
        label->setFont(theme::legible(theme::sans(11)));
        label->setText(
            label->text() + u'\n' +
            label->fontMetrics().elidedText(survivorsOf(session_.forces(), wing), Qt::ElideRight, 125));
    }
    QHBoxLayout* row = rowOf({label}, 2);
    row->setStretch(0, 1);
    for (const solo::Contact contact : solo::allContacts) {
        QPushButton* button = smallButton(contactName(contact), [this, place, contact] {
            shown_.clear();
            if (!session_.play(solo::correctContact, side_, place, contact))
                refresh();
        });
        button->setCheckable(true);
        button->setChecked(contact == wing.contact);
        button->setAttribute(Qt::WA_TransparentForMouseEvents, button->isChecked());
        button->setAccessibleName(labelled(name, contactName(contact)));
        button->setToolTip(contactMeaning(contact));
        row->addWidget(button);
    }
    return row;
}

QLayout* WingsBox::markersOf(const solo::Opponent& opponent) {
    auto* grid = new QGridLayout;
    grid->setSpacing(2);
    for (int place = 0, cell = 0; place < count(opponent.markers); ++place) {
        const solo::Blind& marker = opponent.markers[place];
        if (marker.seen && marker.wing)
            continue;
        QPushButton* button = smallButton(markerText(marker, place),
                                          [this, place] { session_.play(solo::revealMarker, side_, place); });
        button->setEnabled(!marker.seen);
        button->setAccessibleName(tr("Marker %1 is seen").arg(place + 1));
        grid->addWidget(button, cell / 3, cell % 3);
        ++cell;
    }
    return grid;
}

} // namespace galloper
