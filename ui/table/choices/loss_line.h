#pragma once

#include <QWidget>

namespace galloper {

class Viewer;

/// Says whom the last loss is put down to, until the next card. It never asks.
QWidget* newLossLine(Viewer& viewer);

} // namespace galloper
