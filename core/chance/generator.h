#pragma once

#include "core/chance/dice.h"

#include <compare>
#include <cstdint>
#include <map>

namespace galloper {

using Seed = std::uint64_t;

/// Each pile and die has numbers of its own, so using one never disturbs another.
struct Stream {
    /// The numbers are mixed into the seed, so they never change.
    enum class Kind {
        Pile = 0,
        Die = 1,
        Handful = 2,
        Chance = 3,
        Secrets = 4,
        Countdown = 5,
        Opponent = 6,
        Scenario = 7,
        Questions = 8,
        SettingUp = 9
    };
    Kind kind = Kind::Pile;
    int index = 0;
    auto operator<=>(const Stream&) const = default;
};

/// How far each stream has been read. Undo restores this, which is why the same card comes again.
using Positions = std::map<Stream, std::uint64_t>;

/// Seeded numbers that are the same with every compiler and standard library.
class Generator {
public:
    Generator(Seed seed, Positions positions);

    /// One of 0 to bound - 1, all equally likely.
    int below(Stream stream, int bound);
    int roll(Stream stream, int faces) { return below(stream, faces) + 1; }
    /// The new positions of the streams that this generator has read.
    const Positions& moved() const { return moved_; }

private:
    Seed seed_;
    Positions positions_;
    Positions moved_;
};

Seed freshSeed();

} // namespace galloper
