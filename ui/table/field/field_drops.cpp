#include "ui/session/viewer.h"
#include "ui/table/dragged_unit.h"
#include "ui/table/field/field_view.h"

#include <QDropEvent>

// A unit that is dragged on to the battlefield from its roster.
namespace galloper {

void FieldView::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(qobject_cast<const DraggedUnit*>(event->mimeData()) != nullptr);
}

void FieldView::dragMoveEvent(QDragMoveEvent* event) {
    aimDropAt(fieldLayout().frame.zoneAt(event->position()));
    event->setAccepted(dropZone_.has_value());
}

void FieldView::dragLeaveEvent(QDragLeaveEvent*) {
    aimDropAt(std::nullopt);
}

void FieldView::dropEvent(QDropEvent* event) {
    aimDropAt(std::nullopt);
    const auto* dragged = qobject_cast<const DraggedUnit*>(event->mimeData());
    const std::optional<Zone> to = fieldLayout().frame.zoneAt(event->position());
    if (!dragged || !to || zoneOf(*viewer_.view().sketch, dragged->unit()) == to)
        return;
    event->accept();
    viewer_.submit(MoveTroops{{dragged->unit()}, *to});
}

void FieldView::aimDropAt(std::optional<Zone> zone) {
    if (std::exchange(dropZone_, zone) != zone)
        update();
}

} // namespace galloper
