#include "ui/table/choices/prompt_pad.h"

#include "core/match.h"
#include "ui/session/session.h"
#include "ui/widgets/controls.h"
#include "ui/words/play/friction.h"

#include <QKeyEvent>
#include <QScrollArea>

namespace galloper {

QStringList chanceCardNames(const ChanceDeck& deck) {
    QStringList names;
    for (const ChanceEvent& event : deck.events)
        names << ruleText(event.title);
    return names << PromptPad::tr("A blank");
}

PromptPad::PromptPad(Session& session) : session_(session), prompt_(newParagraph({})) {
    prompt_->setAlignment(Qt::AlignCenter);
    prompt_->setFont(theme::sans(17, QFont::Medium));
    auto* inside = new QWidget;
    answers_ = columnIn(inside, 0, 4);
    QVBoxLayout* column = columnIn(this, 6, 8);
    column->addWidget(prompt_);
    column->addWidget(newScrollArea(inside), 1);
    connect(&session, &Session::changed, this, &PromptPad::refresh);
}

void PromptPad::refresh() {
    const View& view = session_.view();
    const Ask ask = view.question.ask;
    const bool picking = is<AskChance>(ask) && session_.view().options.realCards;
    clear(answers_);
    if (is<AskRange>(ask)) {
        const CommandId command = about<SprungBlunder>(view.question)->plan.command;
        prompt_->setText(
            tr("%1: within %2\" of the side's commander?")
                .arg(commandName(session_.forces(), command), num(session_.rules().blunders->immuneWithin)));
        for (const AnswerRange& answer : allOf<AnswerRange>(view.question.answers))
            answers_->addWidget(newButton(answer.inRange ? tr("Yes: it is immune (Y)") : tr("No (Space)"),
                                          Role::Key, [this, answer] { session_.act(answer); }));
    } else if (picking) {
        prompt_->setText(tr("Click the chance card that came up, or press Space for Galloper's."));
        const QStringList names = chanceCardNames(*session_.rules().chance);
        std::vector<DrawChance> cards = allOf<DrawChance>(view.question.answers);
        std::ranges::reverse(cards);
        for (const DrawChance& drawn : cards)
            answers_->addWidget(newButton(shortened(names[drawn.card], 40), Role::Ordinary,
                                          [this, drawn] { session_.play(drawChanceCard, drawn.card); }));
    }
    answers_->addStretch();
    setVisible(picking || is<AskRange>(ask));
}

bool PromptPad::takeKey(const QKeyEvent& key) {
    return key.key() == Qt::Key_Y && is<AskRange>(session_.view().question.ask) &&
           session_.act(AnswerRange{true});
}

} // namespace galloper
