#pragma once

#include "core/forces/forces.h"
#include "ui/muster/drag_payload.h"

#include <QPainter>
#include <QWidget>

namespace galloper {

class Viewer;

/// A general's card, which can be dragged, or the empty post where one would lie.
class GeneralCard : public QWidget, public DropTarget {
    Q_OBJECT

public:
    explicit GeneralCard(Viewer& viewer);
    void showPost(const Post& post);
    void showReserve(const General& general);
    const Post& post() const { return post_; }
    const General* general() const;
    void invite(const DragPayload::Load* load) override;

signals:
    void dismissed(const galloper::General& general);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragLeaveEvent(QDragLeaveEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void drawGeneral(QPainter& painter, const QRectF& box, const General& general) const;
    void drag(const General& general);
    void showMenu(QPoint where);
    void edit();

    Viewer& viewer_;
    Post post_;
    std::optional<General> reserve_; ///< He may be in the library, and not yet on the muster.
    std::optional<QPoint> pressedAt_;
    bool inviting_ = false;
    bool hovered_ = false;
    bool lifted_ = false;
};

} // namespace galloper
