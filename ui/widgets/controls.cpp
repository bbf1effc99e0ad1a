#include "ui/widgets/controls.h"

#include <QApplication>
#include <QComboBox>
#include <QKeyEvent>
#include <QMenu>
#include <QPainter>
#include <QScrollArea>
#include <QSpinBox>
#include <QStyleOptionButton>
#include <QStyleOptionFrame>
#include <QStylePainter>

namespace galloper {

namespace {

/// Space turns a card wherever the focus is, so a button answers to Enter.
class Button : public QPushButton {
public:
    using QPushButton::QPushButton;
    QSize minimumSizeHint() const override { return {sizeHint().width() * 3 / 4, sizeHint().height()}; }

protected:
    // A long translation is drawn smaller, not cut short.
    void paintEvent(QPaintEvent*) override {
        const qreal scale = std::clamp(static_cast<qreal>(width()) / sizeHint().width(), 0.6, 1.0);
        QStyleOptionButton option;
        initStyleOption(&option);
        option.rect.setSize(size() / scale);
        QStylePainter painter(this);
        painter.scale(scale, scale);
        painter.drawControl(QStyle::CE_PushButton, option);
    }

    void keyPressEvent(QKeyEvent* event) override {
        if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
            click();
        else
            QPushButton::keyPressEvent(event);
    }
};

} // namespace

void setRole(QWidget* widget, Role role) {
    constexpr std::array names{"",       "panel",  "bar",       "box",     "row",    "slip",
                               "alert",  "quiet",  "caption",   "problem", "accent", "primary",
                               "link",   "plain",  "tab",       "key",     "tiny",   "slot",
                               "inline", "herald", "on-colour", "popup"};
    widget->setProperty("role", QLatin1String(names[static_cast<std::size_t>(role)]));
    widget->setAttribute(Qt::WA_StyledBackground);
}

QString plainTip(const QString& text) {
    return text.isEmpty() ? text : "<qt>" + text.toHtmlEscaped().replace(u'\n', "<br>") + "</qt>";
}

void setTip(QWidget* widget, const QString& text) {
    widget->setToolTip(plainTip(text));
    if (widget->accessibleDescription() != text)
        widget->setAccessibleDescription(text);
}

QString plainItem(QString text) {
    return text.replace(u'&', "&&").simplified();
}

QLabel* newLabel(const QString& text, Role role) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    setRole(label, role);
    return label;
}

QLabel* newParagraph(const QString& text, Role role) {
    QLabel* label = newLabel(text, role);
    label->setWordWrap(true);
    // One long word must not widen the window.
    label->setMinimumWidth(1);
    return label;
}

QLabel* newHeading(const QString& text, int pixels) {
    QLabel* label = newLabel(text);
    label->setFont(theme::serif(pixels));
    label->setMinimumWidth(1);
    return label;
}

QPushButton* newButton(const QString& text, Role role, std::function<void()> clicked) {
    auto* button = new Button(plainItem(text));
    setRole(button, role);
    button->setCursor(Qt::PointingHandCursor);
    button->setFocusPolicy(Qt::TabFocus);
    button->setAutoDefault(false);
    // These have the longest words, and give way on a small screen.
    if (role == Role::Tab || role == Role::Key || role == Role::Link)
        button->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    QObject::connect(button, &QPushButton::clicked, button, std::move(clicked));
    return button;
}

QPushButton* newMenuButton(const QString& text, Role role, std::function<void(QMenu&)> fill) {
    QPushButton* button = newButton(text, role, [] {});
    QObject::connect(button, &QPushButton::clicked, button, [button, fill = std::move(fill)] {
        QMenu* menu = newMenu(button->parentWidget());
        fill(*menu);
        menu->popup(button->mapToGlobal(button->rect().bottomLeft()));
    });
    return button;
}

QComboBox* comboOf(const QStringList& items, int current) {
    auto* box = new QComboBox;
    box->addItems(items);
    box->setCurrentIndex(current);
    return box;
}

QSpinBox* newSpinBox(int least, int most, int value) {
    auto* box = new QSpinBox;
    box->setRange(least, most);
    box->setValue(value);
    box->setKeyboardTracking(false);
    return box;
}

QWidget* newFrame(Role role) {
    auto* frame = new QWidget;
    setRole(frame, role);
    return frame;
}

QScrollArea* newScrollArea(QWidget* inside) {
    auto* area = new QScrollArea;
    area->setWidgetResizable(true);
    area->setFocusPolicy(Qt::NoFocus);
    area->setWidget(inside);
    return area;
}

QMenu* newMenu(QWidget* parent) {
    auto* menu = new QMenu(parent);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    return menu;
}

QHBoxLayout* rowOf(std::initializer_list<QWidget*> widgets, int spacing) {
    auto* row = new QHBoxLayout;
    row->setContentsMargins({});
    row->setSpacing(spacing);
    for (QWidget* widget : widgets) {
        if (widget)
            row->addWidget(widget);
        else
            row->addStretch(1);
    }
    return row;
}

QVBoxLayout* columnIn(QWidget* parent, int margin, int spacing) {
    auto* column = new QVBoxLayout(parent);
    column->setContentsMargins(margin, margin, margin, margin);
    column->setSpacing(spacing);
    return column;
}

void clear(QLayout* layout) {
    while (const std::unique_ptr<QLayoutItem> item{layout->takeAt(0)}) {
        if (QLayout* inner = item->layout())
            clear(inner);
        if (QWidget* widget = item->widget()) {
            // Losing the focus would otherwise finish an edit that is no longer wanted.
            widget->blockSignals(true);
            widget->hide();
            widget->deleteLater();
        }
    }
}

KeptFocus::KeptFocus(QWidget* within)
    : within_(within),
      had_(within->isAncestorOf(QApplication::focusWidget()) ? QApplication::focusWidget() : nullptr) {}

KeptFocus::~KeptFocus() {
    if (!had_ || had_->isVisible())
        return;
    const auto nameOf = [](const QWidget* widget) {
        return widget->objectName().isEmpty() ? widget->accessibleName() : widget->objectName();
    };
    for (QWidget* widget : within_->findChildren<QWidget*>()) {
        // clear() has blocked the signals of the old ones.
        if (!widget->signalsBlocked() && nameOf(widget) == nameOf(had_)) {
            widget->show();
            widget->setFocus();
        }
    }
}

InlineText::InlineText(const QFont& font, std::function<void(const QString&)> changed) {
    setRole(this, Role::Inline);
    setFont(font);
    setMaxLength(200);
    connect(this, &QLineEdit::editingFinished, this, [this, changed = std::move(changed)] {
        const QString typed = text().simplified();
        if (const QString old = std::exchange(shown_, typed); typed != old)
            changed(typed);
    });
}

void InlineText::present(const QString& text) {
    if (text == shown_ && hasFocus())
        return;
    setText(text);
    shown_ = this->text();
    setCursorPosition(0);
}

void InlineText::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape)
        setText(shown_);
    if (event->key() == Qt::Key_Escape || event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        clearFocus();
    else
        QLineEdit::keyPressEvent(event);
}

// A line edit would cut a long text in the middle of a letter.
void InlineText::paintEvent(QPaintEvent* event) {
    QStyleOptionFrame option;
    initStyleOption(&option);
    const QRect room =
        style()->subElementRect(QStyle::SE_LineEditContents, &option, this).adjusted(2, 0, -2, 0);
    if (hasFocus() || fontMetrics().horizontalAdvance(text()) <= room.width()) {
        QLineEdit::paintEvent(event);
        return;
    }
    QStylePainter painter(this);
    painter.drawPrimitive(QStyle::PE_PanelLineEdit, option);
    painter.drawItemText(room, Qt::AlignVCenter, palette(), true,
                         fontMetrics().elidedText(text(), Qt::ElideRight, room.width()), QPalette::Text);
}

void Felt::paintEvent(QPaintEvent*) {
    const QSize pixels = size() * devicePixelRatioF();
    if (std::exchange(colour_, theme::feltLight) != theme::feltLight || cloth_.size() != pixels) {
        cloth_ = QPixmap(pixels);
        cloth_.setDevicePixelRatio(devicePixelRatioF());
        QRadialGradient light(width() / 2.0, height() * 0.42, std::max(width(), height()) * 0.72);
        light.setColorAt(0, theme::feltLight);
        light.setColorAt(1, theme::feltDark);
        QPainter(&cloth_).fillRect(rect(), light);
    }
    QPainter(this).drawPixmap(0, 0, cloth_);
}

} // namespace galloper
