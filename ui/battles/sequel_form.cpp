#include "ui/battles/sequel_form.h"

#include "core/match.h"
#include "core/story/fought.h"
#include "ui/art/theme.h"
#include "ui/words/names.h"
#include "ui/words/play/friction.h"
#include "ui/words/report/aftermath.h"

#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <QScrollArea>
#include <QSpinBox>

namespace galloper {

SequelForm::SequelForm(QWidget* parent, const Account& account, Recovery usual, const Start& start)
    : FormDialog(parent, tr("The next battle, with the survivors")), forces_(withService(account)),
      winner_(account.view.result.winner), seed_(account.seed),
      recovery_(comboOf({recoveryName(Recovery::None), recoveryName(Recovery::Roll),
                         recoveryName(Recovery::Half), recoveryName(Recovery::All)},
                        static_cast<int>(usual))),
      destroyedToo_(new QCheckBox(tr("Destroyed units come back too"))) {
    add(tr("Lost strength points that come back"), recovery_);
    add({}, destroyedToo_)->setChecked(usual == Recovery::All);
    auto* sides = new QWidget;
    auto* grid = new QGridLayout(sides);
    grid->setContentsMargins({});
    for (const SideId side : forces_.sideIds()) {
        grid->addWidget(buildSide(side), indexOf(side) / 2, indexOf(side) % 2);
        grid->setColumnStretch(indexOf(side) % 2, 1);
    }
    add(tr("Change whatever you like. A unit with a strength of 0 is gone. An honour is this battle's name, "
           "which the unit carries from now on."),
        newScrollArea(sides))
        ->setMinimumSize(1040, 350);

    const Aftermath proposed =
        proposeAftermath(forces_, winner_, usual, Destroyed::StayLost, seed_, unitsThatFought(account.turns));
    for (const Survivor& survivor : proposed.units)
        units_[survivor.unit].honoured->setChecked(survivor.honoured);
    for (const GeneralId general : proposed.returning)
        generals_[general]->setChecked(true);
    connect(recovery_, &QComboBox::currentIndexChanged, this, [this](int rule) {
        destroyedToo_->setChecked(static_cast<Recovery>(rule) == Recovery::All);
        propose();
    });
    connect(destroyedToo_, &QCheckBox::clicked, this, &SequelForm::propose);
    propose();
    ask(tr("Set up the next battle"), [this, start, honour = account.title] {
        start(survivorsOf(forces_, aftermath(), honour), static_cast<Recovery>(recovery_->currentIndex()));
    });
}

QWidget* SequelForm::buildSide(SideId side) {
    QWidget* box = newFrame(Role::Row);
    QVBoxLayout* column = columnIn(box, theme::gap, 4);
    column->addWidget(newHeading(sideTitle(forces_, side), 17));
    column->addWidget(newLabel(recordText(forces_[side].record), Role::Quiet));
    for (const General& general : casualtiesOf(forces_, side).fallen) {
        generals_[general.id] = new QCheckBox(
            plainItem(tr("%1 (%2) is back at his post after all")
                          .arg(shortened(named(general.name), 30), fateName(general.fall->fate))));
        column->addWidget(generals_[general.id]);
    }
    auto* grid = new QGridLayout;
    grid->setVerticalSpacing(2);
    grid->setColumnStretch(0, 1);
    int place = 0;
    for (const QString& heading : {tr("Unit"), tr("Ended with"), tr("Starts with"), tr("Honour")})
        grid->addWidget(newLabel(heading, Role::Caption), 0, place++);
    for (int row = 1; const UnitId id : unitsOf(forces_, side)) {
        const Unit& unit = forces_[id];
        const UnitLine line{newSpinBox(0, fullStrengthOf(unit), 0), new QCheckBox, newLabel({}, Role::Quiet)};
        line.strength->setAccessibleName(labelled(qs(unit.name), tr("Starts with")));
        line.strength->setSuffix(" / " + num(fullStrengthOf(unit)));
        line.strength->setStyleSheet("padding: 1px 6px");
        line.honoured->setAccessibleName(labelled(qs(unit.name), tr("Honour")));

        grid->addWidget(newParagraph(qs(unit.name)), row, 0);
        grid->addWidget(line.working, row, 1);
        grid->addWidget(line.strength, row, 2);
        grid->addWidget(line.honoured, row++, 3, Qt::AlignCenter);
        units_[id] = line;
    }
    column->addLayout(grid);
    column->addStretch();
    return box;
}

void SequelForm::propose() {
    const auto recovery = static_cast<Recovery>(recovery_->currentIndex());
    const Destroyed destroyed = destroyedToo_->isChecked() ? Destroyed::Recover : Destroyed::StayLost;
    destroyedToo_->setEnabled(recovery != Recovery::None);
    for (const Survivor& survivor : proposeAftermath(forces_, winner_, recovery, destroyed, seed_).units) {
        const Unit& unit = forces_[survivor.unit];
        const UnitLine& line = units_[survivor.unit];
        line.strength->setValue(survivor.strength);
        line.working->setText(
            dotted({isLost(unit) ? tr("lost") : num(strengthLeft(unit)),
                    survivor.rolls.empty() ? QString()
                                           : tr("rolled %1").arg(shortened(pipsText(survivor.rolls), 17))}));
    }
}

Aftermath SequelForm::aftermath() const {
    Aftermath chosen;
    for (const auto& [unit, line] : units_) {
        line.strength->interpretText();
        chosen.units.push_back(
            {.unit = unit, .strength = line.strength->value(), .honoured = line.honoured->isChecked()});
    }
    for (const auto& [general, back] : generals_)
        if (back->isChecked())
            chosen.returning.insert(general);
    return chosen;
}

} // namespace galloper
