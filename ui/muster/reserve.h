#pragma once

#include "core/battle/state/battle.h"
#include "ui/muster/drag_payload.h"
#include "ui/widgets/controls.h"

namespace galloper {

class GeneralCard;
class Library;
class Viewer;

/// The generals without a post: this battle's, and the rest of the player's library. One dropped here gives
/// his up.
class Reserve : public QWidget, public DropTarget {
    Q_OBJECT
public:
    Reserve(Viewer& viewer, Library& library);
    void refresh();
    void invite(const DragPayload::Load* load) override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void keepRevisions();
    void dismiss(const General& general);

    Viewer& viewer_;
    Library& library_;
    Shared<Forces> known_;
    QHBoxLayout* row_;
    QList<GeneralCard*> cards_;
    QLabel* caption_;
    bool inviting_ = false;
};

} // namespace galloper
