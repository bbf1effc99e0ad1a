#pragma once

#include "ui/muster/drag_payload.h"
#include "ui/widgets/controls.h"

namespace galloper {

class GeneralCard;
class Viewer;
class Library;
class UnitList;

/// One command on the Muster page: its name, its general and its units.
class CommandBox : public QWidget, public DropTarget {
    Q_OBJECT
public:
    CommandBox(Viewer& viewer, const Library& library);
    void present(CommandId command);
    void invite(const DragPayload::Load* load) override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragMoveEvent(QDragMoveEvent* event) override;
    void dragLeaveEvent(QDragLeaveEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void addUnit();

    Viewer& viewer_;
    CommandId command_{};
    InlineText* name_;
    InlineText* player_;
    QPushButton* disband_;
    GeneralCard* general_;
    UnitList* units_;
    bool inviting_ = false;
    bool hovered_ = false;
};

} // namespace galloper
