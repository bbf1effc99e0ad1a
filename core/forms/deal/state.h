#pragma once

namespace galloper::forms::deal {

struct State {
    bool dealt = false;
    bool jokerDealt = false;
    bool operator==(const State&) const = default;
};

} // namespace galloper::forms::deal
