#include "ui/widgets/battlefield/plan_canvas.h"

#include "core/match.h"
#include "ui/widgets/battlefield/plan_art.h"
#include "ui/widgets/battlefield/plan_words.h"
#include "ui/widgets/battlefield/reshaping.h"
#include "ui/widgets/speech.h"

#include <QApplication>
#include <QMouseEvent>

namespace galloper {

PlanCanvas::PlanCanvas(PlanDraft& draft) : draft_(draft) {
    setAccessibleName(tr("The table"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    draft.watch(this, [this](const FieldPlan& plan) {
        const std::optional<PlanItem> picked = draft_.picked();
        if (std::exchange(lastPicked_, picked) != picked ||
            (bend_ && *bend_ >= count(footprintOf(plan, *picked).path)))
            bend_.reset();
        drag_.reset();
        setCursor(draft_.tool() ? Qt::CrossCursor : Qt::ArrowCursor);
        setAccessibleDescription(PlanWords::hint(draft_));
        if (picked && hasFocus())
            announceChange(this, PlanWords::itemName(draft_, *picked));
        update();
    });
}

FieldFrame PlanCanvas::frame() const {
    // The margin has room for a handle on the table's edge.
    const Battlefield& field = draft_.value().field;
    return {field, fitTable(field, rect().adjusted(6, 6, -6, -6)).toRect(), draft_.from()};
}

void PlanCanvas::showGoing(bool shown) {
    showsGoing_ = shown;
    update();
}

std::optional<int> PlanCanvas::liftedPiece() const {
    if (drag_ && drag_->item.kind == PlanItem::Kind::Terrain && (drag_->tool || drag_->stroke.size() > 1))
        return drag_->item.place;
    return std::nullopt;
}

const QPixmap& PlanCanvas::backdrop() {
    const Backdrop wanted{draft_.value(), frame(), drag_ && drag_->tool ? std::nullopt : liftedPiece(),
                          showsGoing_, devicePixelRatioF()};
    if (drawn_ != wanted) {
        drawn_ = wanted;
        backdrop_ = painted(size(), wanted.pixelRatio, [&](QPainter& painter) {
            drawAllBut(painter, wanted.frame, wanted.plan.field, marksOf(wanted.plan.objectives),
                       wanted.lifted);
            if (showsGoing_)
                drawGoing(painter, wanted.frame, draft_.map());
            drawSetUps(painter, wanted.frame, draft_.map());
        });
    }
    return backdrop_;
}

void PlanCanvas::paintEvent(QPaintEvent*) {
    const FieldFrame table = frame();
    const FieldPlan& plan = drag_ ? drag_->plan : draft_.value();
    Brush painter(this);
    painter.drawPixmap(0, 0, backdrop());
    if (hasFocus())
        outlineRounded(painter, table.box().adjusted(-3, -3, 3, 3), 3, QPen(theme::accent, 2));
    if (const std::optional<int> piece = liftedPiece())
        drawPiece(painter, table, plan.field, *piece);
    drawPins(painter, table, plan);
    if (!drag_)
        drawProblems(painter, table, draft_);
    if (const std::optional<PlanItem> picked = drag_ ? drag_->item : draft_.picked())
        drawPicked(painter, table, plan.field, footprintOf(plan, *picked), bend_);
}

void PlanCanvas::startAdding(PlanTool tool, QPointF pixel) {
    drag_ = Drag{.tool = tool, .stroke = {pixel}, .plan = draft_.value()};
    drag_->item = addItem(drag_->plan, tool, usualFootprint(drag_->plan.field, tool, frame().pointAt(pixel)));
    dragTo(pixel);
}

void PlanCanvas::carry(PlanTool tool, QPointF pixel) {
    drag_.reset();
    if (frame().box().contains(pixel))
        startAdding(tool, pixel);
    update();
}

void PlanCanvas::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton)
        return;
    const QPointF pixel = event->position();
    if (const std::optional<PlanTool> tool = draft_.tool()) {
        startAdding(*tool, pixel);
        return;
    }
    std::optional<int> handle;
    if (const std::optional<PlanItem> picked = draft_.picked())
        handle = handleAt(frame(), footprintOf(draft_.value(), *picked), pixel);
    if (!handle)
        draft_.pick(itemAt(frame(), draft_.value(), draft_.items(), pixel));
    if (const std::optional<PlanItem> picked = draft_.picked()) {
        const bool isABend = handle && *handle < count(footprintOf(draft_.value(), *picked).path);
        bend_ = isABend ? handle : std::nullopt;
        drag_ = Drag{.handle = handle, .stroke = {pixel}, .item = *picked, .plan = draft_.value()};
        update();
    }
}

void PlanCanvas::mouseMoveEvent(QMouseEvent* event) {
    const QPointF pixel = event->position();
    if (!drag_) {
        pointAt(pixel);
        return;
    }
    // A hand that shakes during a click moves nothing.
    if (drag_->stroke.size() == 1 &&
        (pixel - drag_->stroke.front()).manhattanLength() < QApplication::startDragDistance() / 2.0)
        return;
    drag_->stroke << pixel;
    dragTo(pixel);
}

void PlanCanvas::pointAt(QPointF pixel) {
    if (draft_.tool())
        return;
    const std::optional<PlanItem> picked = draft_.picked();
    if (picked && handleAt(frame(), footprintOf(draft_.value(), *picked), pixel))
        setCursor(Qt::SizeAllCursor);
    else
        setCursor(itemAt(frame(), draft_.value(), draft_.items(), pixel) ? Qt::OpenHandCursor
                                                                         : Qt::ArrowCursor);
}

Footprint PlanCanvas::draggedFootprint(QPointF pixel) const {
    const FieldFrame table = frame();
    const TablePoint from = table.pointAt(drag_->stroke.front());
    const TablePoint to = table.pointAt(pixel);
    if (const std::optional<PlanTool> tool = drag_->tool) {
        const QRectF swept = drag_->stroke.boundingRect();
        const bool isAClick = std::max(swept.width(), swept.height()) < 2 * QApplication::startDragDistance();
        if (isAClick || tool->shape() == TerrainShape::Point)
            return usualFootprint(draft_.value().field, *tool, to);
        return tool->shape() == TerrainShape::Area ? areaBetween(from, to)
                                                   : pathOfStroke(table, drag_->stroke);
    }
    const Footprint before = footprintOf(draft_.value(), drag_->item);
    return drag_->handle ? withHandleAt(table, before, *drag_->handle, pixel)
                         : movedBy(before, to.across - from.across, to.down - from.down);
}

void PlanCanvas::dragTo(QPointF pixel) {
    Footprint footprint = draggedFootprint(pixel);
    if (drag_->item.kind == PlanItem::Kind::Terrain && footprint.shape == TerrainShape::Point)
        footprint.patch.centre = snappedToRiver(frame(), drag_->plan.field, footprint.patch.centre);
    setFootprint(drag_->plan, drag_->item, footprint);
    update();
}

void PlanCanvas::letGo() {
    const std::optional<Drag> drag = std::exchange(drag_, std::nullopt);
    if (!drag)
        return;
    setFocus();
    if (drag->tool)
        draft_.add(*drag->tool, footprintOf(drag->plan, drag->item));
    else
        draft_.replace(drag->plan);
    update();
}

void PlanCanvas::mouseDoubleClickEvent(QMouseEvent*) {
    if (draft_.picked())
        emit naming({});
    emit doubleClicked();
}

} // namespace galloper
