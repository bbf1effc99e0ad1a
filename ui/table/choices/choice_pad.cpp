#include "ui/table/choices/choice_pad.h"

#include "core/match.h"
#include "ui/session/viewer.h"
#include "ui/table/choice_controls.h"
#include "ui/table/stage/fan.h"
#include "ui/words/names.h"

#include <QKeyEvent>

#include <algorithm>

namespace galloper {
ChoicePad::ChoicePad(Viewer& viewer)
    : viewer_(viewer), prompt_(newParagraph({})), fan_(new Fan), buttons_(rowOf({}, 4)) {
    prompt_->setAlignment(Qt::AlignCenter);
    prompt_->setFont(theme::legible(theme::sans(15, QFont::Medium)));
    QVBoxLayout* column = columnIn(this, 0, 2);
    column->addWidget(prompt_);
    column->addWidget(fan_, 1);
    column->addLayout(buttons_);
    connect(fan_, &Fan::picked, this,
            [this](int place) { viewer_.choose(viewer_.prompt().cards->cards[place].choice); });
    connect(&viewer, &Viewer::promptChanged, this, &ChoicePad::refresh);
}

void ChoicePad::refresh() {
    const std::optional<CardChoice>& offered = viewer_.prompt().cards;
    clear(buttons_);
    if (!offered) {
        fan_->present({}, {}, std::nullopt);
        hide();
        return;
    }
    prompt_->setText(offered->text);
    std::vector<std::optional<CardFace>> faces;
    std::set<int> raised;
    for (const auto& [card, choice] : offered->cards) {
        if (choice.isOn.value_or(choice.isUsual))
            raised.insert(count(faces));
        faces.push_back(card ? std::optional(faceOf(viewer_.rules(), viewer_.forces(), *card))
                             : std::nullopt);
    }
    fan_->present(faces, raised, lookOf(viewer_.forces(), offered->side));
    if (offered->other) {
        QPushButton* button = buttonFor(viewer_, *offered->other, Role::Primary);
        button->installEventFilter(this);
        buttons_->addLayout(rowOf({stretch, button, stretch}));
    }
    for (const Choice& action : offered->actions) {
        QPushButton* button = buttonFor(viewer_, action, Role::Ordinary);
        button->setText(plainItem(action.label) + u'\n' + action.terms);
        button->setFont(theme::legible(theme::sans(12, QFont::Medium)));
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        button->setStyleSheet("padding: 4px 0");
        buttons_->addWidget(button, 1);
    }
    show();
}

bool ChoicePad::takeKey(const QKeyEvent& key) {
    const std::optional<CardChoice>& offered = viewer_.prompt().cards;
    if (!offered)
        return false;
    if (key.key() == Qt::Key_Escape && isVisible()) {
        viewer_.showHands(Hands::FaceDown);
        return true;
    }
    if (offered->other && isKeyOf(*offered->other, key)) {
        key_.begin(key.key());
        return viewer_.choose(*offered->other);
    }
    const auto found = std::ranges::find_if(
        offered->cards, [&](const OfferedCard& card) { return isKeyOf(card.choice, key); });
    if (found == offered->cards.end())
        return false;
    viewer_.choose(found->choice);
    return true;
}

void ChoicePad::letGo() {
    if (const std::optional<CardChoice>& offered = viewer_.prompt().cards;
        offered && offered->showsSecrets && !hasHandsToHimself(viewer_.view()))
        viewer_.showHands(Hands::FaceDown);
}

bool ChoicePad::event(QEvent* event) {
    const bool hasLeft = event->type() == QEvent::Leave && !key_.isHeld();
    if ((hasLeft || event->type() == QEvent::WindowDeactivate) && viewer_.isOpen())
        letGo();
    return QWidget::event(event);
}

// The second half of a double-click on a card would land on the next player's button.
bool ChoicePad::eventFilter(QObject*, QEvent* event) {
    return event->type() == QEvent::MouseButtonDblClick;
}

} // namespace galloper
