#pragma once

#include <QKeyEvent>

namespace galloper {

/// A Mac's delete key sends Backspace, and there deletes a thing together with the Command key.
inline bool isDeleteKey(const QKeyEvent& event) {
    return event.key() == Qt::Key_Delete ||
           (event.key() == Qt::Key_Backspace && event.modifiers() == Qt::ControlModifier);
}

} // namespace galloper
