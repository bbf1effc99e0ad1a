#include "ui/table/choices/choice_bar.h"

#include "core/match.h"
#include "ui/art/drawing.h"
#include "ui/art/theme.h"
#include "ui/session/session.h"
#include "ui/widgets/controls.h"
#include "ui/words/names.h"
#include "ui/words/play/choices.h"

#include <QAbstractButton>
#include <QKeyEvent>
#include <QMenu>

namespace galloper {

namespace {

/// Choices that share a button, and open a menu if there are several.
struct Choices {
    ChoiceWords words;
    std::vector<std::pair<QString, Input>> members;
    bool isUsual = false;
};

bool isSame(const Input& one, const Input& other) {
    return std::visit(
        [&]<class Kind>(const Kind& own) {
            if constexpr (std::equality_comparable<Kind>)
                return is<Kind>(other) && own == std::get<Kind>(other);
            else
                return is<Kind>(other);
        },
        one);
}

void join(std::vector<Choices>& all, const ChoiceWords& words, const Input& input, bool isUsual) {
    auto found = std::ranges::find_if(all, [&](const Choices& other) {
        return !words.member.isEmpty() && other.words.name == words.name && other.words.terms == words.terms;
    });
    if (found == all.end())
        found = all.insert(found, {.words = words, .isUsual = isUsual});
    found->members.emplace_back(words.member, input);
}

std::vector<Choices> choicesIn(const View& view, const std::vector<int>& picked) {
    std::vector<Choices> all;
    for (const Answer& answer : view.question.answers) {
        std::optional<ChoiceWords> words = wordsFor(view, answer);
        const auto* dice = std::get_if<PlayDice>(&answer.input);
        if (!words || (!picked.empty() && (!dice || dice->pips != picked)))
            continue;
        if (picked.empty() && dice && dice->pips.size() > 1)
            words = {ChoiceBar::tr("Add dice"),
                     {},
                     labelled(words->name, words->terms),
                     ChoiceBar::tr("Or click the dice to pick them up.")};
        join(all, *words, answer.input,
             !picked.empty() || (view.question.usual && isSame(*view.question.usual, answer.input)));
    }
    // The acting side's come first, so that their keys are the same whoever acts.
    std::vector<Offer> offers = view.offers;
    std::ranges::stable_partition(
        offers, [&](const Offer& offer) { return !offer.side || isActing(view, *offer.side); });
    for (const Offer& offer : offers)
        if (const std::optional<ChoiceWords> words = wordsFor(view, {offer.input}); words && picked.empty())
            join(all, *words, offer.input, false);
    return all;
}

class ChoiceButton : public QAbstractButton {
public:
    ChoiceButton(const Choices& choices, int key)
        : words_(choices.words), isUsual_(choices.isUsual), key_(key) {
        words_.terms =
            dotted({words_.terms, choices.members.size() > 1 ? QStringLiteral("▾") : words_.member});
        setAccessibleName(dotted({words_.name, words_.terms}));
        setTip(this, dotted({accessibleName(), words_.tip}));
        setCheckable(words_.isOn.has_value());
        setChecked(words_.isOn.value_or(false));
        setCursor(Qt::PointingHandCursor);
        setFocusPolicy(Qt::TabFocus);
        setAttribute(Qt::WA_Hover);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        setMaximumWidth(210);
    }

protected:
    void paintEvent(QPaintEvent*) override {
        Brush painter(this);
        const bool lit = isUsual_ || isChecked();
        const QColor ink = lit ? theme::blackInk : theme::text;
        fillRounded(painter, rect(), 8, isUsual_ ? theme::brass : isChecked() ? theme::card : theme::raised);
        if (underMouse() || hasFocus())
            outlineRounded(painter, rect(), 7, QPen(lit ? theme::text : theme::accent, 2));
        const QRectF room = QRectF(rect()).adjusted(5, 3, -5, -3);
        const QString name = isChecked() ? "✓ " + words_.name : words_.name;
        drawWrapped(painter, room.adjusted(8, 0, -2, words_.terms.isEmpty() ? 0 : -17), name,
                    {theme::sans(16, QFont::DemiBold), ink, Qt::AlignCenter, 10});
        drawLine(painter, {room.left(), room.bottom() - 18, room.width(), 18}, words_.terms,
                 {theme::sans(14), ink, Qt::AlignHCenter, 10});
        if (key_ < 10)
            drawLine(painter, {room.topLeft(), QSizeF(10, 12)}, num(key_),
                     {theme::sans(10), lit ? theme::blackInk : theme::quiet});
    }

    // Space turns a card wherever the focus is.
    void keyPressEvent(QKeyEvent* event) override {
        if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
            click();
        else
            QAbstractButton::keyPressEvent(event);
    }

    // The second half of a double-click would land on whatever is offered next.
    void mouseDoubleClickEvent(QMouseEvent*) override {}

private:
    ChoiceWords words_;
    bool isUsual_;
    int key_;
};

} // namespace

ChoiceBar::ChoiceBar(Session& session) : session_(session) {
    setFixedHeight(52);
    setLayout(rowOf({}, 5));
    connect(&session, &Session::changed, this, [this] { narrowTo({}); });
}

void ChoiceBar::narrowTo(std::vector<int> pips) {
    picked_ = std::move(pips);
    refresh();
}

void ChoiceBar::refresh() {
    const KeptFocus focus(this);
    auto* row = static_cast<QHBoxLayout*>(layout());
    clear(row);
    // Its room is kept while there is nothing to choose, so that the card never jumps.
    setVisible(hasChoices(session_.rules()));
    if (isHidden())
        return;
    const std::vector<Choices> all = choicesIn(session_.view(), picked_);
    row->addStretch();
    for (int key = 0; const Choices& choices : all) {
        auto* button = new ChoiceButton(choices, ++key);
        connect(button, &QAbstractButton::clicked, this, [this, button, members = choices.members] {
            if (members.size() == 1) {
                session_.act(members.front().second);
                return;
            }
            QMenu* menu = newMenu(this);
            for (const auto& [name, input] : members)
                menu->addAction(plainItem(name), this, [this, given = input] { session_.act(given); });
            menu->popup(button->mapToGlobal(button->rect().bottomLeft()));
        });
        row->addWidget(button, 1);
    }
    if (all.empty() && !picked_.empty())
        row->addWidget(newLabel(tr("These dice cannot be played together. Click one to put it down.")));
    row->addStretch();
}

bool ChoiceBar::playPicked() {
    if (picked_.empty())
        return false;
    session_.act(PlayDice{picked_});
    return true;
}

bool ChoiceBar::takeKey(const QKeyEvent& key) {
    const QLayoutItem* item =
        key.key() >= Qt::Key_1 && key.key() <= Qt::Key_9 ? layout()->itemAt(key.key() - Qt::Key_0) : nullptr;
    auto* button = item && !key.isAutoRepeat() ? qobject_cast<QAbstractButton*>(item->widget()) : nullptr;
    if (button)
        button->click();
    return button != nullptr;
}

} // namespace galloper
