#pragma once

#include "core/chance/generator.h"

#include <pcg_random.hpp>

namespace galloper {

// The engine itself, for work that needs many numbers and no undo. Only the rules' own target has its header.

pcg32 engineFor(Seed seed, Stream stream);

/// One of 0 to bound - 1, all equally likely, and nearly always without a division.
inline int quickBelow(pcg32& engine, int bound) {
    const auto range = static_cast<std::uint32_t>(bound);
    std::uint64_t product = std::uint64_t{engine()} * range;
    while (static_cast<std::uint32_t>(product) < range &&
           static_cast<std::uint32_t>(product) < (0U - range) % range) [[unlikely]]
        product = std::uint64_t{engine()} * range;
    return static_cast<int>(product >> 32U);
}

} // namespace galloper
