#include "ui/table/choices/choice_bar.h"

#include "core/match.h"
#include "ui/art/drawing.h"
#include "ui/art/theme.h"
#include "ui/session/viewer.h"
#include "ui/table/choice_controls.h"
#include "ui/widgets/controls.h"
#include "ui/words/names.h"

#include <QAbstractButton>
#include <QKeyEvent>

#include <ranges>

namespace galloper {

namespace {

constexpr int smallestType = 10;
constexpr int mostInARow = 7;

qreal widestWord(const QString& text) {
    const QFontMetricsF metrics(theme::legible(theme::sans(smallestType, QFont::DemiBold)));
    qreal widest = 0;
    for (const QString& word : text.split(u' '))
        widest = std::max(widest, metrics.horizontalAdvance(word));
    return widest + 1;
}

class ChoiceButton : public QAbstractButton {
public:
    explicit ChoiceButton(Choice choice) : choice_(std::move(choice)) {
        if (!choice_.members.empty())
            choice_.terms = dotted({choice_.terms, QStringLiteral("▾")});
        setAccessibleName(dotted({choice_.label, choice_.terms}));
        setTip(this, dotted({accessibleName(), choice_.reason}));
        setCheckable(choice_.isOn.has_value());
        setChecked(choice_.isOn.value_or(false));
        setCursor(Qt::PointingHandCursor);
        setFocusPolicy(Qt::TabFocus);
        setAttribute(Qt::WA_Hover);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        setMaximumWidth(210);
    }

protected:
    void paintEvent(QPaintEvent*) override {
        Brush painter(this);
        const bool lit = choice_.isUsual || isChecked();
        const QColor ink = lit ? theme::blackInk : theme::text;
        const QColor plain = isChecked() ? theme::card : theme::raised;
        fillRounded(painter, rect(), 8, choice_.isUsual ? theme::brass : plain);
        if (underMouse() || hasFocus())
            outlineRounded(painter, rect(), 7, QPen(lit ? theme::text : theme::accent, 2));
        const QRectF room = QRectF(rect()).adjusted(5, 3, -5, -3);
        const QString name = isChecked() ? "✓ " + choice_.label : choice_.label;
        const QRectF words = room.adjusted(9, 0, -1, choice_.terms.isEmpty() ? 0 : -15);
        const Type type{theme::sans(16, QFont::DemiBold), ink, Qt::AlignCenter, smallestType};
        // A word that cannot fit is cut short, and never split.
        if (widestWord(name) > words.width())
            drawLine(painter, words, name, type);
        else
            drawWrapped(painter, words, name, type);
        drawLine(painter, {room.left(), room.bottom() - 16, room.width(), 16}, choice_.terms,
                 {theme::sans(14), ink, Qt::AlignHCenter, 10});
        drawLine(painter, {room.topLeft(), QSizeF(10, 12)}, choice_.key,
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
    Choice choice_;
};

} // namespace

ChoiceBar::ChoiceBar(Viewer& viewer) : viewer_(viewer) {
    columnIn(this, 0, 4);
    connect(&viewer, &Viewer::promptChanged, this, &ChoiceBar::refresh);
}

void ChoiceBar::refresh() {
    const KeptFocus focus(this);
    const ChoiceRow& offered = viewer_.prompt().row;
    clear(layout());
    buttons_.clear();
    setVisible(offered.isShown);
    if (isHidden())
        return;
    const int rows = std::max(1, (count(offered.choices) + mostInARow - 1) / mostInARow);
    const int inARow = (count(offered.choices) + rows - 1) / rows;
    setFixedHeight(rows == 1 ? 52 : (48 * rows) - 4);
    QHBoxLayout* row = nullptr;
    for (int line = 0; line < rows; ++line) {
        row = rowOf({stretch, stretch}, 5);
        static_cast<QVBoxLayout*>(layout())->addLayout(row, 1);
        for (const Choice& choice :
             offered.choices | std::views::drop(line * inARow) | std::views::take(inARow)) {
            auto* button = new ChoiceButton(choice);
            connect(button, &QAbstractButton::clicked, this,
                    [this, button, choice] { chooseOrOffer(*button, viewer_, choice); });
            // A long word gets more of the row.
            row->insertWidget(row->count() - 1, button, 100 + qRound(widestWord(choice.label)));
            buttons_.insert(choice.key, button);
        }
    }
    if (!offered.note.isEmpty())
        row->insertWidget(row->count() - 1, newLabel(offered.note));
}

bool ChoiceBar::takeKey(const QKeyEvent& key) {
    const Choices& choices = viewer_.prompt().row.choices;
    const auto found =
        std::ranges::find_if(choices, [&](const Choice& choice) { return isKeyOf(choice, key); });
    if (found == choices.end() || key.modifiers() & (Qt::ControlModifier | Qt::AltModifier))
        return false;
    buttons_.value(found->key)->click();
    return true;
}

} // namespace galloper
