#include "ui/table/sides/side_panel.h"

#include "core/match.h"
#include "ui/prompts/unit_actions.h"
#include "ui/session/viewer.h"
#include "ui/table/roster/roster.h"
#include "ui/table/sides/commander_panel.h"
#include "ui/table/sides/in_force.h"
#include "ui/table/sides/own_hand.h"
#include "ui/table/sides/secret_box.h"
#include "ui/table/stage/readouts.h"
#include "ui/widgets/controls.h"
#include "ui/words/names.h"

namespace galloper {

namespace {

/// What the marks at the ends of the rows mean.
QString legendOf(const RuleSet& rules) {
    return dotted({usesSections(rules) ? Readout::tr("Boxes: left, centre or right") : QString(),
                   rules.commandRadius ? Readout::tr("Ring: within the command radius") : QString(),
                   rules.withGeneral ? Readout::tr("Flag: with a general") : QString()});
}

} // namespace

SidePanel::SidePanel(Viewer& viewer, const Library& library, SideId side)
    : commander_(new CommanderPanel(viewer, side)), finder_(new QLineEdit) {
    auto* roster = new Roster(viewer, library, side);
    finder_->setPlaceholderText(Readout::tr("Find a unit (Ctrl+F)"));
    finder_->setFocusPolicy(Qt::ClickFocus);
    // Not before it is needed, since its icon is looked for on disk.
    connect(finder_, &QLineEdit::textChanged, this, [this] { finder_->setClearButtonEnabled(true); });
    const auto leave = [this] {
        finder_->clear();
        finder_->setVisible(isLong_);
        emit finished();
    };
    finder_->addAction({}, Qt::Key_Escape, this, leave)->setShortcutContext(Qt::WidgetShortcut);
    connect(finder_, &QLineEdit::textChanged, roster, &Roster::find);
    connect(finder_, &QLineEdit::returnPressed, roster, &Roster::goToFirst);
    finder_->addAction({}, Qt::Key_Down, roster, &Roster::goToFirst)->setShortcutContext(Qt::WidgetShortcut);
    connect(roster, &Roster::typed, this, [this, leave](const QString& text) {
        startFinding();
        finder_->setText(text);
        if (text.isEmpty())
            leave();
    });

    QVBoxLayout* column = columnIn(this, 0, 4);
    column->addWidget(commander_);
    column->addWidget(finder_);
    column->addWidget(roster, 1);
    QLabel* legend = newParagraph({}, Role::Caption);
    column->addWidget(legend);
    column->addWidget(new InForce(viewer, side));
    column->addWidget(new OwnHands(viewer, side));
    column->addWidget(new SecretBox(viewer, side));
    connect(&viewer, &Viewer::changed, this, [this, &viewer, side, legend] {
        constexpr int fitsAtAGlance = 24;
        legend->setText(isOpponents(viewer.view(), {side}) ? QString() : legendOf(viewer.rules()));
        legend->setVisible(!legend->text().isEmpty());
        setVisible(viewer.forces().has(side));
        if (const QString name =
                Readout::tr("Find a unit of %1")
                    .arg(viewer.forces().has(side) ? sideName(viewer.forces(), side) : colourName(side));
            name != finder_->accessibleName())
            finder_->setAccessibleName(name);
        isLong_ = count(unitsOf(viewer.forces(), side)) > fitsAtAGlance;
        finder_->setVisible(isLong_ || !finder_->text().isEmpty());
    });
}

void SidePanel::setBrief(bool isBrief) {
    commander_->setBrief(isBrief);
}

void SidePanel::startFinding() {
    finder_->show();
    finder_->setFocus();
    finder_->selectAll();
}

bool SidePanel::isFinding() const {
    return finder_->hasFocus();
}

} // namespace galloper
