#pragma once

class QWidget;

namespace galloper {

class Viewer;

/// Where the battlefield shows the objectives, this stands beside the headline with the score. A click on it
/// opens the briefing.
QWidget* newScorePlate(Viewer& viewer);

} // namespace galloper
