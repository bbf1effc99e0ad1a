#pragma once

#include "core/match.h"
#include "tests/support/board.h"

namespace galloper {

/// Picks numbers for a test from a seed.
class Picker {
public:
    explicit Picker(Seed seed) : generator_(seed, {}) {}
    int below(int bound) { return generator_.below({}, bound); }
    bool oneIn(int times) { return below(times) == 0; }
    template <class Items>
    auto of(const Items& items) {
        return items[below(count(items))];
    }

private:
    Generator generator_;
};

Forces randomForces(Picker& picker, int sideLimit);
/// The rules with house rules switched on at random, as far as the forces can play them.
RuleSet randomOptions(Picker& picker, RuleSet rules, const Forces& forces);
/// Mostly the next card, and sometimes anything else that a player might try.
Request randomRequest(Picker& picker, const Game& game);
Move randomMove(Picker& picker, const Game& game);

} // namespace galloper
