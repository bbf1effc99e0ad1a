#include "ui/table/choices/choice_pad.h"

#include "core/match.h"
#include "ui/session/session.h"
#include "ui/table/stage/fan.h"
#include "ui/words/names.h"

#include <QKeyEvent>

#include <algorithm>

namespace galloper {
namespace {

std::optional<SideId> chooser(const View& view) {
    const Question& question = view.question;
    return isAnyOf<AskChoice, AskAction>(question.ask) && !isOpponents(view, question.seat)
               ? question.seat.side
               : std::nullopt;
}

} // namespace

ChoicePad::ChoicePad(Session& session)
    : session_(session), prompt_(newParagraph({})), fan_(new Fan), buttons_(rowOf({}, 4)) {
    prompt_->setAlignment(Qt::AlignCenter);
    prompt_->setFont(theme::legible(theme::sans(15, QFont::Medium)));
    QVBoxLayout* column = columnIn(this, 0, 2);
    column->addWidget(prompt_);
    column->addWidget(fan_, 1);
    column->addLayout(buttons_);
    connect(fan_, &Fan::picked, this, &ChoicePad::pick);
    connect(&session, &Session::changed, this, [this] {
        selected_.clear();
        refresh();
    });
}

void ChoicePad::refresh() {
    const View& view = session_.view();
    const std::optional<SideId> side = chooser(view);
    clear(buttons_);
    offered_.clear();
    if (side && session_.hands() == Hands::Shown)
        offerHand(session_.viewFor(*side, view.question.seat.command));
    else if (side)
        offerHand(view);
    else if (is<AskTokens>(view.question.ask))
        offerTokens(view.question);
    if (side && session_.hands() == Hands::Shown && handsAreSecret(*view.rules))
        prompt_->setText(prompt_->text() + u' ' + tr("Esc hides the hand."));
    std::vector<std::optional<CardFace>> faces;
    faces.reserve(offered_.size());
    for (const std::optional<Card>& card : offered_)
        faces.push_back(card ? std::optional(faceOf(session_.rules(), session_.forces(), *card))
                             : std::nullopt);
    fan_->present(faces, selected_, lookOf(session_.forces(), side));
    setVisible(side || is<AskTokens>(view.question.ask));
}

void ChoicePad::offerHand(const View& view) {
    const Question& question = view.question;
    const QString name = actorName(*view.forces, *question.seat.side, question.seat.command);
    offered_ = handOf(view, {*question.seat.side, question.seat.command});
    if (!offered_.empty() && !offered_.front()) {
        prompt_->setText(tr("Next: %1. Everyone else, look away.").arg(name));
        buttons_->addLayout(rowOf(
            {stretch, newButton(tr("Show the hand (Space)"), Role::Primary, [this] { reveal(); }), stretch}));
    } else if (is<AskAction>(question.ask)) {
        offerActions(question);
    } else {
        const Card usual = std::get<PlayCard>(*question.usual).card;
        selected_ = {static_cast<int>(std::ranges::find(offered_, usual) - offered_.begin())};
        prompt_->setText(tr("%1: click a card to play it. Space plays the raised one.").arg(name));
    }
}

void ChoicePad::offerActions(const Question& question) {
    const std::span<const Action> actions = actionsOf(session_.rules());
    const std::vector<Card> picked = selection();
    const Answers answers =
        picked.empty() ? question.answers : narrowedTo(question, session_.rules(), picked);
    const auto* usual = question.usual ? std::get_if<TakeAction>(&*question.usual) : nullptr;
    prompt_->setText(picked.empty() && usual
                         ? tr("%1: click an action, or first the cards to spend. Space: %2.")
                               .arg(sideName(session_.forces(), *question.seat.side),
                                    ruleText(actions[usual->action].name))
                         : tr("Now click the action that they pay for."));
    const auto add = [&](const QString& name, const QString& terms, const std::optional<Input>& input) {
        QPushButton* button = newButton({}, Role::Ordinary,
                                        [this, input, seat = question.seat] { session_.act(*input, seat); });
        button->setText(plainItem(name) + u'\n' + terms);
        button->setFont(theme::legible(theme::sans(12, QFont::Medium)));
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        button->setStyleSheet("padding: 4px 0");
        button->setEnabled(input.has_value());
        buttons_->addWidget(button, 1);
    };
    const std::vector<TakeAction> paid = allOf<TakeAction>(answers);
    for (int index = 0; index < count(actions); ++index) {
        const Action& action = actions[index];
        const auto found = std::ranges::find(paid, index, &TakeAction::action);
        add(ruleText(action.name), tr("pay %1, draw %2").arg(action.cost).arg(action.draw),
            found != paid.end() ? std::optional<Input>(*found) : std::nullopt);
    }
    const std::vector<PlayCard> events = picked.empty() ? std::vector<PlayCard>{} : allOf<PlayCard>(answers);
    add(tr("Event"), tr("of one card"), events.empty() ? std::nullopt : std::optional<Input>(events.front()));
}

void ChoicePad::offerTokens(const Question& question) {
    for (const SpendToken& token : allOf<SpendToken>(question.answers))
        offered_.emplace_back(token.card);
    prompt_->setText(tr("Click an undrawn card to pull it with a token."));
    buttons_->addLayout(
        rowOf({stretch,
               newButton(tr("End the turn (Space)"), Role::Primary, [this] { session_.play(solo::press); }),
               stretch}));
}

std::vector<Card> ChoicePad::selection() const {
    std::vector<Card> cards;
    cards.reserve(selected_.size());
    for (const int place : selected_)
        cards.push_back(*offered_[place]);
    return cards;
}

bool ChoicePad::reveal() {
    if (offered_.empty() || offered_.front())
        return false;
    session_.showHands(Hands::Shown);
    return true;
}

void ChoicePad::pick(int place) {
    if (reveal())
        return;
    const Ask ask = session_.view().question.ask;
    const Card card = *offered_[place];
    if (is<AskAction>(ask)) {
        if (selected_.erase(place) == 0)
            selected_.insert(place);
        refresh();
    } else {
        session_.act(is<AskTokens>(ask) ? Input(SpendToken{card}) : PlayCard{card},
                     session_.view().question.seat);
    }
}

bool ChoicePad::takeKey(const QKeyEvent& key) {
    if (key.key() == Qt::Key_Escape && isVisible()) {
        session_.showHands(Hands::FaceDown);
        return true;
    }
    const int place = key.key() == Qt::Key_0 ? 9 : key.key() - Qt::Key_1;
    if (key.isAutoRepeat() || key.key() < Qt::Key_0 || key.key() > Qt::Key_9 || place >= count(offered_))
        return false;
    pick(place);
    return true;
}

} // namespace galloper
