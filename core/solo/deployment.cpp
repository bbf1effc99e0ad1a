#include "core/solo/deployment.h"

#include "core/battle/rules/setting_down.h"
#include "core/forces/sections.h"
#include "core/solo/appraisal.h"
#include "core/solo/lines.h"
#include "core/solo/markers.h"
#include "core/solo/rehearsal.h"

#include <cmath>

namespace galloper::solo {

namespace {

/// Where the main effort goes. A feint's is diced, and so is the side from which a counter-attack comes.
std::vector<Position> mainPositions(Plan plan, const Dice& dice) {
    switch (plan) {
    case Plan::AttackLeft:
        return {Position::Left};
    case Plan::AttackRight:
        return {Position::Right};
    case Plan::BothFlanks:
        return {Position::Left, Position::Right};
    case Plan::Feint:
    case Plan::CounterAttack:
        return {dice(2) == 0 ? Position::Left : Position::Right};
    case Plan::AttackCentre:
    case Plan::Hold:
    case Plan::Delay:
        break;
    }
    return {Position::Centre};
}

/// What it could bring to an assault, in which guns and wagons have no part.
int punchOf(const Forces& forces, const Wing& wing) {
    int punch = 0;
    for (const UnitId id : wing.units)
        if (const Troops troops = troopsOf(forces[id]); troops != Troops::Guns && troops != Troops::Wagons)
            punch += strengthLeft(forces[id]);
    return punch;
}

bool isHorse(const Forces& forces, const Wing& wing) {
    const auto isMounted = [&](UnitId id) { return gaitOf(troopsOf(forces[id])) == Gait::Horse; };
    return 2 * std::ranges::count_if(wing.units, isMounted) > count(wing.units);
}

/// "Left wing", "Reserve".
std::optional<Position> positionNamed(const std::string& name) {
    if (isNamedAsReserve(name))
        return Position::Reserve;
    const Flank section = sectionNamed(name);
    if (section == Flank::Any)
        return std::nullopt;
    if (section == Flank::Centre)
        return Position::Centre;
    return section == Flank::Left ? Position::Left : Position::Right;
}

/// A command stands where its name says. Of the others, the strongest foot holds the centre or makes the main
/// effort, horse goes to a flank, and with more than three commands the weakest is the reserve.
void placeCommands(const Forces& forces, std::vector<Wing>& wings, const std::vector<Position>& main,
                   const Dice& dice) {
    constexpr int commandsInALine = 3;
    std::vector<Wing*> free;
    std::map<Position, int> filled;
    for (Wing& wing : wings) {
        const std::optional<Position> named = positionNamed(forces[*wing.command].name);
        wing.position = named.value_or(Position::Centre);
        if (named)
            ++filled[*named];
        else
            free.push_back(&wing);
    }
    if (wings.size() == 1)
        return;
    std::ranges::stable_sort(free, std::greater(), [&](const Wing* wing) { return punchOf(forces, *wing); });
    const auto isFoot = [&](const Wing* wing) { return !isHorse(forces, *wing); };
    const auto fill = [&](Position position, auto wing) {
        if (wing == free.end() || filled[position] > 0)
            return;
        (*wing)->position = position;
        ++filled[position];
        free.erase(wing);
    };
    const bool needsBothFlanks = main.size() == 2 && wings.size() == 2;
    if (!needsBothFlanks && (main.front() == Position::Centre || std::ranges::count_if(free, isFoot) == 1) &&
        free.size() > 1)
        fill(Position::Centre, std::ranges::find_if(free, isFoot));
    for (const Position position : main)
        fill(position, position == Position::Centre ? std::ranges::find_if(free, isFoot) : free.begin());
    fill(Position::Centre, std::ranges::find_if(free, isFoot));
    if (count(wings) > commandsInALine &&
        count(free) > (filled[Position::Left] > 0 ? 0 : 1) + (filled[Position::Right] > 0 ? 0 : 1))
        fill(Position::Reserve, free.end() - 1);
    for (Wing* wing : free) {
        std::vector<Position> open = main;
        open.insert(open.end(), frontLine.begin(), frontLine.end());
        if (dice(2) == 0)
            std::reverse(open.begin() + count(main), open.end());
        if (!isFoot(wing))
            std::erase(open, Position::Centre);
        wing->position = std::ranges::min(open, {}, [&](Position position) { return filled[position]; });
        ++filled[wing->position];
    }
}

/// One for each command, in which each of the units is.
std::vector<Wing> wingsByCommand(const Forces& forces, const std::vector<UnitId>& units) {
    std::vector<Wing> wings;
    for (const UnitId unit : units) {
        if (wings.empty() || wings.back().command != forces[unit].command)
            wings.push_back({.command = forces[unit].command});
        wings.back().units.push_back(unit);
    }
    return wings;
}

Intent intentAt(Plan plan, SideRole role, Position position, const std::vector<Position>& main) {
    const bool isMain = std::ranges::count(main, position) > 0;
    if (position == Position::Reserve)
        return {Task::Reserve};
    if (!isOffensive(plan))
        return {isMain && plan == Plan::CounterAttack ? Task::MainEffort : Task::Guard};
    if (isMain)
        return {Task::MainEffort, plan == Plan::Feint ? Stance::Hold : Stance::Attack};
    if (plan == Plan::Feint && position != Position::Centre)
        return {Task::Feint, Stance::Probe};
    const bool refused = plan != Plan::AttackCentre && position != Position::Centre;
    return role == SideRole::Attack || !refused ? Intent{Task::Support, Stance::Probe} : Intent{Task::Guard};
}

/// Where no command stands in the place of the main effort, the nearest that is in the line makes it.
void giveIntents(const View& view, Plan plan, std::vector<Position> main, std::vector<Wing>& wings) {
    const Position wanted = main.front();
    for (Position& position : main)
        position = std::ranges::min(wings, {}, [&](const Wing& wing) {
                       return std::pair(wing.position == Position::Reserve,
                                        std::abs(shareAcross(wing.position) - shareAcross(position)));
                   }).position;
    for (Wing& wing : wings)
        wing.intent = intentAt(plan, roleOf(view), wing.position, main);
    // A lone command cannot wait for the others, and leans to where the plan would have it.
    if (wings.size() == 1)
        wings.front().intent = {.task = isOffensive(plan) ? Task::MainEffort : Task::Guard,
                                .stance = isOffensive(plan) ? Stance::Attack : Stance::Hold,
                                .joins = wanted};
}

std::vector<TroopsMoved> byZone(const std::map<UnitId, Zone>& zones) {
    std::map<Zone, std::vector<UnitId>> units;
    for (const auto& [unit, zone] : zones)
        units[zone].push_back(unit);
    std::vector<TroopsMoved> places;
    places.reserve(units.size());
    for (const auto& [zone, there] : units)
        places.push_back({there, zone, TroopsMoved::How::SetDown});
    return places;
}

/// Each wing is gathered where the middle one of its units would have stood.
void hideUnderMarkers(const View& view, Opponent& opponent, std::map<UnitId, Zone>& zones, const Dice& dice) {
    std::vector<Zone> ofWings;
    for (const Wing& wing : opponent.wings) {
        std::vector<Zone> line;
        line.reserve(wing.units.size());
        for (const UnitId unit : wing.units)
            line.push_back(zones.at(unit));
        std::ranges::sort(line);
        ofWings.push_back(line[line.size() / 2]);
        for (const UnitId unit : wing.units)
            zones[unit] = ofWings.back();
    }
    const Edge edge = edgeOf(*view.sketch, *view.forces, opponent.side);
    opponent.markers = markersFor(opponent.wings, ofWings, view.sketch->map->setUpZones(edge), dice);
}

Position positionAt(const View& view, Zone zone) {
    constexpr std::array bySection{Position::Centre, Position::Left, Position::Centre, Position::Right};
    const Edge edge = edgeOf(*view.sketch, *view.forces, *view.seat.side);
    return bySection[static_cast<int>(sectionOf(view.sketch->map->field(), edge, zone))];
}

/// A unit that is added to the muster joins its command. Others come on where the scenario says.
std::optional<Zone> zoneOfLatecomer(const View& view, const Opponent& opponent, UnitId id) {
    const Unit& unit = (*view.forces)[id];
    if (const std::optional<Zone> zone = zoneOf(*view.sketch, id))
        return zone;
    for (const Wing& wing : opponent.wings)
        for (const UnitId other : wing.units)
            if (!unit.arrived && wing.command == unit.command && inPlay((*view.forces)[other]) &&
                zoneOf(*view.sketch, other))
                return zoneOf(*view.sketch, other);
    return entryOf(*view.sketch, *view.forces, view.mission ? &*view.mission : nullptr, id);
}

Lines drawnUp(const View& view, const std::vector<UnitId>& units, bool areOnTheTable, const Dice& dice) {
    Opponent opponent = ownOpponent(view);
    const Plan plan = pickByWeight(planChances(view), &PlanChance::weight, dice).plan;
    const std::vector<Position> main = mainPositions(plan, dice);
    opponent.deployed = true;
    opponent.intentions->plan = plan;
    opponent.wings = wingsByCommand(*view.forces, units);
    if (units.empty())
        return {opponent};
    placeCommands(*view.forces, opponent.wings, main, dice);
    for (Wing& wing : opponent.wings)
        if (const std::optional<Zone> zone = zoneOf(*view.sketch, wing.units.front()); zone && areOnTheTable)
            wing.position = positionAt(view, *zone);
    std::ranges::stable_sort(opponent.wings, {}, &Wing::position);
    giveIntents(view, plan, main, opponent.wings);
    return {opponent, linesFor(view, opponent, main)};
}

} // namespace

Opponent newOpponent(const Assignment& assignment, const Forces& forces, const Dice& dice) {
    const auto diced = [&] {
        using enum Temperament;
        return std::array{Cautious, Steady, Steady, Bold, Bold, Rash}[dice(usualDie)];
    };
    Opponent opponent{assignment};
    opponent.intentions = {.commander = diced()};
    for (const CommandId command : commandsOf(forces, assignment.side))
        opponent.intentions->generals.push_back({command, diced()});
    return opponent;
}

std::vector<PlanChance> planChances(const View& view) {
    constexpr std::array daring{0.6, 1.0, 1.4, 2.0};
    const double odds = static_cast<double>(ownStrength(view).left) / std::max(1, enemyStrength(view).left);
    const double eagerness =
        std::clamp(odds * odds, 0.2, 5.0) *
        daring[static_cast<int>(temperamentOf(*ownOpponent(view).intentions, *view.forces, *view.seat.side))];
    std::vector<PlanChance> chances;
    for (const PlanWeights& row : (*view.orderTables)->plans)
        chances.push_back(
            {row.plan, static_cast<int>(std::lround(100 * row.byRole[static_cast<int>(roleOf(view))] *
                                                    (isOffensive(row.plan) ? eagerness : 1)))});
    return chances;
}

Deployment deployed(const View& view, const Dice& dice) {
    // A plan that would begin with a march along its own front is diced again.
    constexpr int mostTries = 4;
    constexpr double columnsOfNoMatter = 2;
    const Forces& forces = *view.forces;
    std::vector<UnitId> units = unitsUnder(ownOpponent(view), forces);
    std::erase_if(units, [&](UnitId unit) { return !inPlay(forces[unit]); });
    // Troops that are handed over in the middle of a battle stay where they are.
    const bool areOnTheTable = view.turn > 0 && std::ranges::any_of(units, [&](UnitId unit) {
                                   return zoneOf(*view.sketch, unit).has_value();
                               });
    Lines best = drawnUp(view, units, areOnTheTable, dice);
    double sideways = units.empty() || areOnTheTable ? 0 : marchSideways(view, best);
    for (int tries = 1; tries < mostTries && sideways > columnsOfNoMatter; ++tries) {
        Lines other = drawnUp(view, units, areOnTheTable, dice);
        if (const double columns = marchSideways(view, other); columns < sideways) {
            best = std::move(other);
            sideways = columns;
        }
    }
    if (!areOnTheTable && !units.empty())
        postGuards(view, best);
    if (areOnTheTable)
        std::erase_if(best.zones,
                      [&](const auto& placed) { return zoneOf(*view.sketch, placed.first).has_value(); });
    else if (best.opponent.blinds && !units.empty())
        hideUnderMarkers(view, best.opponent, best.zones, dice);
    return {best.opponent, byZone(best.zones)};
}

Deployment withLatecomers(const View& view) {
    const Forces& forces = *view.forces;
    Opponent opponent = ownOpponent(view);
    std::vector<bool> isInAWing(forces.units.size());
    for (Wing& wing : opponent.wings) {
        std::erase_if(wing.units, [&](UnitId unit) {
            return forces[unit].struckOff || !commands(opponent, forces, forces[unit].command);
        });
        for (const UnitId unit : wing.units)
            isInAWing[static_cast<std::size_t>(unit)] = true;
    }
    std::map<UnitId, Zone> zones;
    const int wingsBefore = count(opponent.wings);
    for (const UnitId id : unitsUnder(opponent, forces)) {
        if (!inPlay(forces[id]) || isInAWing[static_cast<std::size_t>(id)])
            continue;
        const std::optional<Zone> zone = zoneOfLatecomer(view, opponent, id);
        if (!zone)
            continue;
        if (!zoneOf(*view.sketch, id))
            zones[id] = *zone;
        const auto mayJoin = opponent.wings.begin() + (forces[id].arrived ? wingsBefore : 0);
        auto wing = std::find_if(mayJoin, opponent.wings.end(), [&](const Wing& one) {
            return one.command == forces[id].command && !one.reckoning;
        });
        if (wing == opponent.wings.end())
            wing = opponent.wings.insert(wing, {.command = forces[id].command,
                                                .position = positionAt(view, *zone),
                                                .late = true,
                                                .intent = {Task::Support, Stance::Probe}});
        wing->units.push_back(id);
    }
    return {opponent, byZone(zones)};
}

} // namespace galloper::solo
