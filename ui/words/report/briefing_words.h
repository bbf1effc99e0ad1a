#pragma once

#include "core/battle/game/view.h"
#include "ui/words/names.h"

// The view must have a scenario.
namespace galloper {

/// What everyone is told, in up to three paragraphs: the scene, who is who, and every way to win.
QStringList briefingText(const View& view);
/// One part's secret, and who of it comes late, when and where. Empty where the view may not know them.
QString secretBriefing(const View& view, Edge edge);

} // namespace galloper
