#pragma once

#include "core/activation/problems.h"
#include "core/lists/sheet.h"
#include "ui/art/theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

#include <functional>

class QComboBox;
class QMenu;
class QScrollArea;
class QSpinBox;

// Small controls, each in one of the roles that resources/style/window.qss dresses.
namespace galloper {

enum class Role {
    Ordinary,
    Panel,
    Bar,
    Box,
    Row,
    Slip,
    Alert,
    Quiet,
    Caption,
    Problem,
    Accent,
    Primary,
    Link,
    Plain,
    Tab,
    Key,
    Tiny,
    Slot,
    Inline,
    Herald,
    OnColour,
    Popup
};
void setRole(QWidget* widget, Role role);

// Qt reads markup in a tooltip and an & in a menu or button, and a player's text must stay text.
QString plainTip(const QString& text);
QString plainItem(QString text);
/// A screen reader would read out the markup that keeps a tip plain, so it is given the bare words.
void setTip(QWidget* widget, const QString& text);

QLabel* newLabel(const QString& text, Role role = Role::Ordinary);
QLabel* newParagraph(const QString& text, Role role = Role::Ordinary);
QLabel* newHeading(const QString& text, int pixels = 20);
QPushButton* newButton(const QString& text, Role role, std::function<void()> clicked);
/// A button that opens a menu, which is filled afresh each time.
QPushButton* newMenuButton(const QString& text, Role role, std::function<void(QMenu&)> fill);
QComboBox* comboOf(const QStringList& items, int current = 0);
QSpinBox* newSpinBox(int least, int most, int value);
QWidget* newFrame(Role role);
QScrollArea* newScrollArea(QWidget* inside);
/// A menu that deletes itself. Show it with popup(), which runs no event loop under its caller.
QMenu* newMenu(QWidget* parent);

/// Stands for a stretch in a list of widgets.
inline constexpr QWidget* stretch = nullptr;
QHBoxLayout* rowOf(std::initializer_list<QWidget*> widgets, int spacing = 8);
QVBoxLayout* columnIn(QWidget* parent, int margin, int spacing);
/// Removes everything from a layout. Its widgets go once their own handlers have returned.
void clear(QLayout* layout);

/// While a widget's controls are being made anew, holds the focus for the one with the same object name, or
/// else the same accessible name.
class KeptFocus {
public:
    explicit KeptFocus(QWidget* within);
    ~KeptFocus();
    Q_DISABLE_COPY_MOVE(KeptFocus)

private:
    QWidget* within_;
    QWidget* had_;
};

/// Text that is edited where it stands.
class InlineText : public QLineEdit {
public:
    InlineText(const QFont& font, std::function<void(const QString&)> changed);
    void present(const QString& text);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    QString shown_;
};

/// A page with green baize behind it.
class Felt : public QWidget {
protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QPixmap cloth_;
    QColor colour_;
};

} // namespace galloper
