#include "ui/workshop/pile_editor.h"

#include "core/activation/deck.h"
#include "core/activation/house_rules.h"
#include "core/bench/odds.h"
#include "core/files/rules_file.h"
#include "core/match.h"
#include "ui/art/theme.h"
#include "ui/session/forecast.h"
#include "ui/session/viewer.h"
#include "ui/widgets/card_button.h"
#include "ui/words/names.h"
#include "ui/words/rules/bench.h"
#include "ui/workshop/card_form.h"
#include "ui/workshop/rule_bound.h"

#include <QApplication>
#include <QDrag>
#include <QDropEvent>
#include <QGridLayout>
#include <QMimeData>
#include <QScrollArea>

namespace galloper {
namespace {

constexpr const char* cardMime = "application/x-galloper-palette-card";
constexpr int paletteColumns = 7;
constexpr int pileColumns = 5;

QString repeatName(const CardRule& card) {
    const std::array names{QString(), PileEditor::tr("Per unit"), PileEditor::tr("Unit"),
                           PileEditor::tr("Command"), PileEditor::tr("General")};
    return names[static_cast<std::size_t>(card.repeat)];
}

QString captionOf(const RuleSet& rules, const CardRule& card) {
    const CardFace face = faceOf(rules, card);
    return dotted(
        {face.title, repeatName(card),
         face == CardFace{face.side} && card.repeat == Repeat::Once ? PileEditor::tr("Plain") : QString()});
}

class PaletteCard : public CardButton {
public:
    PaletteCard(int index, const CardRule& card)
        : CardButton(faceOf(cardPalette(), card), captionOf(cardPalette(), card),
                     {56, captionOf(cardPalette(), card).isEmpty() ? 50 : 64}),
          index_(index) {
        const CardFace face = faceOf(cardPalette(), card);
        setAccessibleName(
            PileEditor::tr("Add %1").arg(dotted({face.number, captionOf(cardPalette(), card)})));
        setTip(this, face.text);
    }

protected:
    void mousePressEvent(QMouseEvent* event) override {
        pressedAt_ = event->pos();
        CardButton::mousePressEvent(event);
    }
    // Here a second click means a second copy.
    void mouseDoubleClickEvent(QMouseEvent* event) override { mousePressEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override {
        if (!isDown() || (event->pos() - pressedAt_).manhattanLength() < QApplication::startDragDistance())
            return;
        setDown(false);
        auto* drag = new QDrag(this);
        drag->setMimeData(PileEditor::mimeForPaletteCard(index_));
        drag->setPixmap(cardPixmap(cardSize(110), devicePixelRatioF(),
                                   faceOf(cardPalette(), cardPalette().cards[index_])));
        drag->setHotSpot({38, 55});
        drag->exec(Qt::CopyAction);
    }

private:
    int index_;
    QPoint pressedAt_;
};

} // namespace

QMimeData* PileEditor::mimeForPaletteCard(int index) {
    auto* mime = new QMimeData;
    mime->setData(cardMime, QByteArray::number(index));
    return mime;
}

PileEditor::PileEditor(RuleDraft& draft, const Viewer& viewer)
    : draft_(draft), viewer_(viewer), size_(newLabel({}, Role::Quiet)), tiles_(new QGridLayout) {
    setAcceptDrops(true);
    auto* inside = new QWidget;
    inside->setLayout(tiles_);
    tiles_->setContentsMargins(4, 4, 4, 4);
    tiles_->setSpacing(4);
    tiles_->setAlignment(Qt::AlignTop | Qt::AlignLeft);
    pile_ = newScrollArea(inside);

    QVBoxLayout* column = columnIn(this, 0, 6);
    column->addLayout(rowOf({newHeading(tr("The pile"), 17), stretch, size_}));
    column->addWidget(pile_, 1);

    column->addWidget(RuleBound(draft).problems(Setting::Cards));
    auto* palette = new QWidget;
    QVBoxLayout* choices = columnIn(palette, 0, 2);
    choices->addLayout(
        rowOf({newLabel(tr("Drag a card into the pile, or click it"), Role::Caption), stretch,
               newButton(tr("Write a card…"), Role::Link, [this] { writeCard(std::nullopt); })}));
    choices->addLayout(buildPalette());
    column->addWidget(palette);
    draft.watch(this, [this](const RuleSet& rules) { showPile(rules); });
}

QLayout* PileEditor::buildPalette() {
    auto* grid = new QGridLayout;
    grid->setSpacing(0);
    for (int index = 0; index < count(cardPalette().cards); ++index) {
        auto* card = new PaletteCard(index, cardPalette().cards[index]);
        connect(card, &CardButton::clicked, this, [this, index] { addFromPalette(index); });
        grid->addWidget(card, index / paletteColumns, index % paletteColumns);
    }
    return grid;
}

QWidget* PileEditor::tileFor(int line) {
    const RuleSet& rules = draft_.rules();
    const CardRule& rule = rules.cards[line];
    auto* card = new CardButton(faceOf(rules, rule), captionOf(rules, rule) + u' ', {72, 70});
    card->setAccessibleName(tr("Change card %1").arg(line + 1));
    card->setToolTip(tr("Card %1. Click to change it.").arg(line + 1));
    connect(card, &CardButton::clicked, this, [this, line] { writeCard(line); });

    const auto step = [this, line](const QString& text, const QString& name, int by) {
        QPushButton* button = newButton(text, Role::Tiny, [this, line, by] {
            draft_.change([&](RuleSet& edited) {
                int& copies = edited.cards[line].copies;
                copies = std::min(mostCopies, copies + by);
                if (copies <= 0)
                    edited.cards.erase(edited.cards.begin() + line);
            });
        });
        button->setAccessibleName(name.arg(line + 1));
        button->setToolTip(tr("Click the card to type a number of copies."));
        button->setAutoRepeat(by > 0);
        return button;
    };
    QLabel* copies = newLabel({});
    copies->setAlignment(Qt::AlignCenter);
    copies->setFont(theme::sans(12));
    draft_.watch(copies, [copies, line](const RuleSet& now) {
        if (line < count(now.cards))
            copies->setText(u'×' + num(now.cards[line].copies));
    });
    QLabel* owner =
        newLabel(rule.copiesByGrade.empty() ? ownerNames()[static_cast<int>(rule.owner)] : tr("By grade"),
                 Role::Caption);
    owner->setAlignment(Qt::AlignCenter);

    auto* tile = new QWidget;
    tile->setFixedWidth(73);
    QVBoxLayout* column = columnIn(tile, 0, 0);
    column->addWidget(owner);
    column->addWidget(card);
    column->addLayout(rowOf({step("−", tr("One copy fewer of card %1"), -1), copies,
                             step("+", tr("One copy more of card %1"), 1)},
                            0));
    return tile;
}

void PileEditor::showPile(const RuleSet& rules) {
    int cards = 0;
    for (const Pile& pile : buildPiles(rules, viewer_.forces()))
        cards += pile.size();
    size_->setText(tr("%n card(s) with this battle's forces", "", cards));

    std::vector<CardRule> lines = rules.cards;
    for (CardRule& card : lines)
        card.copies = 0;
    if (std::exchange(shown_, lines) == lines)
        return;
    clear(tiles_);
    for (int line = 0; line < count(lines); ++line)
        tiles_->addWidget(tileFor(line), line / pileColumns, line % pileColumns);
    update();
}

void PileEditor::addFromPalette(int index) {
    if (index >= 0 && index < count(cardPalette().cards))
        draft_.change([index](RuleSet& rules) { addCard(rules, cardPalette().cards[index]); });
}

void PileEditor::writeCard(std::optional<int> line) {
    new CardForm(this, draft_, line, count(viewer_.forces().sides));
}

void PileEditor::setLit(bool lit) {
    lit_ = lit;
    update();
}

void PileEditor::paintEvent(QPaintEvent*) {
    Brush painter(this);
    fillRounded(painter, pile_->geometry(), 10, theme::feltDark);
    if (lit_)
        outlineRounded(painter, pile_->geometry(), 9, invitingPen());
    if (draft_.rules().cards.empty())
        drawLine(painter, pile_->geometry(), tr("Drag cards here"),
                 {theme::sans(17), theme::pale, Qt::AlignHCenter});
}

void PileEditor::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(event->mimeData()->hasFormat(cardMime));
    setLit(event->isAccepted());
}

void PileEditor::dragMoveEvent(QDragMoveEvent* event) {
    event->setAccepted(pile_->geometry().contains(event->position().toPoint()));
}

void PileEditor::dragLeaveEvent(QDragLeaveEvent*) {
    setLit(false);
}

void PileEditor::dropEvent(QDropEvent* event) {
    setLit(false);
    if (pile_->geometry().contains(event->position().toPoint()))
        addFromPalette(event->mimeData()->data(cardMime).toInt());
}

} // namespace galloper
