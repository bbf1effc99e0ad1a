#pragma once

#include <QWidget>

namespace galloper {

class Viewer;
struct LossPrompt;

/// How to say who caused it.
QString lossHint(const LossPrompt& loss);

/// Says whom the last loss is put down to, until the next card. It never asks.
QWidget* newLossLine(Viewer& viewer);

} // namespace galloper
