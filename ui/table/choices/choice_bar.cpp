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

namespace galloper {

namespace {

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
        drawWrapped(painter, room.adjusted(8, 0, -2, choice_.terms.isEmpty() ? 0 : -17), name,
                    {theme::sans(16, QFont::DemiBold), ink, Qt::AlignCenter, 10});
        drawLine(painter, {room.left(), room.bottom() - 18, room.width(), 18}, choice_.terms,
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
    setFixedHeight(52);
    setLayout(rowOf({}, 5));
    connect(&viewer, &Viewer::promptChanged, this, &ChoiceBar::refresh);
}

void ChoiceBar::refresh() {
    const KeptFocus focus(this);
    const ChoiceRow& offered = viewer_.prompt().row;
    auto* row = static_cast<QHBoxLayout*>(layout());
    clear(row);
    setVisible(offered.isShown);
    if (isHidden())
        return;
    row->addStretch();
    for (const Choice& choice : offered.choices) {
        auto* button = new ChoiceButton(choice);
        connect(button, &QAbstractButton::clicked, this,
                [this, button, choice] { chooseOrOffer(*button, viewer_, choice); });
        row->addWidget(button, 1);
    }
    if (!offered.note.isEmpty())
        row->addWidget(newLabel(offered.note));
    row->addStretch();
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
