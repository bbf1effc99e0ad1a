#include "ui/table/choices/entry_pad.h"

#include "core/battle/game/view.h"
#include "core/match.h"
#include "ui/session/session.h"
#include "ui/widgets/card_button.h"
#include "ui/words/play/happenings.h"
#include "ui/words/play/objections.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QKeyEvent>
#include <QScrollArea>

#include <algorithm>

namespace galloper {
namespace {

constexpr int tenSided = 10;

std::optional<SideId> sideForKey(int key) {
    switch (key) {
    case Qt::Key_R:
    case Qt::Key_H:
        return SideId::Red;
    case Qt::Key_B:
    case Qt::Key_S:
    case Qt::Key_C:
        return SideId::Black;
    case Qt::Key_U:
        return SideId::Blue;
    case Qt::Key_G:
        return SideId::Green;
    default:
        return std::nullopt;
    }
}

bool isDigit(int key) {
    return key >= Qt::Key_0 && key <= Qt::Key_9;
}

bool isEnter(int key) {
    return key == Qt::Key_Return || key == Qt::Key_Enter;
}

bool isOrdinaryPack(const Pile& pile) {
    return count(pile.stacks()) >= cardsInAPack && std::ranges::all_of(pile.stacks(), [](const Stack& stack) {
               return stack.card.shows && !stack.card.face;
           });
}

QString keysFor(const Pile& pile, const Forces& forces) {
    if (isOrdinaryPack(pile))
        return EntryPad::tr("Or type it, as KS or 10H, and press Enter.");
    const auto any = [&](auto test) {
        return std::ranges::any_of(pile.stacks(), [&](const Stack& stack) { return test(stack.card); });
    };
    QStringList keys;
    if (any([](const Card& card) { return card.number && !card.face && !isJoker(card); }))
        keys << (pile.side || !pile.stacks().front().card.side ? EntryPad::tr("its number")
                                                               : EntryPad::tr("R or B and its number"));
    else if (any(isPlain))
        keys << EntryPad::tr("R or B");
    if (!keys.isEmpty() && !pile.side && forces.has(SideId::Blue))
        keys << (forces.has(SideId::Green) ? EntryPad::tr("U for Blue, G for Green")
                                           : EntryPad::tr("U for Blue"));
    if (any(isJoker))
        keys << EntryPad::tr("J for a joker");
    return keys.isEmpty() ? QString() : EntryPad::tr("Or press %1.").arg(keys.join(u"; "));
}

} // namespace

EntryPad::EntryPad(Session& session)
    : session_(session), prompt_(newParagraph({})), keys_(new QGridLayout), typed_(new QLineEdit),
      turnsNext_(new QCheckBox(tr("Entering the roll turns the next card"))) {
    auto* grid = new QWidget;
    grid->setLayout(keys_);
    keys_->setContentsMargins({});
    keys_->setAlignment(Qt::AlignCenter);
    prompt_->setAlignment(Qt::AlignCenter);
    typed_->setPlaceholderText(tr("Or press T to type any card, such as Red 7"));
    typed_->setFocusPolicy(Qt::ClickFocus);
    QVBoxLayout* column = columnIn(this, 0, 4);
    column->addWidget(prompt_);
    column->addWidget(newScrollArea(grid), 1);
    column->addWidget(typed_);
    column->addWidget(turnsNext_, 0, Qt::AlignHCenter);
    turnsNext_->setFocusPolicy(Qt::TabFocus);
    connect(turnsNext_, &QCheckBox::clicked, this, [this](bool on) {
        PlayOptions options = session_.view().options;
        options.rollTurnsCard = on;
        session_.enter(options);
    });
    connect(typed_, &QLineEdit::returnPressed, this, &EntryPad::enterTyped);
    connect(&session, &Session::changed, this, &EntryPad::refresh);
}

void EntryPad::resizeEvent(QResizeEvent*) {
    if (session_.isOpen())
        refresh();
}

void EntryPad::refresh() {
    keyedSide_.reset();
    keyedDigits_.clear();
    clear(keys_);
    const Ask ask = session_.view().question.ask;
    const bool waiting = session_.view().waitsForRealTable;
    typed_->setVisible(waiting && is<AskCard>(ask));
    turnsNext_->setVisible(waiting && about<CardTest>(session_.view().question) &&
                           !session_.view().options.realCards);
    turnsNext_->setChecked(session_.view().options.rollTurnsCard);
    if (waiting && is<AskCard>(ask))
        offerCards(std::get<AskCard>(ask));
    else if (waiting)
        offerFaces(std::get<AskDie>(ask));
    setVisible(waiting);
}

void EntryPad::offerCards(const AskCard& ask) {
    const Forces& forces = session_.forces();
    const Pile& pile = session_.view().piles[ask.pile].unseen;
    const Answers& answers = session_.view().question.answers;
    const QString question =
        !ask.side      ? tr("Click the card that came up.")
        : ask.intoHand ? tr("%1: click the card that you were dealt.").arg(sideName(forces, *ask.side))
                       : tr("%1: click the card that you turned.").arg(sideName(forces, *ask.side));
    prompt_->setText(question + u' ' + keysFor(pile, forces));
    if (isOrdinaryPack(pile)) {
        offerPack();
        return;
    }
    const bool few = answers.size() <= 14;
    const QSize size = few ? QSize(66, 100) : QSize(58, 76);
    const int columns = std::max(1, (width() - 12) / (size.width() + 2));
    keys_->setSpacing(2);
    QPoint place(-1, 0);
    std::optional<SideId> rowSide = pile.stacks().empty() ? std::nullopt : pile.stacks().front().card.side;
    for (const Answer& answer : answers) {
        const Card card = std::get<TurnCard>(answer.input).card;
        const bool newSide =
            card.side && std::exchange(rowSide, card.side) != card.side && answers.size() > 5;
        place = newSide || place.x() + 1 == columns ? QPoint(0, place.y() + 1) : place + QPoint(1, 0);
        const QString title = cardTitle(session_.rules(), forces, card);
        auto* button = new CardButton(faceOf(session_.rules(), forces, card),
                                      title.isEmpty() ? tr("%1 left").arg(answer.ways) : title, size);
        button->setSpent(answer.ways == 0);
        button->setAccessibleName(cardName(session_.rules(), forces, card));
        setTip(button, button->accessibleName());
        connect(button, &CardButton::clicked, this,
                [this, answer] { session_.act(fromRealTable(answer.input)); });
        keys_->addWidget(button, place.y(), place.x());
    }
}

// A row for each suit, with the jokers at the ends.
void EntryPad::offerPack() {
    keys_->setSpacing(0);
    for (const Answer& answer : session_.view().question.answers) {
        const Card card = std::get<TurnCard>(answer.input).card;
        auto* button =
            new CardButton({.shows = card.shows}, {}, {std::clamp((width() - 12) / (ranks + 1), 24, 40), 46});
        button->setSpent(answer.ways == 0);
        button->setAccessibleName(playingCardName(*card.shows));
        connect(button, &CardButton::clicked, this,
                [this, answer] { session_.act(fromRealTable(answer.input)); });
        keys_->addWidget(button, suits - 1 - static_cast<int>(card.shows->suit),
                         card.shows->rank ? static_cast<int>(*card.shows->rank) : ranks);
    }
}

void EntryPad::offerFaces(const AskDie& ask) {
    prompt_->setText(rollPurpose(session_.view()) + u' ' +
                     (takesVerdict(ask) ? tr("Click, or press its number, P for a pass or F for a fail.")
                                        : tr("Click, or press its number.")));
    const int columns = ask.roll.faces <= 6 ? 3 : ask.roll.faces == 8 ? 4 : 5;
    keys_->setSpacing(6);
    QHBoxLayout* verdicts = rowOf({}, 6);
    for (const RollDie& answer : allOf<RollDie>(session_.view().question.answers)) {
        const int* pips = std::get_if<int>(&answer.result);
        const QString text = pips                                                ? num(*pips)
                             : std::get<Verdict>(answer.result) == Verdict::Pass ? tr("Pass")
                                                                                 : tr("Fail");
        QPushButton* button =
            newButton(text, Role::Key, [this, answer] { session_.act(fromRealTable(answer)); });
        button->setMinimumWidth(54);
        if (pips && ask.purpose == RollFor::Victim) {
            button->setText(
                text + u'\n' +
                plainItem(shortened(sideName(session_.forces(), victimOf(session_.forces(), ask.roll, *pips)),
                                    12)));
            button->setStyleSheet("font-size: 14px");
        }
        if (pips)
            keys_->addWidget(button, (*pips - 1) / columns, (*pips - 1) % columns);
        else
            verdicts->addWidget(button);
    }
    keys_->addLayout(verdicts, (ask.roll.faces + columns - 1) / columns, 0, 1, columns);
}

bool EntryPad::takeKey(const QKeyEvent& key) {
    if (isHidden() || key.isAutoRepeat() ||
        key.modifiers() & (Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier))
        return false;
    if (key.key() == Qt::Key_Escape || key.key() == Qt::Key_Backspace) {
        typed_->clear();
        parentWidget()->setFocus();
        refresh();
        return true;
    }
    if (typed_->hasFocus())
        return false;
    if (const auto* card = std::get_if<AskCard>(&session_.view().question.ask);
        card && isOrdinaryPack(session_.view().piles[card->pile].unseen) && !key.text().trimmed().isEmpty()) {
        typed_->setFocus();
        typed_->setText(key.text());
        return true;
    }
    if (isDigit(key.key()) && keyedDigits_.size() < 3)
        keyedDigits_ += QChar(key.key());
    const Ask ask = session_.view().question.ask;
    return is<AskCard>(ask) ? takeCardKey(std::get<AskCard>(ask), key.key())
                            : takeDieKey(std::get<AskDie>(ask), key.key());
}

bool EntryPad::takeCardKey(const AskCard& ask, int key) {
    const Pile& pile = session_.view().piles[ask.pile].unseen;
    const auto enter = [this](const Card& card) {
        refresh();
        session_.act(TurnCard{card, Source::RealTable});
        return true;
    };
    if (key == Qt::Key_T) {
        typed_->setFocus();
        return true;
    }
    if (key == Qt::Key_J)
        return enter(readCard(session_.view(), "Joker")->card);
    if (sideForKey(key))
        keyedSide_ = sideForKey(key);
    else if (!isDigit(key) && (!isEnter(key) || keyedDigits_.isEmpty()))
        return false;

    Card card{.side = keyedSide_ ? keyedSide_ : pile.side};
    if (pile.find(card) && keyedSide_)
        return enter(card);
    const bool couldGrow = std::ranges::any_of(pile.stacks(), [&](const Stack& stack) {
        const QString number = num(stack.card.number.value_or(0));
        return stack.card.side == card.side && number.startsWith(keyedDigits_) && number != keyedDigits_;
    });
    card.number = keyedDigits_.toInt();
    if (!keyedDigits_.isEmpty() && (card.side || cardsAreCommon(session_.rules())) &&
        (!couldGrow || isEnter(key)))
        return enter(card);
    prompt_->setText(
        tr("%1 %2…  Esc starts again.")
            .arg(keyedSide_ ? sideName(session_.forces(), *keyedSide_) : QString(), keyedDigits_));
    return true;
}

bool EntryPad::takeDieKey(const AskDie& ask, int key) {
    if (takesVerdict(ask) && (key == Qt::Key_P || key == Qt::Key_F)) {
        session_.act(RollDie{key == Qt::Key_P ? Verdict::Pass : Verdict::Fail, Source::RealTable});
        return true;
    }
    if (keyedDigits_.isEmpty() || (!isDigit(key) && !isEnter(key)))
        return false;
    // A D10 has 0 on it for ten, so one key is always enough.
    const int pips = ask.roll.faces == tenSided && keyedDigits_ == u"0" ? tenSided : keyedDigits_.toInt();
    if (ask.roll.faces <= tenSided || pips * 10 > ask.roll.faces || isEnter(key)) {
        keyedDigits_.clear();
        session_.act(RollDie{pips, Source::RealTable});
    } else {
        prompt_->setText(tr("%1…  Press Enter, or another digit.").arg(pips));
    }
    return true;
}

void EntryPad::enterTyped() {
    const QString text = typed_->text().simplified();
    const std::optional<ReadCard> read = readCard(session_.view(), text);
    if (!read) {
        emit news(noSuchCardText(text));
        return;
    }
    typed_->clear();
    parentWidget()->setFocus();
    session_.play(enterRealCard, read->card, read->roll);
}

} // namespace galloper
