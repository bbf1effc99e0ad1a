#include "core/forces/forces.h"

#include "core/match.h"

#include <algorithm>

namespace galloper {

int usualStrength(UnitType type) {
    switch (type) {
    case UnitType::Infantry:
    case UnitType::Ship:
        return 4;
    case UnitType::Artillery:
    case UnitType::Aircraft:
        return 2;
    default:
        return 3;
    }
}

int strengthOf(const Unit& unit) {
    return unit.strength.value_or(usualStrength(unit.type));
}

int strengthOf(const Forces& forces, SideId side) {
    int total = 0;
    for (const UnitId unit : unitsOf(forces, side))
        total += strengthOf(forces[unit]);
    return total;
}

int strengthLeft(const Unit& unit) {
    return unit.removed ? 0 : std::max(0, strengthOf(unit) - unit.lost);
}

int strengthLeft(const Forces& forces, SideId side) {
    int total = 0;
    for (const UnitId unit : unitsOf(forces, side))
        total += strengthLeft(forces[unit]);
    return total;
}

bool usesStrength(const Forces& forces) {
    return std::ranges::any_of(forces.units, [](const Unit& unit) {
        return !unit.struckOff && (unit.strength || unit.lost > 0 || unit.removed);
    });
}

Symbol symbolOf(const Unit& unit) {
    return unit.symbol.value_or(modernSymbol(unit.type));
}

Symbol modernSymbol(UnitType type) {
    constexpr std::array symbols{Symbol::Infantry, Symbol::Cavalry,  Symbol::Artillery, Symbol::Armour,
                                 Symbol::Ship,     Symbol::Aircraft, Symbol::Other};
    static_assert(symbols.size() == allUnitTypes.size());
    return symbols[static_cast<std::size_t>(type)];
}

bool hasState(const Unit& unit, const std::string& name) {
    return std::ranges::count(unit.states, name, &UnitState::name) > 0;
}

bool isWaiting(const Unit& unit) {
    return unit.arrival && !unit.arrived && !unit.struckOff && !isLost(unit);
}

bool isLost(const Unit& unit) {
    return strengthLeft(unit) == 0;
}

bool inPlay(const Unit& unit) {
    return !unit.struckOff && !isLost(unit) && !isWaiting(unit);
}

SideId teamOf(const Forces& forces, SideId side) {
    return forces.has(side) ? forces[side].ally.value_or(side) : side;
}

bool areAllies(const Forces& forces, SideId one, SideId other) {
    return teamOf(forces, one) == teamOf(forces, other);
}

std::vector<SideId> sidesWith(const Forces& forces, SideId side) {
    std::vector<SideId> team;
    for (const SideId other : forces.sideIds())
        if (areAllies(forces, side, other))
            team.push_back(other);
    return team;
}

SideId sideAfter(const Forces& forces, SideId side) {
    return allSides[(indexOf(side) + 1) % forces.sides.size()];
}

TeamStrength teamStrength(const Forces& forces, SideId side) {
    TeamStrength strength;
    for (const SideId ally : sidesWith(forces, side)) {
        strength.whole += strengthOf(forces, ally);
        strength.left += strengthLeft(forces, ally);
    }
    return strength;
}

SideId sideOf(const Forces& forces, UnitId unit) {
    return forces[forces[unit].command].side;
}

std::vector<CommandId> commandsOf(const Forces& forces, SideId side) {
    std::vector<CommandId> found;
    for (const Command& command : forces.commands)
        if (command.side == side && !command.struckOff)
            found.push_back(command.id);
    return found;
}

[[gnu::noinline]] std::vector<UnitId> unitsOf(const Forces& forces, SideId side) {
    std::vector<UnitId> found;
    for (const Unit& unit : forces.units)
        if (!unit.struckOff && forces[unit.command].side == side)
            found.push_back(unit.id);
    const auto commandOfUnit = [&](UnitId unit) { return forces[unit].command; };
    if (!std::ranges::is_sorted(found, {}, commandOfUnit))
        std::ranges::stable_sort(found, {}, commandOfUnit);
    return found;
}

std::vector<UnitId> unitsOf(const Forces& forces, CommandId command) {
    std::vector<UnitId> found;
    for (const Unit& unit : forces.units)
        if (!unit.struckOff && unit.command == command)
            found.push_back(unit.id);
    return found;
}

std::optional<SideId> sideOf(const Forces& forces, const Post& post) {
    using Result = std::optional<SideId>;
    return match(
        post, [](std::monostate) { return Result(); }, [](SideId side) { return Result(side); },
        [&](CommandId command) { return Result(forces[command].side); });
}

bool canServe(const General& general) {
    return !general.fall || general.fall->fate == Fate::Wounded;
}

const General* findGeneral(const Forces& forces, GeneralId id) {
    const auto found = std::ranges::find(forces.generals, id, &General::id);
    return found == forces.generals.end() ? nullptr : &*found;
}

const General* generalAt(const Forces& forces, const Post& post) {
    const auto found = std::ranges::find(forces.generals, post, &General::post);
    return found == forces.generals.end() || post == Post{} ? nullptr : &*found;
}

int starsOf(const Forces& forces, SideId side) {
    const General* general = generalAt(forces, side);
    return general ? general->stars : usualStars;
}

int starsOf(const Forces& forces, CommandId command) {
    const General* general = generalAt(forces, command);
    return general ? general->stars : starsOf(forces, forces[command].side);
}

GeneralId nextGeneralId(const Forces& forces) {
    int next = 0;
    for (const General& general : forces.generals)
        next = std::max(next, static_cast<int>(general.id) + 1);
    return GeneralId{next};
}

CommandId nextCommandId(const Forces& forces) {
    return static_cast<CommandId>(forces.commands.size());
}

UnitId nextUnitId(const Forces& forces) {
    return static_cast<UnitId>(forces.units.size());
}

Troops troopsOf(const Unit& unit) {
    if (unit.fightsAs)
        return *unit.fightsAs;
    const Symbol symbol = symbolOf(unit);
    if (symbol == Symbol::Wagon)
        return Troops::Wagons;
    // They keep pace with the foot.
    if (symbol == Symbol::Elephant)
        return Troops::MeleeFoot;
    const bool hasBows = symbol == Symbol::Bow || symbol == Symbol::Sling;
    switch (unit.type) {
    case UnitType::Infantry:
        if (symbol == Symbol::Spear || symbol == Symbol::Sword || symbol == Symbol::Warband ||
            symbol == Symbol::Pike)
            return Troops::MeleeFoot;
        return hasBows ? Troops::Archers : Troops::Foot;
    case UnitType::Cavalry:
        return symbol == Symbol::Dragoon || hasBows ? Troops::Dragoons : Troops::Horse;
    case UnitType::Artillery:
        return Troops::Guns;
    case UnitType::Armour:
        return Troops::Armour;
    case UnitType::Ship:
        return Troops::Ships;
    case UnitType::Aircraft:
        return Troops::Aircraft;
    case UnitType::Other:
        break;
    }
    return Troops::Other;
}

} // namespace galloper
