#pragma once

#include "ui/paper/document.h"
#include "ui/words/report/briefing_words.h"

namespace galloper {

/// The others need a view with a scenario, a battlefield or both.
inline bool hasBriefing(const View& view) {
    return view.mission || view.sketch;
}

/// The battlefield with the objectives and both set-up areas, from the edge that the battle is played from.
Document::Picture briefingPicture(const View& view, QSizeF within);
/// A sheet for all, and one for each side whose own view is among the seats', drawn from its own edge.
Document briefingSheets(const View& room, const std::vector<View>& seats);

} // namespace galloper
