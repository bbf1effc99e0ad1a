#pragma once

#include "core/forces/side.h"
#include "core/forces/sticks.h"

#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace galloper {

// Units and commands are never erased, so their id is their place in the list, and old cards can name them.
enum class UnitId : int {};
enum class CommandId : int {};
enum class GeneralId : int {};

inline constexpr int fewestStars = 1;
inline constexpr int mostStars = 5;
inline constexpr int usualStars = 3;
inline constexpr int mostUnits = 2000;
inline constexpr int mostStrength = 9999;

enum class UnitType { Infantry, Cavalry, Artillery, Armour, Ship, Aircraft, Other };
inline constexpr std::array allUnitTypes{UnitType::Infantry, UnitType::Cavalry, UnitType::Artillery,
                                         UnitType::Armour,   UnitType::Ship,    UnitType::Aircraft,
                                         UnitType::Other};

struct Side {
    SideId id = SideId::Red;
    std::string name; ///< Empty: the side goes by its colour.
    std::string army;
    std::vector<Stick> sticks;
    std::vector<Asset> assets;
    bool operator==(const Side&) const = default;
};

/// What a general leads: nothing, a whole side, or one command.
using Post = std::variant<std::monostate, SideId, CommandId>;

struct General {
    GeneralId id{};
    std::string name;
    int stars = usualStars;
    Post post;
    std::string notes;
    std::string picture; ///< The hash of his portrait.
    std::string key;     ///< Who he is in the player's library. Empty if he is not in it.
    bool operator==(const General&) const = default;
};

struct Command {
    CommandId id{};
    SideId side = SideId::Red;
    std::string name;
    bool struckOff = false;
    bool operator==(const Command&) const = default;
};

/// When a unit that starts off the table comes on.
struct Arrival {
    enum class On { Turn, Joker, ChanceCard };
    On on = On::Turn;
    int number = 1; ///< Which turn, or which joker of the battle.
    bool operator==(const Arrival&) const = default;
};

struct Unit {
    UnitId id{};
    CommandId command{};
    std::string name;
    UnitType type = UnitType::Infantry;
    std::optional<int> strength; ///< Unset: the usual strength for its type.
    bool struckOff = false;      ///< Taken off the muster, as if it had never been listed.
    bool withGeneral = false;
    bool inRadius = false;
    std::string order;
    std::string nextOrder; ///< Written, and waiting for the unit's next activation.
    std::string quality;
    std::string notes;
    std::string picture; ///< A hash.
    std::optional<Arrival> arrival;
    bool arrived = false;
    int lost = 0;         ///< Strength points.
    bool removed = false; ///< Destroyed or fled, whatever strength it had.
    bool operator==(const Unit&) const = default;
};

struct Forces {
    std::vector<Side> sides;
    std::vector<General> generals;
    std::vector<Command> commands;
    std::vector<Unit> units;
    bool operator==(const Forces&) const = default;

    std::span<const SideId> sideIds() const { return firstSides(static_cast<int>(sides.size())); }
    bool has(SideId id) const { return static_cast<std::size_t>(id) < sides.size(); }
    bool has(UnitId id) const { return static_cast<std::size_t>(id) < units.size(); }
    bool has(CommandId id) const { return static_cast<std::size_t>(id) < commands.size(); }
    const Side& operator[](SideId id) const { return sides[indexOf(id)]; }
    const Unit& operator[](UnitId id) const { return units[static_cast<std::size_t>(id)]; }
    const Command& operator[](CommandId id) const { return commands[static_cast<std::size_t>(id)]; }
};

int usualStrength(UnitType type);
int strengthOf(const Unit& unit);
int strengthOf(const Forces& forces, SideId side);
int strengthLeft(const Unit& unit);
int strengthLeft(const Forces& forces, SideId side);
/// Strength stays out of sight until a player has given some or lost some.
bool usesStrength(const Forces& forces);
bool isWaiting(const Unit& unit);
bool isLost(const Unit& unit);
bool inPlay(const Unit& unit);
SideId sideOf(const Forces& forces, UnitId unit);

std::vector<CommandId> commandsOf(const Forces& forces, SideId side);
/// The units on the muster, command by command.
std::vector<UnitId> unitsOf(const Forces& forces, SideId side);
std::vector<UnitId> unitsOf(const Forces& forces, CommandId command);

const General* findGeneral(const Forces& forces, GeneralId id);
const General* generalAt(const Forces& forces, const Post& post);
/// A side with no commander has the usual stars; a command with no general has its commander's.
int starsOf(const Forces& forces, SideId side);
int starsOf(const Forces& forces, CommandId command);

GeneralId nextGeneralId(const Forces& forces);
CommandId nextCommandId(const Forces& forces);
UnitId nextUnitId(const Forces& forces);

} // namespace galloper
