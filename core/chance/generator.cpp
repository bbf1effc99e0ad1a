#include "core/chance/generator.h"

#include "core/chance/engine.h"

#include <array>
#include <random>

namespace galloper {
namespace {

Seed join(std::uint32_t high, std::uint32_t low) {
    return (Seed{high} << 32U) | low;
}

} // namespace

// PCG streams from neighbouring seeds resemble each other; seed_seq, fixed by the standard, scatters them.
pcg32 engineFor(Seed seed, Stream stream) {
    std::seed_seq mixer{static_cast<std::uint32_t>(seed), static_cast<std::uint32_t>(seed >> 32U),
                        static_cast<std::uint32_t>(stream.kind), static_cast<std::uint32_t>(stream.index)};
    std::array<std::uint32_t, 4> words{};
    mixer.generate(words.begin(), words.end());
    return {join(words[0], words[1]), join(words[2], words[3])};
}

Generator::Generator(Seed seed, Positions positions) : seed_(seed), positions_(std::move(positions)) {}

int Generator::below(Stream stream, int bound) {
    std::uint64_t& position = positions_[stream];
    pcg32 engine = engineFor(seed_, stream);
    engine.advance(position);
    const pcg32 before = engine;
    const auto number = engine(static_cast<std::uint32_t>(bound));
    position += engine - before;
    moved_[stream] = position;
    return static_cast<int>(number);
}

Seed freshSeed() {
    std::random_device device;
    const std::uint32_t high = device();
    return join(high, device());
}

} // namespace galloper
