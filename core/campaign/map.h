#pragma once

#include "core/campaign/powers.h"

#include <map>

namespace galloper::campaign {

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
    std::vector<int> sheet; ///< Its width and height, if it was drawn on a picture or a blank sheet.
    std::string picture;    ///< The hash of the one that fills the sheet.
    std::map<std::string, std::string> pictures; ///< By their hash.

    const Area& operator[](AreaId area) const { return areas[static_cast<int>(area)]; }
    Area& operator[](AreaId area) { return areas[static_cast<int>(area)]; }
    bool operator==(const Map&) const = default;
};

/// A power for each capital.
int powersOn(const Map& map);
bool hasSea(const Map& map);
/// Of two powers only the first has ships, as in the designer's game. Of more, all have.
Nations usualNations(const Map& map);
/// Whether it could march to every resource area, and has no port within two marches of its capital.
bool isLandlocked(const Map& map, Power power);

struct MapFault {
    enum class Why {
        TooManyAreas,
        BadSheet,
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
/// Those that would keep it from being read at all come one at a time.
std::vector<MapFault> faultsIn(const Map& map);
/// Eight in ten of its resource areas, as in the designer's game, or six in ten among more than two powers.
int usualTownsToWin(const Map& map);

/// A map with its names resolved and its distances worked out. Resources and neighbours go by their names, so
/// that the order in a file decides nothing.
class Atlas {
public:
    static constexpr int unreachable = 1'000'000;
    /// Distances count in half moves, since a transport crosses two seas in a move.
    static constexpr int oneMove = 2;

    /// The map must have no fault, but that an area may be cut off.
    Atlas(Map map, const Nations& nations);

    const Map& map() const { return map_; }
    const std::vector<AreaId>& areas() const { return areas_; }
    bool has(AreaId area) const { return static_cast<std::size_t>(area) < areas_.size(); }
    const Area& operator[](AreaId area) const { return map_[area]; }
    const std::vector<AreaId>& neighbours(AreaId area) const { return neighbours_[static_cast<int>(area)]; }
    const std::vector<AreaId>& resources() const { return resources_; }
    AreaId capital(Power power) const { return capitals_[power]; }
    /// `to` must be a resource area or a capital.
    int distance(Power power, AreaId from, AreaId to) const {
        return distances_[power][static_cast<int>(to)][static_cast<int>(from)];
    }
    /// From each area to any one.
    std::vector<int> distancesTo(Power power, AreaId goal) const;
    /// Whether it is the capital of some other power.
    bool isClosedTo(Power power, AreaId area) const { return (*this)[area].capital.value_or(power) != power; }
    /// Whether no resource area can be reached from it by land.
    bool isOverseas(AreaId area) const { return overseas_[static_cast<int>(area)]; }
    /// The resource area nearest Alpha's capital to which Sigma could march.
    std::optional<AreaId> foothold() const;
    /// The seas that touch the land of a power's capital, the one nearest the resource areas first.
    const std::vector<AreaId>& homeWaters(Power power) const { return homeWaters_[power]; }
    bool isHomeWater(Power power, AreaId area) const;
    /// The seas that a ship passes on its way to the nearest of some others, ending with that one.
    std::vector<AreaId> voyage(AreaId from, const std::vector<AreaId>& to) const;

private:
    std::vector<AreaId> landAround(std::vector<AreaId> areas) const;
    void findHomeWaters(Power power);

    Map map_;
    std::vector<AreaId> areas_;
    std::vector<std::vector<AreaId>> neighbours_;
    std::vector<AreaId> resources_;
    std::vector<bool> overseas_;
    ByPower<bool> ships_;
    ByPower<std::vector<AreaId>> homeWaters_;
    ByPower<AreaId> capitals_;
    ByPower<std::vector<std::vector<int>>> distances_;
};

} // namespace galloper::campaign
