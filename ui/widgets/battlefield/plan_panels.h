#pragma once

#include "ui/widgets/battlefield/plan_canvas.h"

// The controls beside the table in the battlefield's editor.
namespace galloper {

/// A button for each piece, which is clicked to take it up, or dragged onto the table.
QWidget* newPalette(PlanDraft& draft, PlanCanvas* canvas);
/// Picks an item from a list, names it and deletes it.
QWidget* newPickedPanel(PlanDraft& draft, PlanCanvas* canvas);

} // namespace galloper
