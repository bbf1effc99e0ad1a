#include "ui/table/sides/secret_box.h"

#include "core/battle/game/view.h"
#include "core/match.h"
#include "ui/session/viewer.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/form.h"
#include "ui/widgets/hold_button.h"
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
    : viewer_(viewer), side_(side), play_(newButton({}, Role::Ordinary, [this] { askToPlay(); })) {
    play_->setAccessibleName(tr("Play %1's blunder").arg(colourName(side)));
    play_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setTip(play_, tr("There is no need to look until you would like to play it."));
    columnIn(this, 0, 0)->addWidget(play_);
    connect(&viewer, &Viewer::changed, this, &SecretBox::refresh);
}

void SecretBox::refresh() {
    const std::optional<BlunderPrompt>& blunder = viewer_.prompt().sides[side_].blunder;
    setVisible(blunder.has_value());
    if (!blunder)
        return;
    play_->setText(plainItem(blunder->text));
    play_->setEnabled(!blunder->targets.empty());
}

void SecretBox::addPeek(FormDialog& form) {
    const QString hidden = tr("Everyone else, look away.");
    HoldButton* peek = form.add({}, new HoldButton(tr("Hold to look at your card")));
    QLabel* card = form.add({}, newParagraph(hidden));
    // As tall with the card as without it, so that the form gives nothing away.
    card->setFixedHeight(card->fontMetrics().lineSpacing() * 3);
    card->setAlignment(Qt::AlignCenter);
    connect(peek, &HoldButton::pressed, card,
            [this, card] { card->setText(dotted(secretCardsOf(viewer_.viewFor({side_})))); });
    connect(peek, &HoldButton::released, card, [card, hidden] { card->setText(hidden); });
}

void SecretBox::askToPlay() {
    const View& view = viewer_.view();
    const Forces& forces = viewer_.forces();
    const BlunderRules& rules = *view.rules->blunders;
    const std::vector<CommandId> commands = viewer_.prompt().sides[side_].blunder->targets;
    const SideId victim = forces[commands.front()].side;
    auto* form = new FormDialog(this, tr("%1: a blunder").arg(sideName(forces, side_)));
    addPeek(*form);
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
