#pragma once

#include "core/bench/progress.h"
#include "core/campaign/computer.h"
#include "core/chance/generator.h"

namespace galloper::campaign {

/// How long beaten stands took to get back to the front: to a fight, or beside an enemy on land. Those that
/// never did are left out.
struct Returns {
    std::int64_t stands = 0;
    std::int64_t turns = 0;

    std::optional<double> mean() const {
        return stands > 0 ? std::optional(static_cast<double>(turns) / static_cast<double>(stands))
                          : std::nullopt;
    }
    bool operator==(const Returns&) const = default;
};

struct Score {
    ByPower<int> wins; ///< An alliance's go to the first of its powers.
    int draws = 0;
    ByPower<Returns> returns;

    int games() const;
    double share(int some) const { return static_cast<double>(some) / games(); }
    /// One standard error of a share.
    double errorOf(int some) const;
    bool operator==(const Score&) const = default;
};

struct Series {
    int games = 1000;
    Seed seed = 0;
    int threads = 0; ///< 0 for every core. The score is the same.
    ByPower<Skill> players;
};
/// Computer against computer.
Score playSeries(const Campaign& start, const Series& series, const Progress& progress = {});

/// The designer's cures for the island's handicap.
enum class Cure { None, Foothold, Transports, Retreat, All };
inline constexpr std::array cures{Cure::None, Cure::Foothold, Cure::Transports, Cure::Retreat, Cure::All};
Settings cured(Settings settings, Cure cure);
/// Whether the first two cures could do anything: Alpha must have a sea to cross.
bool hasIslandPower(const Map& map, const Nations& nations);
/// Settings under which either power may fairly hope to win on the built-in map.
Settings evenGame();
/// A score for each cure, in order.
std::vector<Score> studyCures(const Map& map, Terms terms, const Series& series,
                              const Progress& progress = {});

} // namespace galloper::campaign
