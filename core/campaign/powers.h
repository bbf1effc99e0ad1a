#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace galloper::campaign {

/// In the order of their goes. The first two are the designer's.
enum class Power : std::uint8_t { Alpha, Sigma, Delta, Theta, Kappa, Omega };
inline constexpr std::array allPowers{Power::Alpha, Power::Sigma, Power::Delta,
                                      Power::Theta, Power::Kappa, Power::Omega};
inline constexpr int fewestPowers = 2;
inline constexpr int mostPowers = allPowers.size();

constexpr int indexOf(Power power) {
    return static_cast<int>(power);
}

constexpr std::span<const Power> firstPowers(int howMany) {
    return std::span(allPowers).first(static_cast<std::size_t>(howMany));
}

template <class Value>
struct ByPower {
    std::array<Value, mostPowers> values{};
    Value& operator[](Power power) { return values[indexOf(power)]; }
    const Value& operator[](Power power) const { return values[indexOf(power)]; }
    bool operator==(const ByPower&) const = default;
};

enum class Skill { Strong, Cautious, Random };

/// Who a power is in one campaign.
struct Nation {
    std::string name; ///< Empty: it goes by its letter.
    std::optional<int> rgb;
    std::optional<Power> ally; ///< An earlier power, with which it wins or loses.
    bool ships = false;
    std::optional<Skill> computer; ///< Unset: a person plays it.
    bool operator==(const Nation&) const = default;
};
/// One for each power.
using Nations = std::vector<Nation>;

/// The colours that powers take in turn, and some more to choose from. White can be read on each.
inline constexpr std::array powerColours{0xb3262d, 0x3c4150, 0x1f5ab0, 0x3c741c, 0x7a3e9d,
                                         0xa85500, 0x0b6e75, 0x6b4a2b, 0xb02a74, 0x6b6b00};
inline int colourOf(Power power, const Nation& nation) {
    return nation.rgb.value_or(powerColours[indexOf(power)]);
}

/// For each power, the first of its alliance. Each ally must be an earlier power.
ByPower<Power> teamsOf(const Nations& nations);
/// Whether there are two to six, each ally is an earlier power, and somebody is left to fight.
bool isSound(const Nations& nations);

} // namespace galloper::campaign
