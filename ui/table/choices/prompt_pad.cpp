#include "ui/table/choices/prompt_pad.h"

#include "core/match.h"
#include "ui/session/viewer.h"
#include "ui/table/choice_controls.h"
#include "ui/widgets/controls.h"
#include "ui/words/names.h"

#include <QKeyEvent>
#include <QScrollArea>

namespace galloper {

PromptPad::PromptPad(Viewer& viewer) : viewer_(viewer), prompt_(newParagraph({})) {
    prompt_->setAlignment(Qt::AlignCenter);
    prompt_->setFont(theme::sans(17, QFont::Medium));
    auto* inside = new QWidget;
    answers_ = columnIn(inside, 0, 4);
    QVBoxLayout* column = columnIn(this, 6, 8);
    column->addWidget(prompt_);
    column->addWidget(newScrollArea(inside), 1);
    connect(&viewer, &Viewer::changed, this, &PromptPad::refresh);
}

void PromptPad::refresh() {
    const std::optional<PlainQuestion>& asked = viewer_.prompt().plainQuestion;
    clear(answers_);
    if (!asked) {
        hide();
        return;
    }
    prompt_->setText(asked->text);
    // A yes or no has large keys, and a list of cards ordinary ones.
    const Role role = asked->answers.front().isUsual ? Role::Key : Role::Ordinary;
    for (Choice answer : asked->answers) {
        answer.label = shortened(answer.label, 40);
        answers_->addWidget(buttonFor(viewer_, answer, role));
    }
    answers_->addStretch();
    show();
}

bool PromptPad::takeKey(const QKeyEvent& key) {
    const std::optional<PlainQuestion>& asked = viewer_.prompt().plainQuestion;
    if (!asked)
        return false;
    const auto found =
        std::ranges::find_if(asked->answers, [&](const Choice& answer) { return isKeyOf(answer, key); });
    return found != asked->answers.end() && viewer_.choose(*found);
}

} // namespace galloper
