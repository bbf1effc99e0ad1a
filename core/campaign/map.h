#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace galloper::campaign {

/// Only Alpha has transports.
enum class Power : std::uint8_t { Alpha, Sigma };
inline constexpr std::array powers{Power::Alpha, Power::Sigma};

constexpr Power enemyOf(Power power) {
    return power == Power::Alpha ? Power::Sigma : Power::Alpha;
}

template <class Value>
struct ByPower {
    Value alpha{};
    Value sigma{};
    Value& operator[](Power power) { return power == Power::Alpha ? alpha : sigma; }
    const Value& operator[](Power power) const { return power == Power::Alpha ? alpha : sigma; }
    bool operator==(const ByPower&) const = default;
};

/// An area's place in the map's list.
enum class AreaId : int {};
inline constexpr int mostAreas = 1000;

struct Area {
    std::string name;
    std::string province;
    std::string country;
    bool sea = false;
    bool resource = false;
    std::optional<Power> capital;
    std::optional<Power> home; ///< Who holds it at the start.
    std::vector<int> at;       ///< x and y, where its army stands.
    std::vector<std::string> neighbours;
    std::vector<int> outline; ///< x and y of each corner.
    bool operator==(const Area&) const = default;
};

/// A map as its file has it.
struct Map {
    std::string name;
    std::vector<Area> areas;
    bool operator==(const Map&) const = default;
};

struct MapFault {
    enum class Why {
        TooManyAreas,
        NoName,
        SameName,
        BadPosition,
        BadOutline,
        AtSea,
        UnknownNeighbour,
        OwnNeighbour,
        OneWay,
        SecondCapital,
        NoCapital,
        NoResources,
        CutOff
    };
    Why why;
    std::optional<AreaId> area;
    std::string neighbour;
    Power power = Power::Alpha;
};
std::optional<MapFault> faultIn(const Map& map);
/// Eight in ten of its resource areas, as in the designer's game.
int usualTownsToWin(const Map& map);

/// A map with its names resolved and its distances worked out. Resources and neighbours go by their names, so
/// that the order in a file decides nothing.
class Atlas {
public:
    static constexpr int unreachable = 1'000'000;
    /// Distances count in half moves, since a transport crosses two seas in a move.
    static constexpr int oneMove = 2;

    /// The map must have no fault, but that an area may be cut off.
    explicit Atlas(Map map);

    const Map& map() const { return map_; }
    const std::vector<AreaId>& areas() const { return areas_; }
    bool has(AreaId area) const { return static_cast<std::size_t>(area) < areas_.size(); }
    const Area& operator[](AreaId area) const { return map_.areas[static_cast<int>(area)]; }
    const std::vector<AreaId>& neighbours(AreaId area) const { return neighbours_[static_cast<int>(area)]; }
    const std::vector<AreaId>& resources() const { return resources_; }
    AreaId capital(Power power) const { return capitals_[power]; }
    /// `to` must be a resource area or a capital.
    int distance(Power power, AreaId from, AreaId to) const {
        return distances_[power][static_cast<int>(to)][static_cast<int>(from)];
    }
    /// The resource area nearest Alpha's capital to which Sigma could march.
    std::optional<AreaId> foothold() const;
    /// The seas that touch the land of Alpha's capital, the one nearest the resource areas first.
    const std::vector<AreaId>& homeWaters() const { return homeWaters_; }
    bool isHomeWater(AreaId area) const;
    /// The seas that a ship passes on its way to the nearest of some others, ending with that one.
    std::vector<AreaId> voyage(AreaId from, const std::vector<AreaId>& to) const;

private:
    std::vector<int> distancesTo(Power power, AreaId goal) const;
    void findHomeWaters();

    Map map_;
    std::vector<AreaId> areas_;
    std::vector<std::vector<AreaId>> neighbours_;
    std::vector<AreaId> resources_;
    std::vector<AreaId> homeWaters_;
    ByPower<AreaId> capitals_;
    ByPower<std::vector<std::vector<int>>> distances_;
};

} // namespace galloper::campaign
