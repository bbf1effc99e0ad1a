#pragma once

#include "ui/art/field_frame.h"
#include "ui/widgets/battlefield/field_plan.h"

#include <QPolygonF>

// What the mouse and the keys do to a footprint. It always stays one that can be saved.
namespace galloper {

/// The topmost of some items that lies under a pixel.
std::optional<PlanItem> itemAt(const FieldFrame& frame, const FieldPlan& plan,
                               const std::vector<PlanItem>& items, QPointF pixel);

/// An area's corners and sides, or a path's bends and then the middles between them.
QPolygonF handlesOf(const FieldFrame& frame, const Footprint& footprint);
std::optional<int> handleAt(const FieldFrame& frame, const Footprint& footprint, QPointF pixel);
/// Dragging the middle between two bends makes a new one.
Footprint withHandleAt(const FieldFrame& frame, Footprint footprint, int handle, QPointF pixel);

Footprint movedBy(Footprint footprint, int across, int down);
Footprint stretchedBy(Footprint footprint, int width, int depth);
Footprint areaBetween(TablePoint corner, TablePoint opposite);
/// With as few bends as keep its shape. An end near the table's edge runs off it.
Footprint pathOfStroke(const FieldFrame& frame, const QPolygonF& stroke);
/// The nearest point of a river that is close by, or else the point itself.
TablePoint snappedToRiver(const FieldFrame& frame, const Battlefield& field, TablePoint point);

} // namespace galloper
