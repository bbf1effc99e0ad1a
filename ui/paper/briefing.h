#pragma once

#include "ui/paper/document.h"

namespace galloper {

// The view must have a scenario.

/// What everyone is told: the scene, who is who, and how it is won.
QStringList briefingText(const View& view);
Document::Picture briefingPicture(const View& view, qreal tallest);
/// A sheet for all, and one for each secret that the views of the sides' own seats hold.
Document briefingSheets(const View& room, const std::vector<View>& seats);

} // namespace galloper
