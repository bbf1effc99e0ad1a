#pragma once

#include <QString>

class QWidget;

// What a screen reader is told.
namespace galloper {

/// Has it say something, wherever the focus is. All that one press brings is said together.
void announce(QWidget* widget, const QString& text);
/// The same, unless the widget is out of sight or said just that last time.
void announceChange(QWidget* widget, const QString& text);
/// Gives a widget words to be read when it takes the focus. Unlike a new accessible name, they are not spoken
/// as they change. The first call must come before it is shown.
void nameQuietly(QWidget* widget, const QString& text);

} // namespace galloper
