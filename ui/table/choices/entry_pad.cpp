#include "ui/table/choices/entry_pad.h"

#include "core/match.h"
#include "ui/session/viewer.h"
#include "ui/table/choice_controls.h"
#include "ui/widgets/card_button.h"
#include "ui/words/play/objections.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QKeyEvent>
#include <QScrollArea>

#include <algorithm>

namespace galloper {

EntryPad::EntryPad(Viewer& viewer)
    : viewer_(viewer), prompt_(newParagraph({})), keys_(new QGridLayout), typed_(new QLineEdit),
      turnsNext_(new QCheckBox) {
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
    connect(turnsNext_, &QCheckBox::clicked, this,
            [this] { viewer_.choose(*viewer_.prompt().real->turnsNextCard); });
    connect(typed_, &QLineEdit::returnPressed, this, &EntryPad::enterTyped);
    connect(&viewer, &Viewer::changed, this, &EntryPad::refresh);
}

void EntryPad::resizeEvent(QResizeEvent*) {
    if (viewer_.isOpen())
        refresh();
}

void EntryPad::refresh() {
    const std::optional<RealEntry>& entry = viewer_.prompt().real;
    keyed_ = {};
    clear(keys_);
    typed_->setVisible(entry && entry->faces.empty());
    turnsNext_->setVisible(entry && entry->turnsNextCard);
    if (!entry) {
        hide();
        return;
    }
    prompt_->setText(entry->text);
    if (entry->turnsNextCard) {
        turnsNext_->setText(entry->turnsNextCard->label);
        turnsNext_->setChecked(*entry->turnsNextCard->isOn);
    }
    if (!entry->faces.empty())
        offerFaces(*entry);
    else if (entry->isWholePack)
        offerPack(entry->cards);
    else
        offerCards(entry->cards);
    show();
}

void EntryPad::addCard(CardButton* button, const RealCard& card, int row, int column) {
    button->setSpent(card.left == 0);
    button->setAccessibleName(card.choice.label);
    connect(button, &CardButton::clicked, this, [this, choice = card.choice] { viewer_.choose(choice); });
    keys_->addWidget(button, row, column);
}

// Each side begins a row, unless there are only a few.
void EntryPad::offerCards(const std::vector<RealCard>& cards) {
    const QSize size = cards.size() <= 14 ? QSize(66, 100) : QSize(58, 76);
    const int columns = std::max(1, (width() - 12) / (size.width() + 2));
    keys_->setSpacing(2);
    QPoint place(-1, 0);
    std::optional<SideId> rowSide = cards.empty() ? std::nullopt : cards.front().card.side;
    for (const RealCard& real : cards) {
        const Card& card = real.card;
        const bool newSide = card.side && std::exchange(rowSide, card.side) != card.side && cards.size() > 5;
        place = newSide || place.x() + 1 == columns ? QPoint(0, place.y() + 1) : place + QPoint(1, 0);
        auto* button =
            new CardButton(faceOf(viewer_.rules(), viewer_.forces(), card), real.choice.terms, size);
        addCard(button, real, place.y(), place.x());
        setTip(button, real.choice.label);
    }
}

// A row for each suit, with the jokers at the ends.
void EntryPad::offerPack(const std::vector<RealCard>& cards) {
    keys_->setSpacing(0);
    for (const RealCard& real : cards) {
        const PlayingCard shows = *real.card.shows;
        addCard(new CardButton({.shows = shows}, {}, {std::clamp((width() - 12) / (ranks + 1), 24, 40), 46}),
                real, suits - 1 - static_cast<int>(shows.suit),
                shows.rank ? static_cast<int>(*shows.rank) : ranks);
    }
}

void EntryPad::offerFaces(const RealEntry& entry) {
    const int highest = entry.faces.back().key.toInt();
    int columns = highest == 8 ? 4 : 5;
    if (highest <= 6)
        columns = 3;
    keys_->setSpacing(6);
    const auto keyFor = [this](const Choice& choice) {
        QPushButton* button = buttonFor(viewer_, choice, Role::Key);
        button->setMinimumWidth(54);
        return button;
    };
    for (const Choice& face : entry.faces) {
        QPushButton* button = keyFor(face);
        if (!face.terms.isEmpty()) {
            button->setText(face.label + u'\n' + plainItem(shortened(face.terms, 12)));
            button->setStyleSheet("font-size: 14px");
        }
        const int place = face.key.toInt() - 1;
        keys_->addWidget(button, place / columns, place % columns);
    }
    QHBoxLayout* verdicts = rowOf({}, 6);
    for (const Choice& verdict : entry.verdicts)
        verdicts->addWidget(keyFor(verdict));
    keys_->addLayout(verdicts, (highest + columns - 1) / columns, 0, 1, columns);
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
    const std::optional<KeyedEntry::Outcome> outcome = keyed_.take(viewer_.view(), key.key(), key.text());
    if (!outcome)
        return false;
    match(
        *outcome,
        [this](const Input& input) {
            // If it is refused, the next key starts afresh.
            refresh();
            viewer_.submit(input);
        },
        [this](const KeyedEntry::StartTyping& typing) {
            typed_->setFocus();
            if (!typing.text.isEmpty())
                typed_->setText(typing.text);
        },
        [this](const KeyedEntry::SoFar& soFar) { prompt_->setText(soFar.text); });
    return true;
}

void EntryPad::enterTyped() {
    const QString text = typed_->text().simplified();
    const std::optional<ReadCard> read = readCard(viewer_.view(), text);
    if (!read) {
        emit news(noSuchCardText(text));
        return;
    }
    typed_->clear();
    parentWidget()->setFocus();
    viewer_.submit(EnterCard{read->card, read->roll});
}

} // namespace galloper
