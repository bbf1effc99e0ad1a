#pragma once

#include "tests/support/board.h"
#include "ui/window/main_window.h"

#include <QAbstractButton>
#include <QTemporaryDir>

class QMimeData;

namespace galloper {

/// The real window, over a data folder of its own.
class Desk {
public:
    Desk();
    Desk(const RuleSet& rules, const Forces& forces, Seed seed = 1);

    /// Closes the window and starts another.
    void restart(const QString& file = {});
    /// Opens a copy of a battle in tests/data.
    void openCopyOf(const QString& name);
    MainWindow& window() { return *window_; }
    Viewer& viewer() { return window_->viewer(); }
    Host& host() { return window_->host(); }
    const Battle& battle() { return host().record().game().battle(); }
    const Forces& forces() { return viewer().forces(); }
    QString path(const QString& name) const { return folder_.filePath(name); }

    void key(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    /// Clicks the visible button with this text or accessible name. Throws if there is none.
    void click(const QString& name);
    /// Triggers the menu item with this text, in the menu bar or in a menu that has popped up.
    void choose(const QString& text);
    /// Types into the visible field with this accessible name, in place of what it held.
    void type(const QString& field, const QString& text) const;
    /// Everything that the visible labels say.
    QString words() const;

    /// The visible widgets of a class, or those of them with an accessible name.
    template <class Widget>
    QList<Widget*> all(const QString& name = {}) const {
        // A change of layout can make widgets, which are shown in the round after it.
        for (int round = 0; round < 3; ++round)
            QCoreApplication::processEvents();
        QList<Widget*> found;
        for (QWidget* widget : window_->findChildren<QWidget*>())
            if (auto* typed = dynamic_cast<Widget*>(widget);
                typed && widget->isVisible() && widget->accessibleName().startsWith(name))
                found << typed;
        return found;
    }
    template <class Widget>
    Widget* one(const QString& name = {}) const {
        const QList<Widget*> found = all<Widget>(name);
        if (found.isEmpty())
            throw std::runtime_error("No such widget: " + name.toStdString());
        return found.front();
    }

private:
    QTemporaryDir folder_;
    std::unique_ptr<MainWindow> window_;
};

/// What a screen reader calls it.
QString spokenName(QWidget* widget);

/// Drops data on a widget, in its middle unless told where, and deletes the data.
void dropOn(QWidget* target, QMimeData* mime, std::optional<QPoint> where = {});

} // namespace galloper
