#include "ui/window/screen_fit.h"

#include <algorithm>

namespace galloper {

qreal scaleToFit(QSize screen, qreal pixelRatio) {
    constexpr QSizeF needed(1280, 710);
    return std::clamp(std::min(screen.width() / needed.width(), screen.height() / needed.height()),
                      std::min(1.0, 1 / pixelRatio), 1.0);
}

} // namespace galloper
