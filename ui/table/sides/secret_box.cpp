#include "ui/table/sides/secret_box.h"

#include "core/battle/game/view.h"
#include "core/match.h"
#include "ui/session/viewer.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/form.h"
#include "ui/words/play/friction.h"

#include <QCheckBox>
#include <QComboBox>

namespace galloper {
namespace {

QComboBox* addBlunders(FormDialog& form, const BlunderRules& rules) {
    QComboBox* blunder = form.add(SecretBox::tr("It must"), new QComboBox);
    QLabel* effect = form.add({}, newParagraph({}, Role::Quiet));
    QObject::connect(blunder, &QComboBox::currentIndexChanged, effect,
                     [effect](int index) { effect->setText(blunderEffect(allBlunders[index])); });
    for (const Blunder kind : allBlunders)
        blunder->addItem(Words::tr("%1 (%2)").arg(
            blunderName(kind), rollFor(rules, kind) ? Words::tr("needs %1+").arg(*rollFor(rules, kind))
                                                    : SecretBox::tr("no roll")));
    return blunder;
}

} // namespace

SecretBox::SecretBox(Viewer& viewer, SideId side)
    : viewer_(viewer), side_(side), prompt_(newParagraph({})),
      peek_(newButton(tr("Hold to peek"), Role::Ordinary, [] {})),
      play_(newButton(tr("Blunder…"), Role::Primary, [this] { askToPlay(); })) {
    setRole(this, Role::Row);
    peek_->setAccessibleName(tr("Hold to peek at %1's card").arg(colourName(side)));
    play_->setAccessibleName(tr("Play %1's blunder").arg(colourName(side)));
    prompt_->setFont(theme::legible(theme::sans(13)));
    QVBoxLayout* column = columnIn(this, 5, 2);
    column->addWidget(prompt_);
    column->addLayout(rowOf({peek_, play_}));
    connect(peek_, &QPushButton::pressed, this, &SecretBox::refresh);
    connect(peek_, &QPushButton::released, this, &SecretBox::refresh);
    connect(&viewer, &Viewer::changed, this, &SecretBox::refresh);
}

void SecretBox::refresh() {
    const std::optional<BlunderPrompt>& blunder = viewer_.prompt().sides[side_].blunder;
    setVisible(blunder.has_value());
    if (!blunder)
        return;
    const QStringList cards = peek_->isDown() ? secretCardsOf(viewer_.viewFor({side_})) : QStringList();
    prompt_->setText(cards.isEmpty() ? blunder->text : dotted(cards));
    play_->setEnabled(!blunder->targets.empty());
}

void SecretBox::askToPlay() {
    const View& view = viewer_.view();
    const Forces& forces = viewer_.forces();
    const BlunderRules& rules = *view.rules->blunders;
    const std::vector<CommandId> commands = viewer_.prompt().sides[side_].blunder->targets;
    const SideId victim = forces[commands.front()].side;
    auto* form = new FormDialog(this, tr("%1: a blunder").arg(sideName(forces, side_)));
    QComboBox* command = form->add(tr("On the command that is being activated"), new QComboBox);
    for (const CommandId id : commands) {
        command->addItem(postName(forces, id));
        if (std::ranges::any_of(unitsOf(forces, id),
                                [&](UnitId unit) { return actedOnThisCard(view, unit); }))
            command->setCurrentIndex(command->count() - 1);
    }
    const QCheckBox* tooNear = form->add(
        {}, new QCheckBox(plainItem(tr("It is within %1\" of %2, and so immune")
                                        .arg(num(rules.immuneWithin), commanderName(forces, victim)))));
    // Every blunder is offered, so that opening this form says nothing of the card. A court card picks its
    // own.
    QComboBox* blunder = rules.live == BlunderRules::Live::Aces ? addBlunders(*form, rules) : nullptr;
    if (!blunder)
        form->add({}, newParagraph(
                          tr("The card says what it must do: a King attack, a Queen hold, a Jack retreat."),
                          Role::Quiet));
    QPushButton* confirm = form->ask(tr("Show the card"), [=, this] {
        const Blunder kind = blunder ? allBlunders[blunder->currentIndex()]
                                     : blunderOnCard(viewer_.viewFor({side_})).value_or(Blunder::Hold);
        viewer_.submit(PlayBlunder{side_, {commands[command->currentIndex()], kind}, tooNear->isChecked()});
    });
    connect(tooNear, &QCheckBox::toggled, confirm, &QWidget::setDisabled);
}

} // namespace galloper
