#include "ui/widgets/notice.h"

#include "ui/widgets/speech.h"
#include "ui/words/names.h"

namespace galloper {

Notice::Notice(Role role, Stay stay) : text_(newParagraph({})) {
    setRole(this, role);
    text_->setFont(theme::legible(theme::sans(15, QFont::Medium)));
    button_ = newButton({}, Role::Link, [this] {
        const std::function<void()> action = action_;
        action();
    });
    QHBoxLayout* row = rowOf({text_, button_});
    if (stay == Stay::UntilDismissed)
        row->addWidget(newButton(tr("Dismiss"), Role::Plain, [this] { hide(); }));
    row->setStretch(0, 1);
    row->setContentsMargins(18, 4, theme::gap, 4);
    setLayout(row);
    hide();
}

void Notice::say(const QString& text, const QString& verb, std::function<void()> action) {
    constexpr int longest = 600;
    const QString words = shortened(text.simplified(), longest);
    // One that grows says only what it has gained.
    const QString said = isHidden() ? QString() : text_->text();
    announce(this, words.startsWith(said) ? words.mid(said.size()) : words);
    text_->setText(words);
    button_->setText(plainItem(verb));
    button_->setVisible(!verb.isEmpty());
    action_ = std::move(action);
    setVisible(!text.isEmpty());
}

} // namespace galloper
