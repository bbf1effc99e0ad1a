#pragma once

#include "ui/art/battlefield_art.h"
#include "ui/widgets/battlefield/field_plan.h"

// What the editor draws over the battlefield.
namespace galloper {

/// Where each side may set up.
void drawSetUps(QPainter& painter, const FieldFrame& frame, const ZoneMap& map);
/// The objectives, the arrivals and the sides' names.
void drawPins(QPainter& painter, const FieldFrame& frame, const FieldPlan& plan);
/// What the opponent understands: the going in each zone, the steps that are barred, and the crossings.
void drawGoing(QPainter& painter, const FieldFrame& frame, const ZoneMap& map);
/// Each in words, at its spot.
void drawProblems(QPainter& painter, const FieldFrame& frame, const PlanDraft& draft);
/// Its outline and handles, and the zones that it counts in. One bend may be picked too.
void drawPicked(QPainter& painter, const FieldFrame& frame, const Battlefield& field,
                const Footprint& footprint, std::optional<int> bend);
QIcon iconOf(PlanTool tool);

} // namespace galloper
