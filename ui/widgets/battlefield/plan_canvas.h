#pragma once

#include "ui/art/field_frame.h"
#include "ui/widgets/battlefield/field_plan.h"

#include <QWidget>

namespace galloper {

/// The table in the editor, on which things are put, picked, dragged and stretched.
class PlanCanvas : public QWidget {
    Q_OBJECT
public:
    explicit PlanCanvas(PlanDraft& draft);

    FieldFrame frame() const;
    void showGoing(bool shown);
    /// Shows a piece that is being dragged in from elsewhere, and puts it down if that is on the table.
    void carry(PlanTool tool, QPointF pixel);
    void letGo();

signals:
    /// The player has started to name what is picked, with these letters if any.
    void naming(const QString& typed);
    void doubleClicked();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent*) override { letGo(); }
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// The draft changes only when the button is let go.
    struct Drag {
        std::optional<PlanTool> tool; ///< For a new item.
        std::optional<int> handle;
        QPolygonF stroke;
        PlanItem item;
        FieldPlan plan; ///< As it would be.
    };
    /// What the pixmap beneath all that moves was drawn from.
    struct Backdrop {
        FieldPlan plan;
        FieldFrame frame;
        std::optional<int> lifted;
        bool showsGoing = false;
        qreal pixelRatio = 1;
        bool operator==(const Backdrop&) const = default;
    };

    void startAdding(PlanTool tool, QPointF pixel);
    void dragTo(QPointF pixel);
    Footprint draggedFootprint(QPointF pixel) const;
    std::optional<int> liftedPiece() const;
    const QPixmap& backdrop();
    void pointAt(QPointF pixel);

    // In plan_canvas_keys.cpp. Each says whether it took the key.
    bool takeKey(const QKeyEvent& event);
    bool takeKeyForPicked(const QKeyEvent& event, PlanItem item);
    bool takeKeyForBends(const QKeyEvent& event, PlanItem item);
    void pickNext(int step);
    void nudge(PlanItem item, QPoint way, Qt::KeyboardModifiers modifiers);

    PlanDraft& draft_;
    std::optional<Drag> drag_;
    std::optional<PlanItem> lastPicked_;
    std::optional<int> bend_; ///< Of the picked path.
    bool showsGoing_ = false;
    std::optional<Backdrop> drawn_;
    QPixmap backdrop_;
};

} // namespace galloper
