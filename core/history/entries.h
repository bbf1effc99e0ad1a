#pragma once

#include <chrono>
#include <string>

namespace galloper {

// What the journal of any game holds, beside its steps.

using Time = std::chrono::sys_time<std::chrono::milliseconds>;

inline Time now() {
    return std::chrono::floor<std::chrono::milliseconds>(std::chrono::system_clock::now());
}

struct Undo {
    int cardsSeen = 0; ///< Those that the step had shown. A campaign has none.
};
struct Redo {};
/// It stands outside the steps, so undo leaves it alone.
struct Title {
    std::string text;
};

} // namespace galloper
