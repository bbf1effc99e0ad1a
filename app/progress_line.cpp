#include "app/progress_line.h"

#include "core/system/system.h"

#include <cstdio>
#include <utility>

namespace galloper {

ProgressLine::~ProgressLine() {
    if (shown_ >= 0)
        std::fputs("\r    \r", stderr);
}

Progress ProgressLine::progress() {
    if (!host::errorsGoToTerminal())
        return {};
    return {.listener = [this](double share) {
        if (const int percent = static_cast<int>(100 * share); std::exchange(shown_, percent) != percent)
            std::fprintf(stderr, "\r%3d%%", percent);
    }};
}

} // namespace galloper
