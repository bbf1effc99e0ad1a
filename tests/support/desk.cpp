#include "tests/support/desk.h"

#include "core/files/disk.h"

#include <QAccessible>
#include <QApplication>
#include <QDropEvent>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QMimeData>

namespace galloper {

Desk::Desk() {
    restart();
}

Desk::Desk(const RuleSet& rules, const Forces& forces, Seed seed) {
    writeFile(path("test.galloper"), Record(openBattle("Test", rules, forces, seed)).text());
    restart(path("test.galloper"));
}

void Desk::restart(const QString& file) {
    window_.reset();
    window_ = std::make_unique<MainWindow>(path("data"), file);
    window_->resize(1366, 700);
    window_->show();
    window_->activateWindow();
    if (!QTest::qWaitForWindowActive(window_.get()))
        throw std::runtime_error("The window did not open.");
}

void Desk::openCopyOf(const QString& name) {
    writeFile(path("copy.galloper"), readFile(dataFile(name)));
    restart(path("copy.galloper"));
}

void Desk::key(Qt::Key key, Qt::KeyboardModifiers modifiers) {
    if (!QApplication::activeModalWidget() && !window_->isActiveWindow()) {
        window_->activateWindow();
        std::ignore = QTest::qWaitForWindowActive(window_.get());
    }
    QTest::keyClick(QApplication::focusWidget() ? QApplication::focusWidget() : window_.get(), key,
                    modifiers);
}

void Desk::click(const QString& name) {
    for (QAbstractButton* button : all<QAbstractButton>()) {
        if (button->text().section(u'\n', 0, 0) == name || button->accessibleName() == name) {
            QTest::mouseClick(button, Qt::LeftButton, {},
                              {std::min(10, button->width() / 2), button->height() / 2});
            return;
        }
    }
    throw std::runtime_error("No such button: " + name.toStdString());
}

void Desk::choose(const QString& text) {
    for (QMenu* menu : all<QMenu>() + window_->findChildren<QMenu*>()) {
        emit menu->aboutToShow();
        for (QAction* action : menu->actions()) {
            if (action->text().remove(u'&') == text && action->isEnabled()) {
                action->trigger();
                for (QMenu* open : all<QMenu>())
                    open->close();
                return;
            }
        }
    }
    throw std::runtime_error("No such menu item: " + text.toStdString());
}

void Desk::type(const QString& field, const QString& text) const {
    auto* line = one<QLineEdit>(field);
    line->selectAll();
    line->insert(text);
}

QString Desk::words() const {
    QStringList texts;
    for (const QLabel* label : all<QLabel>())
        texts << label->text();
    return texts.join(u'\n');
}

QString spokenName(QWidget* widget) {
    return QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name);
}

void dropOn(QWidget* target, QMimeData* mime, std::optional<QPoint> where) {
    const std::unique_ptr<QMimeData> owned(mime);
    const QPoint place = where.value_or(target->rect().center());
    const Qt::DropActions actions = Qt::MoveAction | Qt::CopyAction;
    // Qt 6.4 takes only whole points here, and later ones want fractions.
    using Point =
        std::conditional_t<std::is_constructible_v<QDragEnterEvent, QPointF, Qt::DropActions, QMimeData*,
                                                   Qt::MouseButtons, Qt::KeyboardModifiers>,
                           QPointF, QPoint>;
    QDragEnterEvent enter(Point{place}, actions, mime, Qt::LeftButton, {});
    QCoreApplication::sendEvent(target, &enter);
    QDropEvent drop(place, actions, mime, Qt::LeftButton, {});
    if (enter.isAccepted())
        QCoreApplication::sendEvent(target, &drop);
}

} // namespace galloper
