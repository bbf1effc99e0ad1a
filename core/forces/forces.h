#pragma once

#include "core/forces/side.h"
#include "core/forces/sticks.h"

#include <map>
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

/// How a unit is drawn. It has no part in the rules, but tells the opponent its way of fighting.
enum class Symbol {
    Spear,
    Sword,
    Bow,
    Sling,
    Warband,
    Horse,
    Chariot,
    Elephant,
    Catapult,
    Musket,
    Cannon,
    Wagon,
    Pike,
    Dragoon,
    Camel,
    // The modern map symbols, one for each type.
    Infantry,
    Cavalry,
    Artillery,
    Armour,
    Ship,
    Aircraft,
    Other
};
inline constexpr int symbolCount = static_cast<int>(Symbol::Other) + 1;

/// A unit's way of fighting, by which the opponent handles it and sizes it up.
enum class Troops : std::uint8_t {
    Foot,
    MeleeFoot,
    Archers,
    Horse,
    Dragoons,
    Guns,
    Armour,
    Ships,
    Aircraft,
    Wagons,
    Other
};
inline constexpr std::array allTroops{Troops::Foot,     Troops::MeleeFoot, Troops::Archers, Troops::Horse,
                                      Troops::Dragoons, Troops::Guns,      Troops::Armour,  Troops::Ships,
                                      Troops::Aircraft, Troops::Wagons,    Troops::Other};

/// What a side is known by. Whatever is left unset is that of its cards: red hearts, black spades.
struct Colours {
    std::optional<int> rgb;
    std::string emblem; ///< The name of a built-in drawing.
    std::string flag;   ///< The hash of a picture, which takes the emblem's place.

    bool operator==(const Colours&) const = default;
};

/// One battle in an army's service record.
struct Service {
    enum class Outcome { Won, Drawn, Lost };

    std::string battle;
    std::string date; ///< As 2026-01-31.
    std::string enemy;
    Outcome outcome = Outcome::Drawn;
    int strength = 0; ///< As it began.
    int strengthLost = 0;
    int unitsLost = 0;
    std::vector<std::string> generalsLost;

    bool operator==(const Service&) const = default;
};

struct Side {
    SideId id = SideId::Red;
    std::string name; ///< Empty: the side goes by its colour.
    std::string army;
    std::vector<Stick> sticks;
    std::vector<Asset> assets;
    Colours colours;
    std::vector<Service> record;
    std::optional<SideId> ally; ///< Red or Black, with whom a third or fourth side fights.
    std::string player;
    bool operator==(const Side&) const = default;
};

/// What a general leads: nothing, a whole side, or one command.
using Post = std::variant<std::monostate, SideId, CommandId>;

enum class Fate { Wounded, Killed, Captured, Fled };
inline constexpr std::array allFates{Fate::Wounded, Fate::Killed, Fate::Captured, Fate::Fled};

enum class Temperament { Cautious, Steady, Bold, Rash };
inline constexpr std::array allTemperaments{Temperament::Cautious, Temperament::Steady, Temperament::Bold,
                                            Temperament::Rash};

/// What befell a general, and what he then led.
struct Fall {
    Fate fate = Fate::Wounded;
    Post post;

    bool operator==(const Fall&) const = default;
};

struct General {
    GeneralId id{};
    std::string name;
    int stars = usualStars;
    Post post;
    std::string notes;
    std::string picture; ///< The hash of his portrait.
    std::string key;     ///< Who he is in the player's library. Empty if he is not in it.
    std::optional<Fall> fall;
    std::optional<CommandId> leftCommand;   ///< The one that he gave up to stand in for a fallen general.
    std::optional<Temperament> temperament; ///< When Galloper commands. Unset: it is diced in secret.
    std::optional<SideId> reserveOf;        ///< The side whose army brought him with no post.

    bool operator==(const General&) const = default;
};

struct Command {
    CommandId id{};
    SideId side = SideId::Red;
    std::string name;
    bool struckOff = false;
    std::string player; ///< Where it has one of its own.
    bool operator==(const Command&) const = default;
};

/// When a unit that starts off the table comes on.
struct Arrival {
    enum class On { Turn, Joker, ChanceCard, Roll };
    On on = On::Turn;
    int number = 1; ///< Which turn, which joker of the battle, or what a D6 needs as a turn ends.
    bool operator==(const Arrival&) const = default;
};

/// Something that a unit is for a while, such as disordered or pinned. What it means is for the players'
/// rules.
struct UnitState {
    enum class Cleared { ByHand, AtTurnsEnd };

    std::string name;
    Cleared cleared = Cleared::ByHand;

    bool operator==(const UnitState&) const = default;
};

/// A part of the table, as a side sees it. A unit is in one of the three sections, and a card may be for
/// more.
enum class Flank : std::uint8_t { Any, Left, Centre, Right, Both, Every };

struct Unit {
    UnitId id{};
    CommandId command{};
    std::string name;
    UnitType type = UnitType::Infantry;
    std::optional<int> strength; ///< Unset: the usual strength for its type.
    bool struckOff = false;      ///< Taken off the muster, as if it had never been listed.
    bool withGeneral = false;
    bool inRadius = true;
    std::string order;
    std::string nextOrder; ///< Written, and waiting for the unit's next activation.
    std::string quality;
    std::string notes;
    std::string picture; ///< A hash.
    std::optional<Arrival> arrival;
    bool arrived = false;
    int lost = 0;                 ///< Strength points.
    bool removed = false;         ///< Destroyed or fled, whatever strength it had.
    std::optional<Symbol> symbol; ///< Unset: the modern one for its type.
    std::vector<UnitState> states;
    std::optional<int> fullStrength; ///< Set where earlier battles have left it below that.
    std::vector<std::string> honours;
    std::vector<std::string> tags;      ///< The player's own words, by which cards and targets pick it.
    std::map<std::string, int> targets; ///< By action, where it has its own for a test.
    bool typeAssumed = false;           ///< Nothing in its list told its type.
    Flank section = Flank::Any;         ///< Any: it goes by its command.
    std::optional<Troops> fightsAs;     ///< Unset: it goes by its type and symbol.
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
Symbol symbolOf(const Unit& unit);
Symbol modernSymbol(UnitType type);
Troops troopsOf(const Unit& unit);
bool hasState(const Unit& unit, const std::string& name);

bool isWaiting(const Unit& unit);
bool isLost(const Unit& unit);
bool inPlay(const Unit& unit);
/// The side that stands for a side and its allies.
SideId teamOf(const Forces& forces, SideId side);
bool areAllies(const Forces& forces, SideId one, SideId other);
/// The side and its allies.
std::vector<SideId> sidesWith(const Forces& forces, SideId side);

/// The next in the order of goes.
SideId sideAfter(const Forces& forces, SideId side);

struct TeamStrength {
    int whole = 0;
    int left = 0;
};
/// Of a side and its allies together.
TeamStrength teamStrength(const Forces& forces, SideId side);

SideId sideOf(const Forces& forces, UnitId unit);

std::vector<CommandId> commandsOf(const Forces& forces, SideId side);
/// The units on the muster, command by command.
std::vector<UnitId> unitsOf(const Forces& forces, SideId side);
std::vector<UnitId> unitsOf(const Forces& forces, CommandId command);

std::optional<SideId> sideOf(const Forces& forces, const Post& post);
/// Whether he could be given a post.
bool canServe(const General& general);
const General* findGeneral(const Forces& forces, GeneralId id);
const General* generalAt(const Forces& forces, const Post& post);
/// A side with no commander has the usual stars; a command with no general has its commander's.
int starsOf(const Forces& forces, SideId side);
int starsOf(const Forces& forces, CommandId command);

GeneralId nextGeneralId(const Forces& forces);
CommandId nextCommandId(const Forces& forces);
UnitId nextUnitId(const Forces& forces);

} // namespace galloper
