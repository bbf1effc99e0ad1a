#pragma once

#include <string>
#include <vector>

namespace galloper {

/// An event stick, drawn in the countdown.
struct Stick {
    int score = 0; ///< The dice score that is printed on it. It plays no part.
    std::string event;
    int points = 0;
    bool cumulative = false;
    bool operator==(const Stick&) const = default;
};

/// Something that an army may use so many times: a barrage, a re-roll.
struct Asset {
    std::string name;
    int uses = 1;
    bool operator==(const Asset&) const = default;
};

inline constexpr int mostSticks = 100;
inline constexpr int mostPoints = 999;

} // namespace galloper
