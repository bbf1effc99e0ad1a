#pragma once

#include "core/forces/forces.h"

#include <QWidget>

class QMimeData;

namespace galloper {

class Session;

QMimeData* mimeFor(GeneralId general);
std::optional<GeneralId> generalIn(const QMimeData* mime);
/// Asks for a general's name and stars, and musters him.
void editGeneral(QWidget* parent, Session& session, const General& general);

/// A general's card, which can be dragged, or the empty post where one would lie.
class GeneralCard : public QWidget {
    Q_OBJECT

public:
    explicit GeneralCard(Session& session);
    void showPost(const Post& post);
    void showReserve(GeneralId general);
    const Post& post() const { return post_; }
    const General* general() const;
    /// Lights the card up as somewhere that a general can be dropped.
    void setInviting(bool inviting);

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

    Session& session_;
    Post post_;
    std::optional<GeneralId> reserve_;
    std::optional<QPoint> pressedAt_;
    bool inviting_ = false;
    bool hovered_ = false;
    bool lifted_ = false;
};

} // namespace galloper
