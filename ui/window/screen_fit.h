#pragma once

#include <QSize>

namespace galloper {

/// What the desktop's scaling must be multiplied by for every page to fit a screen of this size, in its own
/// units. It is 1 where they already do, and never undoes more than that scaling.
qreal scaleToFit(QSize screen, qreal pixelRatio);

} // namespace galloper
